import { violations } from "./support/axe.ts";
import { expect, test } from "./support/site.ts";

test("every figure that the prose states is what the engine finds", async ({ site, page }) => {
  await page.goto(`${site.url}tutorial/`);
  const claims = await page.locator("[data-is]").evaluateAll((elements) =>
    Promise.all(
      elements.map(async (claim) => {
        const figure = claim.closest("section").querySelector("maze-lab");
        const asked =
          claim.dataset.of &&
          Object.assign(figure.cloneNode(true), { mode: "view" }, JSON.parse(claim.dataset.of));
        if (asked) document.body.append(asked);
        const result = await (asked || figure).solve();
        return [claim.textContent, result[claim.dataset.is].toLocaleString("en-US")];
      }),
    ),
  );
  expect(claims.length).toBeGreaterThan(15);
  expect(claims.map(([stated]) => stated)).toEqual(claims.map(([, found]) => found));
  await page.evaluate(() => document.querySelectorAll("body > maze-lab").forEach((copy) => copy.remove()));
  expect(await violations(page)).toEqual([]);
});

test("each button in the prose drives a figure", async ({ site, page }) => {
  await site.visit();
  await site.button("Help").click();
  await page.getByRole("link", { name: "The shortest way" }).click();
  await expect(page).toHaveTitle(/The shortest way/);
  for (const button of await page.locator("p > button[data-step], p > button[data-play]").all()) {
    const { section, play, step } = await button.evaluate((element) => ({
      ...element.dataset,
      section: element.dataset.in ?? element.closest("section").id,
    }));
    const figure = page.locator(`#${section} maze-lab`);
    await figure.evaluate((element) => (element.speed = 0.1));
    await button.click();
    const state = () =>
      figure.evaluate((element) => ({
        error: element.error?.message,
        playing: element.playing,
        step: element.step === element.steps ? "Infinity" : `${element.step}`,
      }));
    await expect
      .poll(state, await button.textContent())
      .toMatchObject(play === undefined ? { step } : { error: undefined, playing: true });
    await expect(figure.getByRole("status")).not.toContainText(/unknown|…$/i);
    await figure.evaluate((element) => element.pause());
  }
});

test("the prose answers the reader", async ({ site, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto(`${site.url}tutorial/#you`);
  await expect(page.locator("#you").getByRole("status")).toContainText("Find the best way");
  await page.locator("#you").getByRole("application").focus();
  await page.keyboard.type("ssssddwwddssddddddwwww");
  await expect(page.getByText("22 steps, and there is no shorter way")).toBeVisible();

  await page.getByRole("button", { name: "At 1.5" }).click();
  await expect(page.locator(".dial")).toContainText("At 1.5, the search expands 99 cells, for a path of 65");
  await page.getByLabel("Trust in the guess").fill("0");
  const dijkstra = await page.locator("section:has(.dial) maze-lab").evaluate((figure) => {
    const copy = Object.assign(figure.cloneNode(true), { algorithm: "dijkstra" });
    copy.removeAttribute("weight");
    return document.body
      .appendChild(copy)
      .solve()
      .then(({ expanded }) => expanded);
  });
  await expect(page.locator(".dial")).toContainText(
    `At 0, the search expands ${dijkstra} cells, for a path of 63`,
  );
});
