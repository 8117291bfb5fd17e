import { expect, hear, test } from "./support/host.ts";

// From S the best way is 27 steps, and from the lowest cell beside b it is 25.
const hill = "Saabcdefghijklmn\nzzzzEyxwvutsrqpo";
const maze = "S.#..\n.....\n.#.#E";

async function check(site, answer) {
  await site.page.getByLabel("Your answer").fill(answer);
  await site.page.keyboard.press("Enter");
}

async function open(site, text) {
  await site.visit(text);
  await site.button("Check").click();
  await expect(site.status).toContainText("Give your program's answer");
}

test("a student's own input, pasted in Check, keeps its answer hidden until asked", async ({
  site,
  page,
}) => {
  await open(site);
  await site.paste(hill);
  await expect(site.board).toHaveAccessibleName(/16 by 2/);
  await site.paste("5");
  await expect(site.status).toContainText("Too low. A program with");
  const causes = page.getByRole("list", { name: "Mistakes that give this number" });
  await expect(causes).toContainText("E left at its character code");
  await expect(causes).toContainText("Step 5, from (4, 0) to (4, 1), is illegal: c to z climbs 23.");
  await expect(page.locator("body")).not.toContainText("27");
  await site.button("Show the right answer").click();
  await expect(page.getByText("The right answer to part 1 is 27.")).toBeVisible();
  await check(site, "400");
  await expect(site.status).toContainText("Too high");
  await expect(page.locator("body")).not.toContainText("27");
});

test("a grid of digits asks for its problem, and the answer outlasts the choice", async ({ site }) => {
  await open(site);
  await site.paste("211111111111\n919999999991\n999999999991\n999999999991\n999999999991");
  await expect(site.board).toHaveAccessibleName(/12 by 5/);
  await check(site, "71");
  await expect(site.button("Switch to Advent of Code 2023, day 17, part 2")).toBeVisible();
  await check(site, "400");
  await expect(site.status).toContainText("If its problem is offered above the board, choose it.");
  await site.button("Solve it as Advent of Code 2023, day 17").click();
  await expect(site.status).toContainText("Too high");
});

test("the test puzzle has the answer that is promised for it", async ({ site, page }) => {
  await open(site, hill);
  await check(site, "5");
  await site.button("Test puzzle").click();
  const promised = await page.getByText("Run your program on this").locator("b").first().textContent();
  await site.paste(await page.getByLabel("The puzzle").inputValue());
  await expect(site.status).toContainText("Give your program's answer");
  await check(site, promised);
  await expect(site.status).toContainText("Right for part 1");
});

test("part 2's number is right unless part 1 is chosen", async ({ site, page }) => {
  await open(site, hill);
  await check(site, "25");
  await expect(site.status).toContainText("Right for part 2");
  await page.getByText("Right here, but wrong on another input?").click();
  await expect(page.getByText("Descents limited to one")).toBeVisible();
  await site.button("Part 1").click();
  await expect(page.getByText("The other part's answer")).toBeVisible();
});

test("a path is drawn, with its reading and its illegal step", async ({ site, page }) => {
  await open(site, maze);
  const picture = () => site.board.evaluate((canvas) => canvas.toDataURL());
  const bare = await picture();
  await check(site, "(0,0)\n(0,1)\n(0,2)\n(1,2)\n(1,3)\n(1,4)\n(2,4)");
  await expect(site.status).toContainText("Step 2, from (0, 1) to (0, 2), is illegal: it walks into a wall.");
  await expect(page.getByText("Read as row, column pairs counted from 0.")).toBeVisible();
  await expect.poll(picture).not.toBe(bare);
});

test("what cannot be read shows the accepted forms, and stays in the field", async ({ site, page }) => {
  await open(site, maze);
  await check(site, "<b>banana</b>");
  await expect(site.status).toContainText(/"<b>banana<\/b>".*give a number.*EESW/);
  await expect(page.getByLabel("Your answer")).toHaveValue("<b>banana</b>");
});

test("a puzzle given as the answer can be opened instead", async ({ site }) => {
  await open(site, maze);
  await check(site, hill);
  await site.button("It is my puzzle: open it").click();
  await expect(site.board).toHaveAccessibleName(/16 by 2/);
});

test("a lock's mistake shows its codes, and a ladder may count words", async ({ site, page }) => {
  await open(site, 'deadends = ["01"], target = "02"');
  await check(site, "2");
  await expect(page.getByRole("list", { name: "the mistake's path" }).getByRole("listitem")).toHaveText([
    /00/,
    /01illegal/,
    /02/,
  ]);
  await site.paste('beginWord = "hit", endWord = "hot", wordList = ["hot"]');
  await site.button("Words (LeetCode)").click();
  await check(site, "2");
  await expect(site.status).toHaveText(/^\s*Right\./);
});

test("any number of elements check answers, each its own", async ({ host }) => {
  const figures = await host(
    `<maze-lab mode="check">${maze}</maze-lab><maze-lab mode="check">${hill}</maze-lab>`,
  );
  const answers = await hear(figures.last(), "answer");
  for (const [index, answer] of ["6", "400"].entries()) {
    await figures.nth(index).getByLabel("Your answer").fill(answer);
    await figures.nth(index).getByRole("button", { name: "Check it" }).click();
  }
  await expect(figures.getByRole("status")).toHaveText([/Right/, /Too high/]);
  await expect
    .poll(answers)
    .toMatchObject([{ question: "check", reply: "400", correct: false, check: { verdict: "too-high" } }]);
  await figures.getByRole("button", { name: "Show the right answer" }).click();
  await expect(figures.last()).toContainText("is 27");
});
