import { expect, test } from "./support/site.ts";

const field = ["S......E", "........", "........", "........"].join("\n");

test("the first visit shows a solved maze, and no dialog", async ({ site, page }) => {
  await site.visit();
  await expect(site.status).toHaveText(/^Cost \d+ in \d+ steps\.$/);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the cost follows the pen, and one undo takes back the whole stroke", async ({ site, page }) => {
  await site.visit(field);
  await site.point([3, 0]);
  await page.mouse.down();
  await expect(site.status).toHaveText("Cost 9 in 9 steps.");
  await site.point([3, 2]);
  await expect(site.status).toHaveText("Cost 13 in 13 steps.");
  await page.mouse.up();
  await page.keyboard.press("Control+z");
  await expect(site.status).toHaveText("Cost 7 in 7 steps.");
  await site.button("Redo").click();
  await expect(site.status).toHaveText("Cost 13 in 13 steps.");
});

test("a fast slanting stroke leaves no gap, even for moves that cut corners", async ({ site }) => {
  await site.visit(field, { moves: "8-cut" });
  await site.drag([1, 0], [6, 3]);
  await expect(site.status).toHaveText("No way through.");
  await expect(site.page.getByText("can be reached")).toBeVisible();
});

test("erasing, costs, lines and rectangles", async ({ site, page }) => {
  await site.visit("S.#.E\n..#..\n..#..");
  await site.button("Erase").click();
  await site.drag([2, 0]);
  await expect(site.status).toHaveText("Cost 4 in 4 steps.");
  await page.keyboard.press("c");
  await site.button("Line").click();
  await site.drag([1, 0], [1, 2], [3, 0]);
  await site.button("Text").click();
  await expect(page.locator(".cm-line")).toHaveText(["S555E", "..#..", "..#.."]);
  await expect(site.status).toHaveText("Cost 16 in 4 steps.");
  await site.button("Wall").click();
  await site.button("Rectangle").click();
  await site.drag([1, 0], [3, 2]);
  await expect(page.locator(".cm-line")).toHaveText(["S###E", ".###.", ".###."]);
});

test("the start and the goal are dragged, and leave the ground as it was", async ({ site }) => {
  await site.visit("S.9.#.E\n.......");
  await site.drag([0, 0], [2, 0]);
  await site.drag([2, 0], [4, 0]);
  await expect(site.status).toHaveText("Cost 5 in 5 steps.");
  await site.drag([6, 0], [1, 0]);
  await expect(site.status).toHaveText("Cost 4 in 4 steps.");
});

test("terrain is raised once for each stroke, and lowered", async ({ site }) => {
  await site.visit("SabcdefghijklmnopqrstuvwxyE");
  await site.drag([5, 0], [5.2, 0.2], [5, 0]);
  await expect(site.status).toContainText("Part 1: no way up");
  await site.button("Lower").click();
  await site.drag([5, 0]);
  await expect(site.status).toHaveText("Part 1: 26 steps. Part 2: 25 steps.");
});

test("resizing keeps both ends on the board, and clearing keeps their places", async ({ site, page }) => {
  await site.visit("S#...\n.#...\n....E");
  await site.button("Resize or clear").click();
  await page.getByLabel("Width").fill("3");
  await page.getByLabel("Height").fill("2");
  await site.button("Resize").click();
  await expect(site.status).toHaveText("No way through.");
  await site.button("Resize or clear").click();
  await site.button("Clear the board").click();
  await expect(site.status).toHaveText("Cost 3 in 3 steps.");
});

test("the keyboard draws, drags the start, and says each cell", async ({ site, page }) => {
  await site.visit(field);
  await site.board.focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(site.status).toHaveText("Cost 9 in 9 steps.");
  await expect(page.locator(".unseen[aria-live]")).toContainText("(2, 0) wall");
  await page.keyboard.press("Shift+ArrowDown");
  await expect(site.status).toHaveText("Cost 11 in 11 steps.");
  for (const key of ["Delete", "ArrowUp", "ArrowLeft", "ArrowLeft", "Shift+ArrowDown"])
    await page.keyboard.press(key);
  await expect(site.status).toHaveText("Cost 8 in 8 steps.");
});

test("a map with no ends asks for them", async ({ site }) => {
  await site.visit("type octile\nheight 2\nwidth 4\nmap\n.@..\n....");
  await expect(site.status).toContainText("no start");
  await site.drag([0, 0]);
  await expect(site.status).toContainText("no goal");
  await site.drag([3, 0]);
  await expect(site.status).toHaveText("Cost 5 in 5 steps.");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, deviceScaleFactor: 3 });

  test("one finger draws, and two zoom without drawing", async ({ site, page }) => {
    await site.visit(field);
    expect(await site.board.evaluate((canvas) => canvas.width / canvas.clientWidth)).toBeCloseTo(3, 1);
    const session = await page.context().newCDPSession(page);
    const touch = async (type, ...cells) => {
      const pixels = await Promise.all(cells.map((cell) => site.pixelOf(cell)));
      await session.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: pixels.map(([x, y], id) => ({ x, y, id })),
      });
    };
    await touch("touchStart", [3, 0]);
    await touch("touchMove", [3, 1]);
    await touch("touchEnd");
    await expect(site.status).toHaveText("Cost 11 in 11 steps.");

    await touch("touchStart", [3, 2]);
    await touch("touchStart", [3, 2], [4, 2]);
    await touch("touchMove", [1, 2], [6, 2]);
    await touch("touchEnd");
    await expect(page.getByLabel("Fit")).toHaveAttribute("aria-disabled", "false");
    await expect(site.status).toHaveText("Cost 11 in 11 steps.");
  });
});
