import { Grounds, offline, play } from "../web/support/arena.ts";
import { violations } from "./support/axe.ts";
import { expect, test } from "./support/site.ts";

let grounds, hall;
test.beforeEach(() => {
  grounds = new Grounds();
  hall = grounds.file("hall.txt", "#######\n#S.C.E#\n#.###.#\n#.....#\n#######\n");
});
test.afterEach(() => grounds.close());

test("the page shows each rat live, and the rankings, through a restart", async ({ page, site, context }) => {
  const name = "<b>Ann</b>";
  const args = [hall, "--key", `${name}:a`, "--key", "Bob:b", "--journal", grounds.file("games.jsonl")];
  const arena = await grounds.arena(...args);
  await page.goto(arena.url);
  await expect(page.getByText("No rat has moved yet")).toBeVisible();

  const tile = page.getByRole("region", { name });
  await arena.as("a").act("hall", "EEe");
  await expect(tile).toContainText("992");
  await expect(site.status).toContainText(`${name} leads with 992`);
  await play(arena.url, "b");
  const score = offline(hall)[0].score.toLocaleString("en-US");
  await expect(page.getByRole("region", { name: "Bob" })).toContainText(score);
  await expect(page.getByRole("row").nth(1)).toHaveText(`1Bob${score}1 of 1`);

  await page.setViewportSize({ width: 1280, height: 800 });
  for (const shown of await page.locator(".rat-tile").all()) await expect(shown).toBeInViewport({ ratio: 1 });
  expect(await violations(page)).toEqual([]);

  await arena.kill();
  await expect(site.status).toContainText("not answering");
  await (await grounds.arena(...args, "--port", arena.port)).as("a").act("hall", "EEx");
  await expect(tile).toContainText("5,985");

  await expect(async () => {
    const study = await context.newPage();
    await study.goto(await tile.getByRole("link").evaluate((link) => link.href));
    await expect(study.getByRole("status")).toContainText("5,985");
  }).toPass();
});

test("after a restart with another maze of the same name, a tile shows that maze", async ({ page }) => {
  const arena = await grounds.arena(hall, "--key", "Ann:a");
  await arena.as("a").act("hall", "E");
  await page.goto(arena.url);
  const tile = page.getByRole("region", { name: "Ann" });
  await expect(tile).toContainText("Moved east");
  await arena.kill();
  grounds.file("hall.txt", "#####\n#S..#\n#C..#\n#E..#\n#####\n");
  await (await grounds.arena(hall, "--key", "Ann:a", "--port", arena.port)).as("a").act("hall", "Se");
  await expect(tile).toContainText("Ate a piece");
});

test("a contest's page shows scores and no maze", async ({ page, site }) => {
  const arena = await grounds.arena(hall, "--contest", "--key", "Ann:a");
  await arena.as("a").act("hall", "EEe");
  await page.goto(arena.url);
  await expect(site.status).toContainText("Ann leads with 992");
  await expect(page.getByRole("row").nth(1)).toContainText("playing");
  await expect(page.locator("canvas")).toHaveCount(0);
});
