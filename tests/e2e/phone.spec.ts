import { chooseMode, modeButtons, openPuzzle, puzzles } from "./support/puzzles.ts";
import { expect, test } from "./support/site.ts";
import { flick, phone, stroke } from "./support/touch.ts";

test.use(phone);

test("a tap inspects, beside the board and the queue; with a brush chosen, it paints", async ({
  site,
  page,
}) => {
  await site.visit("S...E\n.....", { algorithm: "astar", step: 1 });
  await page.touchscreen.tap(...(await site.pixelOf([1, 0])));
  for (const text of ["(1, 0) open. In the queue, f = 1 + 3 = 4.", "Next: (1, 0) f = 4", "1 / 5"])
    await expect(page.locator(".stage").getByText(text)).toBeInViewport();
  await expect(site.status).toHaveText("Cost 4 in 4 steps.");
  await site.button("Wall").tap();
  await page.touchscreen.tap(...(await site.pixelOf([1, 0])));
  await expect(site.status).toHaveText("Cost 6 in 6 steps.");
});

for (const [width, height] of [
  [390, 720],
  [750, 340],
]) {
  test(`at ${width} by ${height}, each kind and mode has its answer and timeline in sight, and speaks of no keys`, async ({
    site,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const kind of Object.keys(puzzles)) {
      await openPuzzle(site, kind);
      for (const mode of await modeButtons(page).allTextContents()) {
        if (["Your bot", "Tournament"].includes(mode)) continue;
        await chooseMode(page, mode);
        await expect(site.status).not.toHaveText(/^$|…$/);
        for (const part of await page.locator(".answer, .timeline, .play-bar, .rat-pad").all())
          await expect.soft(part, `${kind}, ${mode}`).toBeInViewport();
        expect
          .soft(
            await page
              .locator(".segments > button")
              .evaluateAll((tabs) =>
                tabs.filter((tab) => tab.scrollWidth > tab.clientWidth).map((tab) => tab.textContent),
              ),
            `${kind}, ${mode}`,
          )
          .toEqual([]);
        expect
          .soft(await page.locator("main").innerText(), `${kind}, ${mode}`)
          .not.toMatch(/W A S D|arrow keys|paste or drop|Point at|Backspace/i);
      }
    }
  });
}

test("a swipe runs to the next fork, and a win leads on", async ({ site, page }) => {
  await site.visit("S..####\n##.####\n##....E\n##.####", { mode: "play" });
  const swipeRight = async () => {
    const [x, y] = await site.pixelOf([4, 0.3]);
    await flick(page, [x, y], [x + 30, y], [x + 60, y], [x + 90, y], [x + 120, y]);
  };
  await swipeRight();
  await expect(site.status).toHaveText("You are at (2, 2).");
  await swipeRight();
  await expect(page.getByRole("region", { name: "Result" })).toHaveText(/Perfect!You\s+8Best\s+8/);
  await site.button("Next").tap();
  await expect(site.status).toHaveText("Find the best way to the goal.");
  await expect(site.board).not.toHaveAccessibleName(/7 by 4$/);
});

test("the view closes in on a walker among small cells", async ({ site, page }) => {
  await site.visit(`S${".".repeat(70)}E`, { mode: "play" });
  const fit = page.getByLabel("Fit");
  await site.button("Right").tap();
  await expect(fit).toHaveAttribute("aria-disabled", "false");
  await site.button("Restart").tap();
  await expect(fit).toHaveAttribute("aria-disabled", "true");
});

test("the tutorial's first drag leads the dot all the way", async ({ site, page }) => {
  await page.goto(`${site.url}tutorial/`);
  const figure = page.locator("#you");
  await figure.locator("maze-lab").scrollIntoViewIfNeeded();
  await expect(figure.getByRole("status")).toContainText("Find the best way");
  const board = figure.getByRole("application");
  await stroke(page, ...(await Promise.all([4, 5, 6, 7, 8].map((x) => site.pixelOf([x, 4], board)))));
  await expect(figure.getByRole("status")).toHaveText("You are at (8, 4).");
});

test("the roads of Romania fit the screen, and can be zoomed", async ({ site, page }) => {
  await site.arrive();
  await site.button("Graph").tap();
  const graph = page.getByRole("group", { name: /^Graph of 20 nodes/ });
  await expect(graph).toBeInViewport({ ratio: 1 });
  await site.button("Zoom in").tap();
  await expect.poll(async () => (await graph.boundingBox()).width).toBeGreaterThan(700);
});

test("a stroke inspects nothing, and one from beside the board leaves it in place", async ({
  site,
  page,
}) => {
  await site.visit("S...E\n.....\n.....");
  await stroke(page, await site.pixelOf([2, 0]), await site.pixelOf([2, 1]));
  await expect(site.status).toHaveText("Cost 8 in 8 steps.");
  await expect(page.locator(".glance.of-place")).toHaveCount(0);
  await stroke(page, await site.pixelOf([0, -1]), await site.pixelOf([2, -1]));
  await page.touchscreen.tap(...(await site.pixelOf([1, 2])));
  await expect(page.locator(".glance.of-place")).toContainText("(1, 2)");
});
