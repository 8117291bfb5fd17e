import { readFileSync } from "node:fs";
import { expect, test } from "./support/site.ts";

const hill = "Sabqponm\nabcryxxl\naccszExk\nacctuvwj\nabdefghi\n";
const correct = readFileSync(new URL("../programs/aoc-2022-12/deque_of_triples.py", import.meta.url), "utf8");
const patience = { timeout: 60_000 };

test("a small failing puzzle is found for Python, and watched", async ({ site, page }) => {
  await site.visit(hill, { mode: "check" });
  await expect(site.button("My program")).toBeVisible();
  await site.paste(correct.split("\n\n# part")[0].replace("]) > 1", "]) > 2"));
  await site.button("Find a small failing puzzle").click();
  await expect(page.getByText("A wrong answer on this puzzle.")).toBeVisible(patience);
  await site.button("Watch it on this puzzle").click();
  await expect(site.status).toContainText(/Line \d+ queued .* climbs 2\./, patience);
});

test("JavaScript is tested in the form of the user's own maze", async ({ site, page }) => {
  await site.visit("S..\n.#.\n..E\n", { mode: "check" });
  await expect(site.button("My program")).toBeVisible();
  await site.paste('const text = require("fs").readFileSync(0, "utf8");\nconsole.log(4);\n');
  await site.button("Find a small failing puzzle").click();
  await expect(page.getByText("The program gives 4. The right answer is 1.")).toBeVisible(patience);
  await expect(page.getByLabel("The failing puzzle")).toHaveText(/^[SE]\s?[SE]$/);
});

test("a bot in Python plays, joins the tournament, and from a link waits to be asked", async ({
  site,
  page,
  browser,
}) => {
  await site.visit("#######\n#S.C.E#\n#.....#\n#######\n", { mode: "bot", kind: "rat" });
  await expect(site.status).toContainText("Your bot scores", patience);
  const inJavaScript = await site.status.textContent();
  await site.button("Use Python").click();
  await page.getByRole("textbox", { name: "Your bot’s code" }).fill('for _ in range(2):\n    rat.move("up")');
  await expect(page.getByRole("alert")).toContainText("Line 2: TypeError", patience);
  page.once("dialog", (dialog) => dialog.accept());
  await site.button("Back to the starter bot").click();
  await expect(site.status).toHaveText(inJavaScript, patience);

  await expect.poll(() => page.url().length).toBeGreaterThan(600);
  const reader = await browser.newPage({ serviceWorkers: "block" });
  const fetched = [];
  reader.on("request", (request) => /pyodide/.test(request.url()) && fetched.push(request.url()));
  await reader.goto(page.url());
  await expect(reader.getByText("runs only if you ask")).toBeVisible();
  await expect(reader.getByRole("status")).toContainText("Press Run");
  expect(fetched).toEqual([]);
  await reader.close();

  await page.getByRole("group", { name: "Mode" }).getByRole("button", { name: "Tournament" }).click();
  await expect(site.status).toContainText("over 10 mazes", patience);
  await expect(page.getByRole("row", { name: /^Your bot/ })).toContainText(
    /−[\d,]+ \(−[\d,]+ to [−+][\d,]+\)/,
  );
});
