import { readFileSync } from "node:fs";
import { violations } from "./support/axe.ts";
import { expect, hear, test } from "./support/host.ts";

const maze = "S.3.\n.#..\n...E";
const litLines = (scope) => scope.locator(".code-lines [aria-current]");

test("the code steps by line, the queue follows, and a breakpoint runs on", async ({ site, page }) => {
  await site.visit(maze, { algorithm: "dijkstra", step: 0 });
  await page.getByLabel("Show the code").check();
  await page.getByLabel("Show the queue").check();
  await expect(litLines(page)).toHaveText(/queue the start/);
  for (let line = 0; line < 5; line++) await site.button("Next line").click();
  await expect(litLines(page)).toHaveText(/queue next/);
  await expect(page.getByRole("region", { name: "Priority queue" }).getByRole("listitem")).toHaveCount(1);
  await page.getByText("Run until…").click();
  await page.getByLabel("Place", { exact: true }).fill("(2, 0)");
  await site.button("Run").click();
  await expect(page.locator(".line-caption")).toHaveText("Take (2, 0) from the queue, with g = 4.");
  expect(await violations(page)).toEqual([]);
  await page.getByLabel("Algorithm").selectOption("dfs");
  await expect(page.getByRole("region", { name: "Stack" })).toBeVisible();
});

