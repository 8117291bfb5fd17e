import { readFileSync } from "node:fs";
import { listen } from "./support/server.js";
import { expect, test } from "./support/site.ts";

const hill = "Sabqponm\nabcryxxl\naccszExk\nacctuvwj\nabdefghi\n";
const correct = readFileSync(
  new URL("../programs/aoc-2022-12/deque_of_triples.py", import.meta.url),
  "utf8",
).split("\n\n# part")[0];
const patience = { timeout: 60_000 };

const editorOf = (page) => page.getByRole("textbox", { name: "Your program or log" });

test("a pasted program is watched to its first wrong step, raced, kept, and shared without running", async ({
  site,
  page,
  browser,
}) => {
  const fetched = [];
  page.on("request", (request) => /pyodide/.test(request.url()) && fetched.push(request.url()));
  await site.visit(hill, { mode: "check" });
  await expect(site.button("My program")).toBeVisible();
  await site.paste(`import rules\n${correct.replace("]) > 1", "]) > rules.CLIMB")}`);
  await expect(site.status).toContainText("Run it");
  expect(fetched).toEqual([]);

  await site.button("Run").click();
  await expect(site.status).toContainText("there is no module named rules", patience);
  await site.button("It is mine: add rules.py").click();
  await page.getByRole("textbox", { name: "rules.py" }).fill("CLIMB = 2");
  await site.button("Run").click();
  await expect(site.status).toContainText(/Line 27 queued .* climbs 2\./, patience);
  await expect(page.locator(".lit-line.wrong")).toContainText("queue.append");
  await site.button("Step back").click();
  await expect(page.locator(".lit-line:not(.wrong)")).toBeVisible();
  await page.getByLabel("Race it against ours").check();
  await expect(page.getByRole("region", { name: "Our A*" })).toBeVisible();

  await expect.poll(() => page.url().length).toBeGreaterThan(500);
  const reader = await browser.newPage({ serviceWorkers: "block" });
  reader.on("request", (request) => /pyodide/.test(request.url()) && fetched.push("by the reader"));
  await reader.goto(page.url());
  await expect(editorOf(reader)).toContainText("import rules");
  await expect(reader.getByRole("status")).toContainText("Run it");
  expect(fetched).not.toContain("by the reader");
  await reader.close();

  await page.goto("about:blank");
  await site.visit("S.E", { mode: "check" });
  await site.button("My program").click();
  await expect(editorOf(page)).toContainText("import rules");
});

test("a program reaches neither the page, its storage nor the network, and can be stopped", async ({
  site,
  page,
}) => {
  const requests = [];
  const outside = await listen(
    (request, response) => (requests.push(request.url), response.end("export {}")),
  );
  await site.visit(hill, { mode: "check" });
  await site.button("My program").click();
  await editorOf(page).fill("x = 0\nrows = [0] * 400_000_000\nprint(31)");
  await site.button("Run").click();
  await expect(site.status).toContainText("at line 2: it needed more than 1024 MB of memory", patience);
  await editorOf(page).fill("import os\nwhile True: pass");
  await site.button("Run").click();
  await expect(site.status).toHaveText("Running…", patience);
  await site.button("Stop").click();
  await editorOf(page).fill("print(31)");
  await site.button("Run").click();
  await expect(site.status).toContainText("No frontier was recognised", patience);

  // Whatever Python may reach lies in this worker, so the walls are tried from there.
  const sandbox = page.workers().findLast((worker) => worker.url().startsWith("data:"));
  const found = await sandbox.evaluate(async (url) => {
    const outcome = (act) =>
      Promise.resolve()
        .then(act)
        .then(
          () => "allowed",
          () => "refused",
        );
    const request = () => {
      const asked = new XMLHttpRequest();
      asked.open("GET", url, false);
      asked.send();
    };
    const attempts = [
      request,
      () => import(`${url}/module.js`),
      () => indexedDB.open("any"),
      () => caches.keys(),
      () => document,
    ];
    return { origin: self.origin, outcomes: await Promise.all(attempts.map(outcome)) };
  }, outside.origin);
  expect(found).toEqual({ origin: "null", outcomes: Array(5).fill("refused") });
  expect(requests).toEqual([]);
  outside.close();
});

test("a pasted log is judged as it is typed", async ({ site, page }) => {
  await site.visit("SbdE\nbbbb", { mode: "check" });
  await site.button("My program").click();
  await editorOf(page).fill("0 0\n1 0\n0 1\n1 1\n2 0");
  await expect(site.status).toContainText("Line 5 reaches (2, 0) from (1, 0): b to d climbs 2.");
  await expect(page.locator(".lit-line.wrong")).toHaveText("2 0");
});
