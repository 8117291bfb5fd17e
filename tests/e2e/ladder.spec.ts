import { expect, test } from "./support/site.ts";

const ladder = 'beginWord = "cat", endWord = "dog", wordList = ["cot","cog","dot","dog","bat"]';
const rungs = (scope) => scope.locator("li:not(.vacant) > .rung").getByRole("img");
const inspector = (page) => page.getByRole("region", { name: "Inspector" });

async function enter(page, first, last) {
  await page.getByLabel("First word").fill(first);
  await page.getByLabel("Last word").fill(last);
  await page.keyboard.press("Enter");
}

test("the ladder shows its changed letters, its layers and the other shortest ways", async ({
  site,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await site.visit(ladder);
  await expect(site.status).toHaveText("3 changes, 4 words. 2 shortest ladders.");
  await expect(rungs(page)).toHaveText(["cat", "cot", /cog|dot/, "dog"]);
  await expect(page.locator(".rung mark")).toHaveText(["o", /g|d/, /g|d/]);
  await expect(page.locator(".layer-size")).toHaveText(["1", "2", "2", "1"]);
  await expect(page.locator(".layer-words .shortest")).toHaveText([/cog|dot/]);
  expect(fetched.filter((url) => /\/words[^/]*$/.test(url))).toEqual([]);
});

test("the timeline grows the layers, and words can be inspected by pointer and keys", async ({
  site,
  page,
}) => {
  await site.visit(ladder, { algorithm: "bfs" });
  await page.locator(".layer-words").getByText("bat").hover();
  await expect(inspector(page)).toContainText(/bat.*parentcat/);
  await site.button("To the start").click();
  await site.button("Step forward").click();
  await expect(rungs(page)).toHaveText(["cat"]);
  await expect(page.locator(".layer-size")).toHaveText(["1", "2", "", ""]);
  await page.getByRole("group", { name: /^The ladder/ }).focus();
  for (let presses = 0; presses < 4; presses++) await page.keyboard.press("ArrowDown");
  await expect(inspector(page)).toContainText("dog: not reached");
});

test("typed words are solved on the built-in list, and refused with the reason", async ({ site, page }) => {
  await site.visit("cold warm");
  await enter(page, "HEAD", "tails");
  await expect(page.getByRole("alert")).toContainText('"tails" has 5 letters, but "head" has 4');
  await expect(page.getByLabel("Last word")).toHaveValue("tails");
  await enter(page, "HEAD", "tail");
  await expect(site.status).toContainText("5 changes, 6 words.");
  await site.button("Swap the ends").click();
  await expect(rungs(page).first()).toHaveText("tail");
  await enter(page, "cat", "zzq");
  await expect(site.status).toHaveText('No ladder (0 words): "zzq" is not in the word list.');
  await page.getByText("Word list: built-in English").click();
  await page.getByLabel("Words of your own").fill("caq, czq\nzzq");
  await site.button("Use these").click();
  await expect(rungs(page)).toHaveText(["cat", "caq", "czq", "zzq"]);
});

test("an example's title goes when its words do", async ({ site, page }) => {
  await site.visit(ladder);
  await site.button("Examples").click();
  await page.getByRole("button", { name: /^Кот и сыр/ }).click();
  await expect(page.getByRole("heading", { name: "Кот и сыр" })).toBeVisible();
  await enter(page, "кот", "СОН");
  await expect(site.status).toContainText("2 changes, 3 words.");
  await expect(page.getByRole("heading", { name: "Кот и сыр" })).toHaveCount(0);
});

test("a race has a ladder for each runner, however deep", async ({ site, page }) => {
  await site.visit("head tail");
  await site.button("Race").click();
  await page.getByLabel("Runner 1", { exact: true }).selectOption("dfs");
  await page.getByLabel("Runner 2", { exact: true }).selectOption("bidirectional");
  await expect(site.status).toContainText("The best cost is 5. Bidirectional found it");
  await expect(rungs(page.getByRole("region", { name: "Bidirectional" }))).toHaveCount(6);
  const deep = rungs(page.getByRole("region", { name: "Depth-first" }));
  await expect(deep).toHaveCount(40);
  await expect(deep.last()).toHaveText("tail");
});

test("a list of mixed lengths says what it leaves out, and serves words of each", async ({ site, page }) => {
  await site.visit('"cat" "cog" ["cot", "cog", "cold", "cord"]');
  await expect(page.getByText("Left out 2 words of another length")).toBeVisible();
  await enter(page, "bold", "cord");
  await expect(rungs(page)).toHaveText(["bold", "cold", "cord"]);
});