test("Predict marks replies, and its link holds them", async ({ site, page }) => {
  await site.visit("S3.\n1#.\n..E", { algorithm: "dijkstra", mode: "predict" });
  await expect(site.status).toContainText("Which is expanded next?");
  await page.keyboard.press("]");
  await page.mouse.click(...(await site.pixelOf([1, 0])));
  await expect(site.status).toContainText("No: (1, 0) has g = 3, and (0, 1) only g = 1.");
  await page.getByLabel("Its g").fill("1");
  await page.keyboard.press("Enter");
  await expect(site.status).toContainText("Right: (0, 1) was reached from (0, 0)");
  await expect(site.button("Next question")).toBeFocused();
  expect(await violations(page)).toEqual([]);
  await site.button("Share").click();
  const field = page.getByRole("dialog").locator("[readonly]").first();
  await expect(field).toHaveValue(/#/);
  const link = await field.inputValue();
  const other = await page.context().newPage();
  await other.goto(link);
  await expect(other.locator(".figures")).toContainText(/Right\s*1 of 2/);
});

test("in Predict, a seed gives another puzzle and keeps the exercise, but not the replies", async ({
  site,
  page,
}) => {
  await site.visit("S -- B 1\nS -- A 1\nA -- G 1\nB -- G 1", { algorithm: "dijkstra", mode: "predict" });
  await page.getByLabel("Ties in alphabetical order").check();
  await page.getByLabel("Questions").fill("2");
  await page.getByLabel("Questions").blur();
  await page
    .getByRole("group", { name: "Which is expanded next?" })
    .getByRole("button", { name: "B" })
    .click();
  await expect(page.locator(".figures")).toContainText(/Right\s*0 of 1/);
  await page.getByLabel("Your seed").fill("20417");
  await page.getByLabel("Your seed").blur();
  await expect(page.getByRole("heading", { name: "Seed 20417" })).toBeVisible();
  await expect(page.getByRole("group", { name: /^Graph of 9 nodes/ })).toBeVisible();
  await expect(page.locator(".figures")).toContainText(/Question\s*1 of 2\s*Right\s*0 of 0/);
  await expect(page.getByLabel("Ties in alphabetical order")).toBeChecked();
});

test("Present fills the screen, and a clicker steps it", async ({ site, page }) => {
  await site.visit(maze, { algorithm: "bfs" });
  await page.keyboard.press("p");
  const show = page.getByRole("dialog", { name: "Present" });
  await expect(litLines(show)).toHaveText(/queue the start/);
  for (const key of ["PageDown", "PageDown", "PageDown", "PageUp"]) await page.keyboard.press(key);
  await expect(litLines(show)).toHaveText(/is a goal/);
  expect(
    await show.locator(".code-lines").evaluate((lines) => parseFloat(getComputedStyle(lines).fontSize)),
  ).toBeGreaterThan(18);
  await page.keyboard.press("p");
  await expect(show).toBeHidden();
});

test("Share saves a GIF", async ({ site, page }) => {
  await site.visit(maze);
  await site.button("Share").click();
  await site.button("Export").click();
  const [download] = await Promise.all([page.waitForEvent("download"), site.button("GIF").click()]);
  expect(readFileSync(await download.path(), "latin1")).toMatch(/^GIF89a/);
});

test("notes are tied to steps and stay text, and two figures share a timeline", async ({ host, page }) => {
  const figures = await host(`
    <maze-lab mode="step" algorithm="greedy" step="0" timeline="t" axes><pre>${maze}</pre>
      <maze-note at="1,0" step="1-2">&lt;b&gt;here <code>g</code></maze-note>
      <maze-arrow from="0,0" to="0,2" step="end"></maze-arrow>
    </maze-lab>
    <maze-lab algorithm="bfs" timeline="t"><pre>${maze}</pre></maze-lab>`);
  const [first, second] = [figures.first(), figures.last()];
  await second.evaluate((element) => element.solve());
  const steps = (figure) =>
    figure.evaluate((element) => [element.step, element.steps, element.trace?.order.length]);
  await expect.poll(() => steps(first)).toEqual([0, 11, 6]);
  await first.getByRole("button", { name: "Step forward" }).click();
  await expect(first.locator(".annotations p")).toHaveText("<b>here g");
  expect(await steps(second)).toEqual([1, 11, 11]);
  await first.getByRole("button", { name: "To the end" }).click();
  await expect(first.locator(".notes")).toHaveText("From 0,0 to 0,2");

  const hovers = await hear(first, "hover");
  await first.getByRole("application").hover();
  await expect.poll(async () => (await hovers()).at(-1)?.place).toHaveLength(2);
  await page.locator("maze-note").evaluate((note) => note.setAttribute("at", "9,9"));
  await expect(first.getByRole("alert")).toContainText("In a note");
});

test("a figure's tree grows with its timeline", async ({ host }) => {
  const figure = await host(
    `<maze-lab mode="step" algorithm="bfs" step="0" controls="+tree"><pre>${maze}</pre></maze-lab>`,
  );
  const nodes = figure.getByRole("region", { name: "Search tree" }).locator(".tree-node b");
  await expect(nodes).toHaveText(["(0, 0)"]);
  await figure.getByRole("button", { name: "Step forward" }).click();
  await expect(nodes).toHaveText(["(0, 0)", "(1, 0)", "(0, 1)"]);
});

test("a figure with no teaching aid fetches none", async ({ host, page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const figure = await host(`<maze-lab mode="step" axes><pre>${maze}</pre></maze-lab>`);
  await expect(figure.getByRole("status")).toContainText("Cost 5");
  expect(fetched.filter((url) => /extras|engine/.test(url))).toEqual([]);
});

test("the handout has a graph, its code and a question, and no script of its own", async ({ site, page }) => {
  await page.goto(`${site.url}tutorial/handout.html`);
  expect(await page.locator("script:not([src*='maze-lab'])").count()).toBe(0);
  const [shown, asked] = [page.locator("maze-lab").first(), page.locator("maze-lab").last()];
  await shown.getByRole("button", { name: "Next line" }).click();
  await expect(shown.locator(".line-caption")).toHaveText("Take S from the queue, with f = 0 + 5 = 5.");
  const answers = await hear(asked, "answer");
  await asked.scrollIntoViewIfNeeded();
  await asked
    .getByRole("group", { name: "Which is expanded next?" })
    .getByRole("button", { name: "A" })
    .click();
  await expect.poll(answers).toMatchObject([{ question: "next", reply: "A", correct: true, step: 2 }]);
});
