import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { clean, forms, habits, movingAi, rooms, scenarios } from "../web/formats/forms.js";
import { gapped, png } from "../web/formats/pictures.js";
import { dataPath, hasData } from "../web/support/data.ts";
import { expect, test } from "./support/site.ts";

const file = (name, content) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});

test("a pasted matrix states its reading, and one click changes it and another changes it back", async ({
  site,
  page,
}) => {
  await site.visit();
  await site.paste("grid = [['S', 0, 0],\n        [1, 1, 0],\n        ['E', 0, 0]]");
  await expect(site.status).toContainText("Cost 6 ");
  await expect(page.getByText("Read 1 as wall, 0 as floor.")).toBeVisible();
  await site.button("Read 0 as wall").click();
  await expect(site.status).toContainText("Cost 2 ");
  await site.button("Read 1 as wall").click();
  await expect(site.status).toContainText("Cost 6 ");
});

test("sheets, thin walls and UTF-16 open by paste and drop", async ({ site, page }) => {
  await site.visit();
  await site.paste(forms["a sheet from the clipboard"]);
  await expect(site.status).toContainText("Cost 12 ");
  await site.paste(habits["a fence"](rooms));
  await expect(site.status).toContainText("Cost 6 ");
  await expect(page.getByText("the cost counts rooms")).toBeVisible();
  await site.drop("maze.txt", habits["UTF-16"](clean));
  await expect(site.status).toContainText("Cost 12 ");
});

test("an image and a compressed Tiled map are decoded in the worker", async ({ site }) => {
  await site.visit();
  await site.drop("maze.png", png(gapped, { scale: 4, margin: 3 }));
  await expect(site.status).toContainText("Cost 24 ");
  await site.button("Count pixels").click();
  await expect(site.button("Count cells")).toBeVisible();

  const data = deflateSync(Uint32Array.of(7, 0, 7, 7, 0, 7, 7, 0, 7)).toString("base64");
  await site.drop(
    "map.json",
    JSON.stringify({ width: 3, height: 3, layers: [{ name: "walls", data, compression: "zlib" }] }),
  );
  await expect(site.status).toContainText("Cost 2 ");
});

test("queries wait for their map, and are stepped through and run", async ({ site, page }) => {
  await site.visit("S.E");
  const bar = page.getByRole("region", { name: "Queries" });
  await site.drop("a.scen", scenarios.replace("3.00000", "4"));
  await expect(bar).toContainText("2 queries for a.map");
  await site.drop("a.map", movingAi);
  await expect(bar).toContainText("Stated length 12, as found");
  await site.button("Run all").click();
  await expect(bar).toContainText("1 of 2 queries gave");
  await site.button("Show the first that did not").click();
  await expect(bar).toContainText("Stated length 4, but found 3");
  await site.button("Previous query").click();
  await expect(site.status).toContainText("Cost 12 ");
});

test("a map and its queries open together", async ({ site, page }) => {
  await site.visit();
  await page
    .locator("input[type=file]")
    .setInputFiles([file("a.map", movingAi), file("a.map.scen", scenarios)]);
  await site.button("Next query").click();
  await expect(site.status).toContainText("Cost 3 ");
});

test("real files open with nothing to choose first", async ({ site, page }) => {
  test.skip(!hasData, "needs the real files");
  await site.visit();
  const costs = {
    "cs50-spaces.txt": 30,
    "letters-no-commas.csv": 23,
    "micromouse-apec2019.txt": 105,
    "mms-example1.num": 84,
    "one-is-wall.csv": 20,
    "pyamaze.csv": 8,
    "normal.png": 308,
    "braid200.png": 596,
  };
  for (const [name, cost] of Object.entries(costs)) {
    await page.locator("input[type=file]").setInputFiles(file(name, readFileSync(dataPath("formats", name))));
    await expect(site.status).toContainText(`Cost ${cost} `);
    await expect(page.locator(".reading")).toBeVisible();
  }
});

test("the other readings stay on offer while the missing ends are placed", async ({ site }) => {
  await site.visit();
  await site.paste("0,0,0\n1,1,0\n0,0,0");
  await expect(site.status).toContainText("no start");
  await site.drag([0, 0]);
  await expect(site.status).toContainText("no goal");
  await site.drag([0, 2]);
  await expect(site.status).toContainText("Cost 6 ");
  await expect(site.button("Read 0 as wall")).toBeVisible();
  await site.drag([2, 1]);
  await expect(site.button("Read 0 as wall")).toBeHidden();
});

test("queries do not follow the user from their map to another puzzle", async ({ site, page }) => {
  await site.visit();
  await site.drop("a.map.scen", scenarios);
  await expect(page.getByRole("region", { name: "Queries" })).toBeVisible();
  await site.drop("a.map", movingAi);
  await expect(site.button("Run all")).toBeVisible();
  await site.button("Lock").click();
  await expect(site.status).toContainText("Opens in");
  await expect(page.getByRole("region", { name: "Queries" })).toBeHidden();
});
