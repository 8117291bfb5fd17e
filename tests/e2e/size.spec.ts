import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "./support/site.ts";

/** Notes the gzipped size of all that a page and its workers fetch. */
function weigh(page) {
  const sizes = [];
  page.context().on("response", (response) => {
    if (response.url().startsWith("http")) sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  return async () => (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
}

test("the first visit loads at most 250 KB gzipped", async ({ site, page }) => {
  const weight = weigh(page);
  await site.visit();
  await expect(page.locator(".timeline-caption")).toContainText("Took");
  await page.waitForLoadState("networkidle");
  console.log(`The first visit: ${await weight()} bytes`);
  expect(await weight()).toBeGreaterThan(100_000);
  expect(await weight()).toBeLessThanOrEqual(250_000);
});

test("the element shows a solved maze with at most 250 KB gzipped", async ({ page, siteUrl }, testInfo) => {
  const host = testInfo.outputPath("host.html");
  writeFileSync(
    host,
    `<script src="${siteUrl}maze-lab.js"></script><maze-lab>\n  S.#.\n  ..#E\n  ....\n</maze-lab>`,
  );
  const weight = weigh(page);
  await page.goto(`file://${host}`);
  await expect(page.getByRole("status")).toContainText("Cost 6");
  await page.waitForLoadState("networkidle");
  console.log(`The element: ${await weight()} bytes`);
  expect(await weight()).toBeGreaterThan(100_000);
  expect(await weight()).toBeLessThanOrEqual(250_000);
});

test("a puzzle that needs the rest of the engine says so when that cannot be had", async ({ site, page }) => {
  await site.visit("S.E");
  await page.route("**/whole-*.js", (route) => route.abort());
  const tiled =
    '{"width":3,"height":3,"layers":[{"type":"tilelayer","name":"walls","data":[7,0,7,7,0,7,7,0,7]}]}';
  await site.paste(tiled);
  await expect(page.getByRole("alert")).toContainText("rest of the engine");
  await expect(site.status).toHaveText("Cost 2 in 2 steps.");
});
