import { expect, test } from "./support/site.ts";

test("keys and doors are drawn, and a cell's states are listed and sliced", async ({ site, page }) => {
  await site.visit("...S...E");
  await page.getByText("More rules").click();
  await site.button("Draw keys, doors, stops or hazards").click();
  await site.button("Key").click();
  await site.drag([1, 0]);
  await site.button("Door").click();
  await site.drag([5, 0]);
  await expect(site.status).toHaveText("Cost 8 in 8 steps.");

  const inspector = page.getByRole("region", { name: "Inspector" });
  await page.getByLabel("Algorithm").selectOption("bfs");
  await expect(page.getByLabel("Legend")).toContainText("1 to 2 states reached");
  await site.point([4, 0]);
  await expect(inspector.getByRole("row")).toHaveText([/State/, /No keys1/, /Key a5/]);

  await page.getByLabel("Show", { exact: true }).selectOption("keys");
  await page.getByLabel("Keys held").fill("1");
  await expect(page).toHaveURL(/#v1\./);
  await page.reload();
  await expect(page.getByLabel("Keys held")).toHaveAttribute("aria-valuetext", "Key a");
  await site.point([4, 0]);
  await expect(inspector.getByRole("row")).toHaveText([/State/, /Key a5/]);
});

test("the form's rules hold in Play, with reasons", async ({ site, page }) => {
  await site.visit("S....E\n......");
  await page.getByText("More rules").click();
  await page.getByLabel("Most in a line").fill("3");
  await page.getByLabel("Most in a line").blur();
  await expect(site.status).toHaveText("Cost 7 in 7 steps.");
  await site.button("Play").click();
  await expect(site.status).toHaveText("Find the best way to the goal.");
  for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowRight");
  await expect(site.status).toHaveText("You are at (3, 0): heading east, 3 in a line.");
  await page.keyboard.press("ArrowRight");
  await expect(site.status).toHaveText("Not allowed: three in a line already.");
});

test("hazards move as the player waits", async ({ site }) => {
  await site.visit("#.#\nS.E\n#.#\nhazard south at (1, 0)", { mode: "play" });
  await site.button("Right").click();
  await expect(site.status).toContainText("Not allowed: a hazard");
  await site.button("Wait").click();
  await site.button("Right").click();
  await site.button("Right").click();
  await expect(site.status).toHaveText("Solved in 3: that is the best there is.");
});

test("a drag back to a door is a move, and takes nothing back", async ({ site }) => {
  await site.visit("a.@A!", { mode: "play" });
  await site.drag([2, 0], [0, 0], [4, 0]);
  await expect(site.status).toHaveText("Solved in 6: that is the best there is.");
});

test("a pasted input of a problem is covered, then answered part by part", async ({ site, page }) => {
  await site.visit();
  await site.paste("#######\n#1.0.2#\n#######");
  await expect(site.status).toContainText("its answer is covered");
  await expect(page.getByRole("region", { name: "Problem" })).toContainText("2016, day 24");
  await site.button("Show").click();
  await expect(site.status).toContainText("The answer is 6.");
  await site.button("Part 2").click();
  await expect(site.status).toContainText("The answer is 8.");
});

test("Check finds the problem of a grid of digits, which has no ends", async ({ site, page }) => {
  await site.visit("21111\n99991\n99991\n99991\n99991", { mode: "check" });
  await page.getByLabel("Your answer").fill("8");
  await site.button("Check it").click();
  await site.button("Switch to Advent of Code 2021, day 15, part 1").click();
  await expect(site.status).toHaveText(/^\s*Right/);
});

test("Check offers the problem under which a number is right", async ({ site, page }) => {
  await site.visit("#####\n#..E#\n#.#.#\n#S..#\n#####", { mode: "check" });
  await page.getByLabel("Your answer").fill("1004");
  await site.button("Check it").click();
  await expect(site.status).toContainText("Right under another problem");
  await expect(page.getByText("A plain maze:")).toBeVisible();
  await site.button("Switch to Advent of Code 2024, day 16, part 1").click();
  await expect(site.status).not.toContainText("another problem");
  await expect(site.status).toHaveText(/^\s*Right/);
});
