import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serveFolder, siteFolder } from "./support/server.js";
import { expect, Site, test } from "./support/site.ts";

test.use({ serviceWorkers: "allow" });

async function visitOwnCopy(page, folder) {
  cpSync(siteFolder, folder, { recursive: true });
  const server = await serveFolder(folder, { redirectsIndex: true });
  const site = new Site(page, server.url);
  await site.visit("S..E\n....");
  await site.drag([1, 0]);
  await expect(site.status).toHaveText("Cost 5 in 5 steps.");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  return { site, server };
}

test("after one visit, all of the site works with no server, even from a host that redirects", async ({
  page,
}, testInfo) => {
  const { site, server } = await visitOwnCopy(page, testInfo.outputPath("site"));
  server.close();
  await page.reload();
  await expect(site.status).toHaveText("Cost 5 in 5 steps.");
  await site.paste('beginWord = "head", endWord = "tail"');
  await expect(site.status).toContainText("5 changes");
  await site.button("Text").click();
  await expect(page.locator(".cm-content")).toContainText("head");
});

test("a new version is offered, and taking it loses no work", async ({ page }, testInfo) => {
  const folder = testInfo.outputPath("site");
  const { site, server } = await visitOwnCopy(page, folder);
  const entry = page.locator("script[type=module]").last();
  const script = (await entry.getAttribute("src")).slice(2);
  renameSync(join(folder, script), join(folder, "assets/newer.js"));
  for (const file of ["index.html", "service-worker.js"]) {
    writeFileSync(
      join(folder, file),
      readFileSync(join(folder, file), "utf8").replaceAll(script, "assets/newer.js"),
    );
  }
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await site.button("Reload").click();
  await expect(entry).toHaveAttribute("src", "./assets/newer.js");
  await expect(site.status).toHaveText("Cost 5 in 5 steps.");
  server.close();
});
