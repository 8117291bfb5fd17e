import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { violations } from "./support/axe.ts";
import { serveFolder } from "./support/server.js";
import { expect, test } from "./support/site.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));

test("a game loads at most 60 KB gzipped, in one file", () => {
  const script = readFileSync(`${root}/dist/lib/game.js`, "utf8");
  expect(script).not.toMatch(/^import /m);
  expect(gzipSync(script).length).toBeLessThanOrEqual(60_000);
});

test("the manual's Phaser sample walks its hero round the wall to a click", async ({
  page,
  site: _failsOnErrors,
}) => {
  const [, sample] = /^```html\n(.*?)^```/ms.exec(readFileSync(`${root}/docs/games.md`, "utf8"));
  const server = await serveFolder(root);
  await page.route(server.url, (route) => route.fulfill({ contentType: "text/html", body: sample }));
  await page.route("**/node_modules/mazelab/**", (route) =>
    route.continue({ url: route.request().url().replace("node_modules/mazelab/", "") }),
  );
  await page.goto(server.url);
  const hero = () =>
    page.evaluate(() => ["x", "y"].map((axis) => Math.round(globalThis.game?.scene.scenes[0]?.hero?.[axis])));
  await expect.poll(hero).toEqual([20, 20]);
  await page.locator("canvas").click({ position: { x: 175, y: 10 } });
  await expect.poll(hero).toEqual([180, 20]);
  server.close();
});

test("the demo's crowd moves, and answers its doors and calls", async ({ page, site }) => {
  await page.goto(`${site.url}game.html`);
  const canvas = page.getByRole("img", { name: /units of three sizes/ });
  const picture = () => canvas.evaluate((element) => element.toDataURL());
  const door = page.getByRole("button", { name: "Close door 8", exact: true });
  await door.click();
  await expect(door).toHaveAttribute("aria-pressed", "true");
  await expect(site.status).toContainText("Door 8 is closed. New ways for 500 units took");
  const before = await picture();
  await expect.poll(picture).not.toBe(before);
  await canvas.click({ position: { x: 60, y: 60 } });
  await expect(site.status).toContainText("Everyone is called");
  await site.button("Pause").click();
  expect(await violations(page)).toEqual([]);
});

test("Units shows a size, a smooth path and the flow field, follows the pen, and survives a reload", async ({
  page,
  site,
}) => {
  await site.visit("S...#...\n....#...\n........\n....#.E.\n....#...");
  await site.button("Units").click();
  await expect(site.status).toHaveText("A unit of 1×1 gets to the goal.");
  const cost = page.locator(".figures .leading dd");
  await expect(cost).toHaveText("7.02");
  await page.getByLabel("Smooth the path").uncheck();
  await expect(cost).toHaveText("9");
  const withField = await site.colorAt([7, 0]);
  await page.getByLabel("Flow field").uncheck();
  await expect.poll(() => site.colorAt([7, 0])).not.toBe(withField);

  await site.button("2×2").click();
  await expect(site.status).toContainText("2×2 cannot get to the goal");
  await site.button("Erase").click();
  await site.drag([4, 3]);
  await expect(site.status).toHaveText("A unit of 2×2 gets to the goal.");
  await page.reload();
  await expect(site.status).toHaveText("A unit of 2×2 gets to the goal.");
  expect(await violations(page)).toEqual([]);
});
