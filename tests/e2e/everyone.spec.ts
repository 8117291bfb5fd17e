import { violations } from "./support/axe.ts";
import { expect, test } from "./support/site.ts";

/** What sticks out of a phone's screen, and controls too small for a finger. */
function misfits(page) {
  return page.evaluate(() => {
    const scope = document.querySelector("dialog[open]") ?? document.body;
    const scrollsAcross = (element) =>
      element &&
      ((/auto|scroll/.test(getComputedStyle(element).overflowX) && !element.matches(".dialog-body")) ||
        scrollsAcross(element.parentElement));
    return [...scope.querySelectorAll("*")].flatMap((element) => {
      const { left, right, width, height } = element.getBoundingClientRect();
      if (!element.checkVisibility() || width <= 1) return [];
      const name = element.outerHTML.slice(0, 120);
      if ((left < -1 || right > innerWidth + 1) && !scrollsAcross(element.parentElement))
        return [`overflows: ${name}`];
      return element.matches("button, select, summary") && Math.min(width, height) < 36
        ? [`small: ${name}`]
        : [];
    });
  });
}

/** Calls `look` on every mode of every kind, and on every dialog. */
async function tour(site, look) {
  const { page } = site;
  const settled = async () => {
    await expect(site.status).not.toHaveText(/^$|…$/);
    await expect(page.locator(".working")).toHaveCount(0, { timeout: 60_000 });
  };
  await site.arrive();
  expect.soft(await look(page), "Arrival").toEqual([]);
  await site.button("Menu").click();
  expect.soft(await look(page), "Menu").toEqual([]);
  await page.keyboard.press("Escape");
  await site.button("All modes and settings").click();
  for (const kind of await site.kinds()) {
    await site.button(kind).click();
    await expect(site.button(`Kind of puzzle: ${kind}`)).toBeVisible();
    for (const mode of await page.getByRole("group", { name: "Mode" }).getByRole("button").all()) {
      await mode.click();
      await settled();
      expect.soft(await look(page), `${kind}, ${await mode.textContent()}`).toEqual([]);
    }
  }
  await site.visit("S.#\n..E");
  await site.button("Text").click();
  await expect(page.locator(".cm-content")).toContainText("S.#");
  await page.getByRole("button", { name: / tools$/ }).click();
  expect.soft(await look(page), "Text").toEqual([]);
  for (const name of ["Examples", "New", "Share", "Help", "Resize or clear"]) {
    await site.button(name).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    expect.soft(await look(page), name).toEqual([]);
    await page.keyboard.press("Escape");
    await expect(page.locator(":focus")).toHaveAccessibleName(new RegExp(`^(${name}|Menu)$`));
  }
}

test.describe.configure({ timeout: 600_000 });

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in any kind, mode or dialog: ${colorScheme}`, async ({ site, page }) => {
    await page.emulateMedia({ colorScheme });
    await tour(site, violations);
  });
}

test("forced colours reach the board", async ({ site, page }) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await site.visit("S.E\n#..", { algorithm: "astar" });
  expect([await site.colorAt([0, 1]), await site.colorAt([2, 1])]).toEqual(["#ffffff", "#000000"]);
});

test.describe("at 390 by 844", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("nothing overflows, and every control suits a finger", ({ site }) => tour(site, misfits));
});
