import { expect, test } from "./support/site.ts";

// What the first release left in a browser: one edited maze, and a bot.
function storeAsReleased() {
  localStorage.setItem("mazelab-bot", 'while (rat.move("east")); rat.exit();');
  const setting = {
    title: "Kept",
    options: { moves: "8" },
    mode: "solve",
    step: null,
    overlays: [],
    extras: {},
  };
  const cells = Uint8Array.of(1, 0, 1, 1, 1, 1, 1, 1);
  const board = { kind: "maze", width: 4, height: 2, cells, start: [0, 0], goals: [[3, 0]] };
  const opening = indexedDB.open("mazelab", 1);
  return new Promise((resolve) => {
    opening.onupgradeneeded = () => {
      const works = opening.result.createObjectStore("works");
      const note = { id: "1-2", edited: true, time: 1e12, setting, kind: "maze", summary: "4×2", bulk: 15 };
      works.put(note, "note 1-2");
      works.put({ board, refused: undefined }, "body 1-2");
    };
    opening.onsuccess = () => resolve(opening.result.close());
  });
}

test("a work and a bot that the first release stored are still there", async ({ site, page }) => {
  await page.goto(`${site.url}licences.txt`);
  await page.evaluate(storeAsReleased);
  await site.visit();
  await site.button("Examples").click();
  await page.getByRole("button", { name: /^Kept 4×2 · edited/ }).click();
  await expect(site.status).toContainText("Cost 4.41");

  await site.visit("S...C...E\n.#######.\n.........");
  await site.button("Your bot").click();
  await expect(site.status).toContainText("Your bot scores 4,973");
});
