import { chooseMode, modeButtons, openPuzzle, puzzles } from "./support/puzzles.ts";
import { expect, test } from "./support/site.ts";

test("with a dropdown in focus, the step keys and Ctrl+V work in every kind and mode", async ({
  site,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const dropdown = page.locator("main select:visible").last();
  const slider = page.locator(".timeline input[type=range]");
  for (const kind of Object.keys(puzzles)) {
    await openPuzzle(site, kind);
    const modes = (await modeButtons(page).allTextContents()).filter(
      (mode) => !/Play|Check|Predict|Units|Tournament/.test(mode),
    );
    for (const mode of modes) {
      await chooseMode(page, mode);
      await expect(site.status).not.toHaveText(/^$|…$/);
      await expect(slider).not.toHaveAttribute("max", "0");
      await dropdown.focus();
      for (const key of "[.") await page.keyboard.press(key);
      await expect(slider).toHaveValue("1");
    }
    await page.evaluate(() => navigator.clipboard.writeText("S.......E"));
    await page.keyboard.press("Control+v");
    await expect(site.status).toContainText(kind === "Rat" ? "in 8 moves" : "Cost 8");
  }
});

test("in Play, the arrows walk after a rule has been chosen", async ({ site, page }) => {
  await openPuzzle(site, "Rat", { mode: "play" });
  await page.getByText("Rules:").click();
  for (const [kind, label, rule, walked] of [
    ["Rat", "Limit on actions", "none", "Moved east"],
    ["Maze", "Moves", "8", "(1, 0)"],
    ["Hill", "Part", "1", "(1, 0)"],
  ]) {
    if (kind !== "Rat") await openPuzzle(site, kind, { mode: "play" });
    const dropdown = page.getByLabel(label, { exact: true });
    await dropdown.focus();
    await dropdown.selectOption(rule);
    await page.keyboard.press("ArrowRight");
    await expect(page.locator("main")).toContainText(walked);
    await expect(dropdown).toHaveValue(rule);
  }
});
