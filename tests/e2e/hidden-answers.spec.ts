import { defaultPalette } from "../../web/render/palette.ts";
import { chooseMode, expectMode, exportPreview, openPuzzle, puzzles, share } from "./support/puzzles.ts";
import { expect, test } from "./support/site.ts";

const { path, wall } = defaultPalette(false);

for (const mode of ["Play", "Check"]) {
  test(`in ${mode}, no tab, preview or export gives the answer of any kind`, async ({ site, page }) => {
    for (const kind of Object.keys(puzzles)) await openPuzzle(site, kind);
    await chooseMode(page, mode);
    for (const [kind, { answer }] of Object.entries(puzzles)) {
      await site.button(kind).click();
      await expect(page.locator(".puzzle-title")).toHaveText(kind);
      await expectMode(page, kind === "Rat" ? "Play" : mode);
      await expect(site.status).not.toHaveText(/^$|…$/);
      await expect(page.locator("body")).not.toContainText(answer);
      const status = await site.status.textContent();

      await share(site, "Embed");
      await expect(page.frameLocator("iframe[title=Preview]").getByRole("status")).toHaveText(status);
      await page.getByRole("dialog").getByRole("button", { name: "Export" }).click();
      const svg = await exportPreview(page);
      expect([svg.includes(answer), svg.includes(path)]).toEqual([false, false]);
      await expect(site.button("Animated SVG")).toBeDisabled();
      await page.keyboard.press("Escape");
    }
  });
}

test("a snippet begins without the author's finished game", async ({ site, page }) => {
  await site.visit("S.E", { mode: "play" });
  const fresh = await site.status.textContent();
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(site.status).toContainText("Solved");
  await chooseMode(page, "Solve");
  await share(site, "Embed");
  await page.getByLabel("Shown").selectOption("play");
  await expect(page.frameLocator("iframe[title=Preview]").getByRole("status")).toHaveText(fresh);
});

test("a rat's maze stays in fog through a paste and New, and in its thumbnails", async ({ site, page }) => {
  const showsWall = (canvas) =>
    canvas.evaluate((element, color) => {
      const { data } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
      const [red, green, blue] = color.match(/\w\w/g).map((part) => parseInt(part, 16));
      return data.some(
        (part, at) => at % 4 === 0 && part === red && data[at + 1] === green && data[at + 2] === blue,
      );
    }, wall);
  await openPuzzle(site, "Rat", { mode: "play" });
  await site.paste("SC.CE");
  await expect(site.status).toContainText("2 pieces of cheese left");
  await site.button("New").click();
  await site.button("Generate").click();
  await expect(page.locator(".puzzle-title")).toContainText("seed");
  await expectMode(page, "Play");
  await chooseMode(page, "Watch");

  await site.button("Examples").click();
  const thumbnail = (name) => page.getByRole("button", { name }).locator("canvas");
  await expect.poll(() => showsWall(thumbnail(/^The warehouse/))).toBe(true);
  expect(await showsWall(thumbnail(/^The pantry/))).toBe(false);
  expect(await showsWall(thumbnail(/^Rat 9×3/))).toBe(false);
});

test("a pasted contest input is covered, the choice is remembered, and links open as they were left", async ({
  site,
  page,
}) => {
  await site.visit();
  for (const kind of ["Lock", "Ladder", "Hill"]) {
    await site.paste(puzzles[kind].text);
    await expect(site.status).toContainText("covered");
    await expect(page.locator("body")).not.toContainText(puzzles[kind].answer);
    await page.keyboard.press("Control+z");
    await expect(site.status).toContainText("Cost");
  }
  await page.keyboard.press("Control+y");
  await expect(site.board).toHaveAccessibleName(/16 by 2/);
  await page.reload();
  await site.button("Check mine").click();
  await site.paste("27\n25");
  await expect(site.status).toContainText("Right");

  await openPuzzle(site, "Hill");
  await expect(site.status).toContainText(puzzles.Hill.answer);
  await page.reload();
  await expect(site.status).toContainText(puzzles.Hill.answer);
  await site.paste(puzzles.Lock.text);
  await expectMode(page, "Check");
});
