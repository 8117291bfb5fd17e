import { encodeLink } from "../../web/engine/links/index.ts";
import { countPixels, expect, hear, test } from "./support/host.ts";

const maze = "\n    S..#\n    .#..\n    ...E\n  ";
const status = (figure) => figure.getByRole("status");
const set = (figure, properties) =>
  figure.evaluate((element, given) => void Object.assign(element, given), properties);
const get = (figure, name) => figure.evaluate((element, property) => element[property], name);

test("every kind is solved from another origin under the manual's policy, and words are fetched on need", async ({
  host,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const figure = await host(`<maze-lab>${maze}</maze-lab>`);
  await expect(status(figure)).toHaveText("Cost 5 in 5 steps.");
  const answers = {
    SabcdefghijklmnopqrstuvwxyE: "Part 1: 26 steps",
    "S.C.E\n.....": "The best possible is 7,484",
    'deadends = ["0010"], target = "0020"': "Opens in 4 turns",
    'beginWord = "pin", endWord = "pot", wordList = ["pit","pot"]': "2 changes",
  };
  for (const [text, answer] of Object.entries(answers)) {
    await set(figure, { text });
    await expect(status(figure)).toContainText(answer);
  }
  expect((await get(figure, "result")).path).toEqual(["pin", "pit", "pot"]);
  expect(fetched.join()).not.toContain("words");
  await set(figure, { text: 'beginWord = "cold", endWord = "warm"' });
  await expect(status(figure)).toContainText("4 changes");
  expect(fetched.filter((url) => url.includes("words"))).toHaveLength(1);
});

test("the puzzle may come from a file, a link or a generator", async ({ host, site }) => {
  const link = await encodeLink(
    {
      recipe: { generator: "scatter", width: 9, height: 5 },
      title: "Sent",
      options: { algorithm: "dfs", moves: "8" },
    },
    site.url,
  );
  const figures = await host(
    `<maze-lab src="line.txt"></maze-lab> <maze-lab src="gone.txt"></maze-lab>
     <maze-lab link="${link}" algorithm="astar"></maze-lab>
     <maze-lab generator="scatter" size="9x5" moves="8" algorithm="astar"></maze-lab>
     <maze-lab src="${site.url}#text=S.E"></maze-lab>`,
    { files: { "/line.txt": "S......E" }, allow: "connect-src 'self'" },
  );
  const [file, gone, linked, generated, byHand] = await figures.evaluateAll((elements) =>
    Promise.all(elements.map((element) => element.solve().catch((error) => error.message))),
  );
  expect([file.cost, byHand.cost]).toEqual([7, 2]);
  expect(gone).toBe("could not load gone.txt: the server answered 404");
  expect(linked).toEqual(generated);
  await expect(figures.nth(2).locator("figcaption")).toHaveText("Sent");
});

test("prose drives it by properties, and hears it by events", async ({ host }) => {
  const figure = await host(`<maze-lab mode="step" algorithm="bfs" step="2">${maze}</maze-lab>`);
  await expect(figure.locator(".timeline-caption")).toContainText("Took");
  expect([await get(figure, "step"), await get(figure, "steps")]).toEqual([2, 10]);
  const [steps, results] = [await hear(figure, "step"), await hear(figure, "result")];

  await set(figure, { step: 4 });
  await expect(figure.getByRole("slider")).toHaveValue("4");
  await figure.getByRole("button", { name: "Step forward" }).click();
  expect(await steps()).toEqual([
    { step: 4, steps: 10 },
    { step: 5, steps: 10 },
  ]);
  await figure.evaluate((element) => ((element.speed = 4), element.play()));
  await expect.poll(async () => (await steps()).at(-1).step).toBe(10);

  await set(figure, { algorithm: "astar", to: "2,0" });
  await expect.poll(results).toMatchObject([
    {
      algorithm: "astar",
      cost: 2,
      path: [
        [0, 0],
        [1, 0],
        [2, 0],
      ],
    },
  ]);

  const races = await hear(figure, "race");
  await set(figure, { mode: "race", algorithm: "dfs greedy bfs" });
  await expect
    .poll(async () => (await races()).at(-1)?.map(({ algorithm }) => algorithm))
    .toEqual(["dfs", "greedy", "bfs"]);
});

test("autoplay waits to be seen, loops, and yields to reduced motion", async ({ host, page }) => {
  const figure = await host(
    `${"<p>Prose.</p>".repeat(60)}<maze-lab autoplay loop speed="4">${maze}</maze-lab>`,
  );
  const steps = await hear(figure, "step");
  await figure.evaluate((element) => element.solve());
  expect(await get(figure, "playing")).toBe(false);
  await figure.scrollIntoViewIfNeeded();
  await expect.poll(async () => (await steps()).filter(({ step }) => step === 0).length).toBeGreaterThan(1);

  await page.emulateMedia({ reducedMotion: "reduce" });
  await host(`<maze-lab autoplay speed="0.01">${maze}</maze-lab>`);
  await expect(figure.locator(".timeline-caption")).toContainText("done");
  expect(await get(figure, "playing")).toBe(false);
});

test("the reader plays, and the page hears how it went", async ({ host, page }) => {
  const figure = await host(`<maze-lab mode="play">${maze}</maze-lab>`);
  const finishes = await hear(figure, "solved");
  await expect(status(figure)).toContainText("Find the best way");
  await figure.getByRole("application").focus();
  for (const way of "Right Left Down Down Right Right Right".split(" "))
    await page.keyboard.press(`Arrow${way}`);
  await expect.poll(finishes).toMatchObject([{ cost: 7, best: 5, optimal: false }]);

  await set(figure, { text: "SE.C\n...." });
  await figure.getByRole("button", { name: /east|right/i }).click();
  await figure.getByRole("button", { name: /^Exit/ }).click();
  await expect.poll(async () => (await finishes())[1]).toEqual({ score: 4995, moves: 1, actions: "Ex" });
});

test("only edit mode takes strokes, and they outlast a move and a change of option", async ({
  host,
  site,
}) => {
  const figure = await host(`<maze-lab>\nS...E\n.....\n</maze-lab><div></div>`);
  await expect(status(figure)).toContainText("Cost 4");
  await site.drag([1, 0]);
  await set(figure, { mode: "edit" });
  await expect(figure.getByRole("button", { name: "Wall" })).toBeVisible();
  await site.drag([2, 0]);
  await expect(status(figure)).toContainText("Cost 6");
  await figure.evaluate(
    (element) => (document.querySelector("div").append(element), (element.algorithm = "bfs")),
  );
  expect(await figure.evaluate((element) => element.editedText())).toBe("S.#.E\n.....\n");
});

test("controls come and go", async ({ host }) => {
  const figure = await host(`<maze-lab>${maze}</maze-lab>`);
  const parts = {
    legend: ".legend",
    timeline: ".timeline",
    algorithm: ".foot-controls select",
    tools: ".toolbar",
  };
  const shown = async () => {
    const names = [];
    for (const [name, selector] of Object.entries(parts))
      if (await figure.locator(selector).isVisible()) names.push(name);
    return names.join(" ");
  };
  await expect.poll(shown).toBe("legend");
  const cases = [
    [true, "legend timeline"],
    ["+algorithm -legend", "algorithm"],
    ["all", "legend timeline algorithm tools"],
    ["timeline", "timeline"],
    ["none", ""],
  ];
  for (const [controls, expected] of cases) {
    await set(figure, { controls });
    await expect.poll(shown).toBe(expected);
  }
  await expect(status(figure)).toHaveText("Cost 5 in 5 steps.");
});

test("it follows the host's theme, and takes its colours", async ({ host, page }) => {
  const figure = await host(`<maze-lab>${maze}</maze-lab>`);
  const [lightWall, darkWall] = [
    [0x2b, 0x34, 0x42],
    [0x87, 0x93, 0xa5],
  ];
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => countPixels(figure, lightWall)).toBeGreaterThan(1000);
  await page.evaluate(() => (document.body.style.color = "#eee"));
  await expect.poll(() => countPixels(figure, darkWall)).toBeGreaterThan(1000);
  await set(figure, { theme: "light" });
  await expect.poll(() => countPixels(figure, lightWall)).toBeGreaterThan(1000);
  await figure.evaluate((element) => element.style.setProperty("--maze-path", "lime"));
  await expect.poll(() => countPixels(figure, [0, 255, 0])).toBeGreaterThan(500);
});

