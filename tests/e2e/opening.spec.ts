import { dataPath, hasData, readData } from "../web/support/data.ts";
import { expect, test } from "./support/site.ts";

test("a real hill, pasted, gives both answers", async ({ site, page }) => {
  test.skip(!hasData, "the real inputs are absent");
  const { part1, part2 } = JSON.parse(readData("hill", "answers.json"))["real-1.txt"];
  await site.visit();
  await site.paste(readData("hill", "real-1.txt"));
  await site.button("Show").click();
  await expect(site.status).toHaveText(`Part 1: ${part1} steps. Part 2: ${part2} steps.`);
  await expect(page.getByRole("img", { name: `from a to z in ${part1} steps` })).toBeVisible();
});

test("a real game map, opened as a file, gives the stated length", async ({ site, page }) => {
  test.skip(!hasData, "the real inputs are absent");
  const query = readData("grid", "arena.map.scen").trim().split("\n").at(-1).split("\t").slice(4).map(Number);
  await site.visit();
  await page.locator("input[type=file]").setInputFiles(dataPath("grid", "arena.map"));
  await expect(site.status).toContainText("no start");
  await site.drag(query.slice(0, 2));
  await site.drag(query.slice(2, 4));
  await page.getByLabel("Moves").selectOption("8");
  await expect(site.status).toContainText(`Cost ${query[4].toFixed(3).slice(0, -1)}`);
});

test("a dropped file opens, and undo brings the last puzzle back", async ({ site }) => {
  await site.visit("S.E");
  await site.drop("mine.txt", "S#E\n...");
  await expect(site.status).toHaveText("Cost 4 in 4 steps.");
  await site.button("Undo").click();
  await expect(site.status).toHaveText("Cost 2 in 2 steps.");
});

test("bad text is kept and marked at its place, over the last good board, until it is mended", async ({
  site,
  page,
}) => {
  await site.visit("S.E");
  await site.paste("S....\n.#é#.\n....E");
  await expect(page.getByRole("alert")).toContainText("Line 2, column 3");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("é");
  await expect(page.locator(".cm-line")).toHaveText(["S....", ".#é#.", "....E"]);
  await expect(site.status).toHaveText("Cost 2 in 2 steps.");

  await page.locator(".cm-line").nth(1).click();
  for (const key of ["End", "ArrowLeft", "ArrowLeft", "Backspace", "#"]) await page.keyboard.press(key);
  await expect(site.status).toHaveText("Cost 6 in 6 steps.");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("every example opens and is answered", async ({ site, page }) => {
  await site.visit();
  await site.button("Examples").click();
  const cards = page.locator(".examples .card b");
  await expect(cards.first()).toBeVisible();
  const titles = await cards.allTextContents();
  expect(titles.length).toBeGreaterThan(10);
  await page.keyboard.press("Escape");
  test.setTimeout(400_000);
  for (const title of titles) {
    await site.button("Examples").click();
    await cards.getByText(title, { exact: true }).click();
    await expect(page.getByRole("heading", { name: title, exact: true })).toBeVisible();
    await expect(site.status).not.toHaveText(/^$|…$/);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("a worker that dies is replaced, and the puzzle is kept", async ({ site, page }) => {
  await site.visit("S..E\n....");
  await page
    .workers()[0]
    .evaluate(() => close())
    .catch(() => {});
  await site.drag([1, 0]);
  await expect(site.status).toHaveText("Cost 5 in 5 steps.");
});
