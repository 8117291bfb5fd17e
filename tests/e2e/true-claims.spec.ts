import { movingAi, scenarios } from "../web/formats/forms.js";
import { chooseMode } from "./support/puzzles.ts";
import { expect, test } from "./support/site.ts";

test("queries run under the moves shown, and only on their own map", async ({ site, page }) => {
  const bar = page.getByRole("region", { name: "Queries" });
  await site.visit();
  await site.drop("open.map", "type octile\nheight 2\nwidth 3\nmap\n...\n...\n");
  await expect(site.status).toContainText("no start");
  await site.drop("open.scen", "version 1\n0 open.map 3 2 0 0 2 1 2.41421\n");
  await site.button("Run all").click();
  await expect(bar).toContainText("1 of 1 query gave");
  await page.getByLabel("Moves").selectOption("4");
  await site.button("Run all").click();
  await expect(bar).toContainText("0 of 1 query gave");
  await chooseMode(page, "Check");
  await expect(bar).not.toContainText("2.414");
  await chooseMode(page, "Solve");

  await site.drop("a.scen", scenarios);
  await expect(bar).toContainText("2 queries for a.map");
  await site.drop("b.map", movingAi);
  await site.button("This is that map").click();
  await expect(bar).toContainText("Stated length 12, as found");
  await site.drop("c.map", movingAi);
  await expect(site.status).toContainText("no start");
  await expect(bar).toBeHidden();
});

test("a refused file has no line on how another was read", async ({ site, page }) => {
  await site.visit();
  await site.drop("a.csv", "S,0,0\n1,1,0\nE,0,0");
  await expect(page.locator(".reading")).toBeVisible();
  await site.drop("b.txt", "S..\n.é.\n..E");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.locator(".reading")).toBeHidden();
});

test("a cancelled race says so", async ({ site, page }) => {
  await site.visit("S.E");
  // A worker that is given nothing to do keeps the race under way.
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await chooseMode(page, "Race");
  await expect(site.status).toHaveText("Racing…");
  await site.button("Cancel").click();
  await expect(site.status).toHaveText("The race was cancelled.");
});