test("a fault is explained in place, and mending it brings the figure", async ({ host }) => {
  const figure = await host(`<maze-lab>\n    S..\n    .?E\n</maze-lab>`);
  await expect(figure.getByRole("alert")).toContainText("Line 2, column 2");
  const errors = await hear(figure, "error");
  await set(figure, { text: "S.E", mode: "watch" });
  await expect(figure.getByRole("alert")).toContainText('mode="watch" should be among view, step');
  await set(figure, { mode: "step", algorithm: "quantum" });
  await expect(status(figure)).toContainText("quantum");
  await set(figure, { algorithm: null });
  await expect(status(figure)).toContainText("Cost 2");
  await expect(figure.getByRole("alert")).toHaveCount(0);
  expect(await errors()).toHaveLength(2);
});

test("a title and words full of markup stay text", async ({ host, page }) => {
  const markup = `<img src=x onerror=alert(1)></script>&amp;"'`;
  const link = await encodeLink({ recipe: { generator: "prim", width: 9, height: 5 }, title: markup });
  const figure = await host(`<maze-lab mode="step" link="${link}"></maze-lab>`);
  await expect(figure.locator("figcaption")).toHaveText(markup);
  await set(figure, { caption: `<u>${markup}`, algorithm: "<img>" });
  await expect(figure.locator("figcaption")).toHaveText(`<u>${markup}`);
  await expect(status(figure)).toContainText("<img>");
  await set(figure, { text: 'beginWord = "<i>", endWord = "<u>", wordList = ["<u>"]' });
  await expect(figure.getByRole("alert")).toContainText('"<i>"');
  await expect(page.locator("img, u, i")).toHaveCount(0);
});

test("an iframe takes attributes from its query and fits its frame", async ({ host, site, page }) => {
  const address = `${site.url}embed.html?mode=step&moves=8&src=elsewhere.txt#text=S..%0A...%0A..E`;
  await host(`<iframe title="Maze" width="400" height="300" src="${address}"></iframe>`, {
    allow: `frame-src ${new URL(site.url).origin}`,
  });
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("status")).toContainText("in 2 steps");
  await expect(frame.locator(".answer")).toBeInViewport({ ratio: 1 });
  await expect(frame.getByRole("slider")).toBeInViewport({ ratio: 1 });
});
