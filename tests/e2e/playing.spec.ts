import { expect, test } from "./support/site.ts";

const maze = "S.#..\n.....\n.#.#E";
const hill = "Sbce\nzzdE";
const lock = 'deadends = ["01"], target = "11"';
const ladder = 'beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","cog","cot"]';

const chooseMode = ({ page }, name) => page.getByRole("group", { name: "Mode" }).getByText(name).click();

async function play(site, text, options) {
  await site.visit(text, options);
  await chooseMode(site, "Play");
  await expect(site.status).toHaveText("Find the best way to the goal.");
}

async function press(site, keys) {
  for (const key of keys.split(" ")) await site.page.keyboard.press(key.length > 1 ? `Arrow${key}` : key);
}

test("quick keys walk a maze, whose best cost shows only at the end", async ({ site, page }) => {
  await play(site, maze);
  await expect(page.getByText("Best", { exact: true })).toHaveCount(0);
  await press(site, "Right s d Right Right Down");
  await expect(site.status).toHaveText("Solved in 6: that is the best there is.");
});

test("a longer walk is told its first step astray", async ({ site, page }) => {
  await play(site, maze);
  await press(site, "Down Down Up Right Right Right Right Down");
  await expect(site.status).toHaveText(
    "Solved in 8, against a best of 6. Step 2, from (0, 1) to (0, 2), left every shortest path.",
  );
  await expect(page.getByLabel("Show a best way")).toBeVisible();
});

test("an illegal step is refused with its reason; hint, undo and restart work", async ({ site }) => {
  await play(site, "Sbcefghijklmnopqrstuvwxy\nzzddzzzzzzzzzzzzzzzzzzzE");
  await press(site, "Right Right Right");
  await expect(site.status).toHaveText("Not allowed: c to e climbs 2.");
  await site.button("Hint").click();
  await expect(site.status).toHaveText("Hint: go down.");
  await site.button("Undo").click();
  await expect(site.status).toHaveText("You are at (1, 0).");
  await site.button("Restart").click();
  await expect(site.status).toHaveText("Find the best way to the goal.");
});

test("a hint admits that there is no way", async ({ site }) => {
  await play(site, hill);
  await press(site, "h");
  await expect(site.status).toHaveText("There is no way to the goal from here.");
});

test("a drag leads the walker, and dragging back takes steps back", async ({ site }) => {
  await play(site, maze);
  await site.drag([0, 0], [0, 2], [0, 1], [4, 1], [4, 2]);
  await expect(site.status).toHaveText("Solved in 6: that is the best there is.");
});

test("diagonals have keys", async ({ site }) => {
  await play(site, "S..\n...\n..E", { moves: 8 });
  await press(site, "c c");
  await expect(site.status).toContainText("Solved in 2.83");
});

test("part 2 begins on the lowest cell that is tapped", async ({ site }) => {
  await play(site, "Saaabcdefghijklmnop\nzzzzzzzzzEyxwvutsrq", { part: 2 });
  await site.drag([3, 0], [18, 0], [18, 1], [9, 1]);
  await expect(site.status).toHaveText("Solved in 25: that is the best there is.");
});

test("the walk outlasts a look at another mode", async ({ site }) => {
  await play(site, maze);
  await press(site, "Down Right");
  await expect(site.status).toHaveText("You are at (1, 1).");
  await chooseMode(site, "Check");
  await chooseMode(site, "Play");
  await expect(site.status).toHaveText("You are at (1, 1).");
});

test("a lock's wheels turn, but not onto a dead end", async ({ site, page }) => {
  await play(site, lock);
  await page.getByRole("spinbutton", { name: "Wheel 2" }).press("ArrowUp");
  await expect(site.status).toHaveText("Not allowed: 01 is a dead end.");
  await page.getByRole("spinbutton", { name: "Wheel 1" }).focus();
  await press(site, "Up Right Up");
  await expect(site.status).toHaveText("Solved in 2: that is the best there is.");
});

test("a ladder's words are typed", async ({ site, page }) => {
  await play(site, ladder);
  const enter = async (word) => {
    await page.getByLabel("Next word").fill(word);
    await page.keyboard.press("Enter");
  };
  await enter("hat");
  await expect(site.status).toHaveText('Not allowed: "hat" is not in the word list.');
  for (const word of ["HOT", "dot", "dog", "cog"]) await enter(word);
  await expect(site.status).toContainText("Solved in 4, against a best of 3. Step 2, from hot to dot");
});

test("a challenge opens with the sender's score to beat, and without the sender's walk", async ({
  site,
  page,
  browser,
}) => {
  await play(site, maze);
  await press(site, "Down Down Up Right Right Right Right Down");
  await expect(site.status).toContainText("Solved in 8");
  await site.button("Share").click();
  await expect(page.getByLabel("The link")).toHaveValue(/#./);
  const friend = await browser.newPage();
  await friend.goto(await page.getByLabel("The link").inputValue());
  await expect(friend.getByText("Your challenger did it in 8.")).toBeVisible();
  await expect(friend.getByRole("status")).toHaveText("Find the best way to the goal.");
  await press({ page: friend }, "Down Right Right Right Right Down");
  await expect(friend.getByText("You beat your challenger by 2.")).toBeVisible();
  await friend.close();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("taps and the pad walk the maze", async ({ site, page }) => {
    await play(site, maze);
    await site.button("Down").tap();
    await expect(site.status).toHaveText("You are at (0, 1).");
    await page.touchscreen.tap(...(await site.pixelOf([4, 1])));
    await site.button("Down").tap();
    await expect(site.status).toHaveText("Solved in 6: that is the best there is.");
  });
});
