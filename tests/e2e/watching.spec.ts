import { expect, test } from "./support/site.ts";

const field = ["S......", ".......", "......E"].join("\n");
const slider = (page) => page.getByRole("slider", { name: "Step" });

test("a step looks the same from either side, and its three kinds of cell differ", async ({ site, page }) => {
  await site.visit(field, { algorithm: "bfs" });
  const picture = () => site.board.evaluate((canvas) => canvas.toDataURL());
  await slider(page).fill("5");
  await page.keyboard.press(".");
  await expect(slider(page)).toHaveValue("6");
  const forwards = await picture();
  const colors = [await site.colorAt([1, 0]), await site.colorAt([3, 0]), await site.colorAt([6, 0])];
  expect(new Set(colors).size).toBe(3);
  await slider(page).fill("15");
  await expect.poll(picture).not.toBe(forwards);
  await slider(page).fill("6");
  await expect.poll(picture).toBe(forwards);
});

test("the inspector tells what the search knows at this step, and what comes next", async ({
  site,
  page,
}) => {
  await site.visit(field, { algorithm: "astar" });
  await slider(page).fill("1");
  await expect(page.locator(".timeline-caption")).toHaveText(
    "Took (0, 0) from the queue, with f = 0 + 8 = 8, and reached 2 new states.",
  );
  await site.point([1, 0]);
  await expect(page.locator(".facts dd")).toHaveText(["1", "7", "8", "(0, 0)", "step 1", "not yet"]);
  const next = await page.getByRole("region", { name: "Inspector" }).getByRole("cell").first().textContent();
  await site.button("Step forward").click();
  await expect(page.locator(".timeline-caption")).toContainText(`Took ${next}`);
});

test("play runs to the end, and an edit while paused keeps the place", async ({ site, page }) => {
  await site.visit(field, { algorithm: "bfs" });
  await slider(page).fill("4");
  await site.drag([4, 1]);
  await expect(slider(page)).toHaveAttribute("max", "20");
  await expect(slider(page)).toHaveValue("4");
  await page.getByLabel("Speed").selectOption("4");
  await page.getByRole("group", { name: "Timeline" }).getByLabel("Play").click();
  await expect(slider(page)).toHaveValue("20");
});

test("each overlay changes the picture", async ({ site, page }) => {
  await site.visit(field, { algorithm: "astar" });
  const picture = () => site.board.evaluate((canvas) => canvas.toDataURL());
  await page.getByText("Overlays").click();
  for (const name of [
    "Hide the search",
    "Distance colours",
    "Parent arrows",
    "Numbers",
    "All shortest paths",
  ]) {
    const before = await picture();
    await page.getByRole("checkbox", { name }).check();
    await expect.poll(picture).not.toBe(before);
  }
});

test("a method that may miss says by how much, and one that does not apply says why", async ({
  site,
  page,
}) => {
  await site.visit("S99E\n....", { algorithm: "bfs" });
  await expect(page.getByText("It missed the best, 5, by 14")).toBeVisible();
  await page.getByLabel("Algorithm").selectOption("jps");
  await expect(site.status).toContainText("cost");
  await expect(site.status).toContainText("Jump point search");
});

test("a race has a pane and a row for each runner, and one zoom", async ({ site, page }) => {
  await site.visit("S99E\n....");
  await site.button("Race").click();
  await site.button("Add a runner").click();
  await expect(page.getByRole("application")).toHaveCount(3);
  await expect(site.status).toContainText("The best cost is 5.");
  await expect(page.locator(".race-results tbody").nth(2).getByRole("cell")).toHaveText([
    "19",
    "+14",
    "4",
    /\d/,
    /\d/,
  ]);
  await site.board.press("+");
  await expect(page.getByLabel("Fit").nth(2)).toHaveAttribute("aria-disabled", "false");
});

test("a search of 4096 by 4096 shows progress, can be cancelled, and can be run to its end", async ({
  site,
  page,
}) => {
  test.setTimeout(300_000);
  await site.visit("S#E", { algorithm: "dijkstra" });
  await site.button("Resize or clear").click();
  await page.getByLabel("Width").fill("4096");
  await page.getByLabel("Height").fill("4096");
  await site.button("Resize").click();
  await expect(site.status).toHaveText("Cost 4 in 4 steps.", { timeout: 100_000 });
  await site.button("Goal").click();
  await site.drag([2000, 2000]);
  await expect(page.getByText(/Searching: [\d,]+ steps/)).toBeVisible({ timeout: 100_000 });
  await site.button("Cancel").click();
  await expect(slider(page)).toHaveAttribute("max", "0");
  await site.button("Start again").click();
  await expect(slider(page)).toHaveAttribute("max", /^\d{7}$/, { timeout: 200_000 });
});
