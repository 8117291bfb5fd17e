import { chooseMode } from "./support/puzzles.ts";
import { expect, test } from "./support/site.ts";

const twoAway = "tiles = [[1,2,3],[4,0,6],[7,5,8]]";
const tile = (page, number) => page.getByRole("button", { name: new RegExp(`^${number}, row`) });

test("tiles play their solution, and a slide changes the puzzle", async ({ site, page }) => {
  await site.visit(twoAway);
  await expect(site.status).toHaveText("Solved in 2 slides.");
  await site.button("Play the slides").click();
  await expect(tile(page, 8)).toHaveAccessibleName("8, row 3, column 2");
  await page.getByRole("list", { name: "Slides" }).getByRole("button", { name: "Start" }).click();
  await tile(page, 2).click();
  await expect(site.status).toHaveText("Solved in 3 slides.");
  await page.keyboard.press("ArrowUp");
  await expect(site.status).toHaveText("Solved in 2 slides.");
  await site.button("Swap 1 and 2").click();
  await expect(site.status).toContainText("parity");
});

test("tiles are played by keys and taps, and the walk outlasts a reload", async ({ site, page }) => {
  await site.visit(twoAway);
  await chooseMode(page, "Play");
  await expect(tile(page, 5)).toHaveAccessibleName("5, row 3, column 2");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("ArrowUp");
  await expect(tile(page, 5)).toHaveAccessibleName("5, row 2, column 2");
  await page.reload();
  await expect(tile(page, 5)).toHaveAccessibleName("5, row 2, column 2");
  await tile(page, 8).click();
  await expect(site.status).toContainText("Solved in 2");
});
