import { mazelab } from "../web/support/cli.ts";
import { violations } from "./support/axe.ts";
import { expect, test } from "./support/site.ts";

const preview = (page) => page.locator(".generate canvas").evaluate((canvas) => canvas.toDataURL());

test("the dialog previews, and makes what the command does", async ({ site, page }) => {
  await site.visit();
  await site.button("New").click();
  await page.getByText("Generators, sizes and seeds").click();
  await site.button("Wilson").click();
  await page.getByLabel("Width").fill("15");
  await page.getByLabel("Height").fill("9");
  const before = await preview(page);
  await page.getByRole("spinbutton", { name: "Seed" }).fill("4");
  await page.getByLabel(/^Braid/).fill("0.5");
  await expect.poll(() => preview(page)).not.toBe(before);
  await site.button("Generate").click();
  await expect(page.getByRole("heading", { name: "Wilson, seed 4" })).toBeVisible();
  await site.button("Text").click();
  const { stdout } = mazelab("generate wilson --size 15x9 --seed 4 --braid 0.5".split(" "));
  await expect(page.locator(".cm-content")).toHaveText(stdout.replaceAll("\n", ""));
});

test("a size that cannot be made is refused in the dialog, and the die rolls", async ({ site, page }) => {
  await site.visit();
  await site.button("New").click();
  await page.getByText("Generators, sizes and seeds").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: "Hill" }).click();
  await page.getByLabel("Width").fill("5");
  await page.getByLabel("Height").fill("5");
  await expect(dialog).toContainText("Hill needs at least 26 cells, and 5×5 has 25.");
  await page.getByLabel("Height").fill("40");
  await page.getByLabel("Width").fill("5000");
  await expect(site.button("Generate")).toBeEnabled();
  await site.button("Generate").click();
  await expect(page.getByLabel("Width")).toBeFocused();
  await page.getByLabel("Width").fill("60");
  const seed = page.getByRole("spinbutton", { name: "Seed" });
  await seed.fill("4000000000");
  await site.button("Roll a new seed").click();
  await expect(seed).not.toHaveValue("4000000000");
  await site.button("Generate").click();
  await expect(site.board).toHaveAccessibleName(/60 by 40$/);
  await expect(site.button("Kind of puzzle: Hill")).toBeVisible();
});

test("a long generation can be cancelled, and the board stays", async ({ site, page }) => {
  await site.visit("S..E");
  await page.evaluate(() => (location.hash = "generator=rat&size=4096x4096"));
  await page.locator(".working", { hasText: "Opening" }).getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText("Opening…")).toBeHidden();
  await site.button("Goal").click();
  await site.drag([2, 0]);
  await expect(site.status).toHaveText("Cost 2 in 2 steps.");
});

test("a level is graded, opens for play, and Next keeps to it", async ({ site, page }) => {
  await site.visit();
  await site.button("New").click();
  await expect(page.getByLabel("Width")).toBeHidden();
  await page.getByRole("button", { name: /^Medium \d+ choices, \d+ cells astray$/ }).click();
  await expect(site.status).toHaveText("Find the best way to the goal.");
  await expect(site.board).toHaveAccessibleName(/29 by 21$/);

  await site.visit("SE", { mode: "play", title: "Hard maze" });
  await expect(site.board).toHaveAccessibleName(/2 by 1$/);
  await site.button("Right").click();
  await expect(site.button("Next")).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await site.button("Next").click();
  await expect(site.board).toHaveAccessibleName(/47 by 33$/);
});
