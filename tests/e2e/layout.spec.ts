import { chooseMode, expectMode, openPuzzle, puzzles } from "./support/puzzles.ts";
import { expect, test } from "./support/site.ts";

test.use({ viewport: { width: 1280, height: 800 } });

test("in each kind the queue is in sight, and no button lies over the board", async ({ site, page }) => {
  for (const kind of Object.keys(puzzles).filter((label) => label !== "Rat")) {
    await openPuzzle(site, kind, { step: 1 });
    await expect(page.getByRole("table").filter({ hasText: "Next in the queue" }), kind).toBeInViewport({
      ratio: 1,
    });
    if (["Ladder", "Graph", "Tiles"].includes(kind)) continue;
    const [board, buttons] = [
      await site.board.boundingBox(),
      await page.locator(".zoom-buttons").boundingBox(),
    ];
    expect(buttons.x, kind).toBeGreaterThanOrEqual(board.x + board.width);
  }
});

test("a race's figures are each on one line", async ({ site, page }) => {
  await page.goto(`${site.url}#generator=backtracker&size=301x301&mode=race`);
  await expect(site.status).toContainText("The best cost");
  const lines = await page.locator(".race-results td").evaluateAll((cells) =>
    cells.map((cell) => {
      const range = new Range();
      range.selectNodeContents(cell);
      return new Set([...range.getClientRects()].map(({ top }) => top)).size;
    }),
  );
  expect(new Set(lines)).toEqual(new Set([1]));
});

test("thin lines leave a wall's cell the colour of the floor, in Play too", async ({ site, page }) => {
  await site.visit("S.E\n###");
  const wall = await site.colorAt([1, 1]);
  await chooseMode(page, "Play");
  await page.getByLabel("Thin lines").check();
  await expect.poll(() => site.colorAt([1, 1])).toBe(await site.colorAt([1, 0]));
  expect(await site.colorAt([0.65, 0.65])).toBe(wall);
});

test("the built-in ladder shows no rude word, and Play can change its words", async ({ site, page }) => {
  await site.visit("shin chip", { algorithm: "bfs" });
  await expect(page.locator(".layer-words").first()).toBeAttached();
  await expect(page.locator(".ladder")).toContainText("thin");
  await expect(page.locator(".layer-words").getByText("shit")).toHaveCount(0);
  await chooseMode(page, "Play");
  await page.getByLabel("First word").fill("cat");
  await page.getByLabel("Last word").fill("dog");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "From “cat” to “dog”" })).toBeVisible();
});

test("a rat's maze without cheese stays a rat's, typed or pasted", async ({ site, page }) => {
  await openPuzzle(site, "Rat");
  await site.button("Text").click();
  await expect(page.locator(".cm-content")).toContainText("C");
  await page.locator(".cm-content").fill("S....E\n......");
  await expect(site.board).toHaveAccessibleName(/6 by 2$/);
  await expectMode(page, "Watch");
  await site.paste("S..E\n....\n....");
  await expect(site.board).toHaveAccessibleName(/4 by 3$/);
  await expectMode(page, "Watch");
});
