import { mazelab } from "../web/support/cli.ts";
import { violations } from "./support/axe.ts";
import { expect, test } from "./support/site.ts";

test.use({ timezoneId: "Pacific/Auckland", reducedMotion: "reduce" });

test("today's puzzle goes by the player's date, and its result continues the streak", async ({
  site,
  page,
}) => {
  await page.clock.setFixedTime("2026-12-31T20:00Z");
  await page.addInitScript(() => (localStorage["mazelab-daily"] ??= '{"2026-12-31":{"cost":9,"best":9}}'));
  await site.arrive();
  await site.button("Today’s puzzle").click();
  await expect(page.locator(".puzzle-title")).toHaveText("Word ladder, 2027-01-01");
  const ends = /“(.+)” to “(.+)”/
    .exec(await page.getByRole("heading", { name: /^From/ }).textContent())
    .slice(1);
  const { path } = JSON.parse(mazelab(["solve", "-", "--json"], ends.join(" ")).stdout);
  for (const word of path.slice(1)) {
    await page.getByLabel("Next word").fill(word);
    await page.keyboard.press("Enter");
    await expect(site.status).toHaveText(new RegExp(`You are at ${word}|^Solved`));
  }
  await site.button("Share your result").click();
  await expect(page.getByLabel("The result")).toHaveValue(
    `Mazelab 2027-01-01: Word ladder\n🟩🟩🟩🟩🟩 the best way\nStreak: 2 days\n${site.url}#today`,
  );
  expect(await violations(page)).toEqual([]);
});

test("a result's link opens the day's puzzle with its rule, and an old one leads on to today's", async ({
  site,
  page,
}) => {
  await page.clock.setFixedTime("2027-01-05T00:00Z");
  await page.goto(`${site.url}#today`);
  await expect(page.getByText("Today: Rough ground A step costs")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(page).not.toHaveURL(/#today$/);
  await page.clock.setFixedTime("2027-01-06T00:00Z");
  await page.reload();
  await site.button("Play today’s").click();
  await expect(page.getByText("Today: Lock")).toBeVisible();
});
