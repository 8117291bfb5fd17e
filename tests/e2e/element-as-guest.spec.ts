import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import markdownIt from "markdown-it";
import { expect, test } from "./support/host.ts";
import { siteFolder } from "./support/server.js";

const rows = ["#######", "#S...##", "#.#...#", "#....E#", "#######"];
const indented = rows.map((row) => `    ${row}`).join("\n");
const prose = "<p>Prose.</p>".repeat(80);

test("it works from file://, with no doctype or charset, and properties set before it was defined", async ({
  page,
}, testInfo) => {
  const file = testInfo.outputPath("host.html");
  writeFileSync(
    file,
    `<maze-lab id="early"></maze-lab><maze-lab>beginWord = "cold", endWord = "warm"</maze-lab>
     <script>Object.assign(early, { text: "S.\\n.E", moves: 8 })</script>
     ${`<script src="${pathToFileURL(siteFolder)}/maze-lab.js"></script>`.repeat(2)}`,
  );
  await page.goto(pathToFileURL(file).href);
  await expect(page.getByRole("status")).toContainText(["in 1 step", "4 changes"]);
  await page.locator("#early").evaluate((element) => (element.mode = "step"));
  await expect(page.getByLabel("Speed").first()).toContainText("1×");
});

test("a nonce serves in place of the script's origin, for the word list too", async ({ host }) => {
  const figure = await host('<maze-lab>beginWord = "cold", endWord = "warm"</maze-lab>', {
    nonce: "c2VjcmV0",
  });
  await expect(figure.getByRole("status")).toContainText("4 changes");
});

test("twenty share one worker, start when seen, and leave nothing behind", async ({
  host,
  page,
  context,
}) => {
  let spawned = 0;
  page.on("worker", () => spawned++);
  const figures = await host(
    prose +
      Array.from({ length: 20 }, (_, index) => `<maze-lab>S${".".repeat(index)}E</maze-lab>${prose}`).join(
        "",
      ),
  );
  await expect(figures.last().locator(".frame")).toBeAttached();
  expect(spawned).toBe(0);
  for (let index = 0; index < 20; index++) {
    await figures.nth(index).evaluate((element) => element.scrollIntoView());
    await expect(figures.nth(index).getByRole("status")).toContainText(`Cost ${index + 1} in`);
    await expect(page.getByRole("status")).toHaveCount(index + 1);
  }
  expect(spawned).toBe(1);

  const devtools = await context.newCDPSession(page);
  const survivors = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    return page.evaluate(() => globalThis.watched.filter((reference) => reference.deref()).length);
  };
  // A script may well hold on to an element that it has removed.
  await page.evaluate(() => {
    globalThis.kept = [...document.querySelectorAll("maze-lab")];
    globalThis.watched = globalThis.kept.map((element) => new WeakRef(element.result.states));
    for (const element of globalThis.kept.slice(1)) element.remove();
  });
  await expect.poll(survivors).toBe(1);
  await page.evaluate(() => globalThis.kept[0].remove());
  await expect.poll(survivors).toBe(0);
  await expect.poll(() => page.workers().length).toBe(0);

  await page.evaluate(() => (document.body.prepend(globalThis.kept[6]), scrollTo(0, 0)));
  await expect(page.getByRole("status")).toContainText("Cost 7");
});

test("its styles and the host's never touch", async ({ host, page }) => {
  const figure = await host(
    `<p class="notice figure mazelab">Host</p><maze-lab mode="step">\n${indented}\n</maze-lab>`,
  );
  await expect(figure.locator(".timeline-caption")).toContainText("done");
  await expect(page.locator("body > p")).toHaveCSS("background-color", "rgba(0, 0, 0, 0)");
  const looks = () =>
    figure.evaluate((element) =>
      [...element.shadowRoot.querySelectorAll("figure, figure *")].map((part) => {
        const { font, color, letterSpacing, textTransform, direction, backgroundColor, width } =
          getComputedStyle(part);
        return [font, color, letterSpacing, textTransform, direction, backgroundColor, width].join();
      }),
    );
  const before = await looks();
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`* { font: 40px/3 cursive !important; color: navy; letter-spacing: 9px; text-transform: uppercase; direction: rtl; --ink: red }
      button, canvas, figure, .board { background: red !important; width: 1px !important }`);
    document.adoptedStyleSheets = [sheet];
  });
  await expect(page.locator("body > p")).toHaveCSS("letter-spacing", "9px");
  expect(await looks()).toEqual(before);
});

test("it leaves the wheel and the keys to the host until it has the focus", async ({ host, page }) => {
  const figure = await host(
    `<input aria-label="Find"><maze-lab mode="edit" controls="all">\n${indented}\n</maze-lab>${prose}`,
  );
  await expect(figure.locator(".timeline-caption")).toContainText("done");
  const scrolled = () => page.evaluate(() => scrollY);
  await page.evaluate(
    () => ((globalThis.keys = []), addEventListener("keydown", ({ key }) => globalThis.keys.push(key))),
  );
  await page.getByLabel("Find").pressSequentially("[e ");
  await expect(page.getByLabel("Find")).toHaveValue("[e ");
  await expect(figure.locator(".timeline-caption")).toContainText("done");

  await figure.getByRole("application").focus();
  for (const key of ["[", "ArrowDown", "/"]) await page.keyboard.press(key);
  await expect(figure.getByRole("slider")).toHaveValue("0");
  expect([await page.evaluate(() => globalThis.keys.join("")), await scrolled()]).toEqual(["[e /", 0]);

  await figure.getByRole("application").hover();
  await page.mouse.wheel(0, 120);
  await expect.poll(scrolled).toBeGreaterThan(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a swipe across an editable board scrolls the page and draws nothing", async ({
    host,
    page,
    context,
    site,
  }) => {
    const figure = await host(`<maze-lab mode="edit">\n${indented}\n</maze-lab>${prose}`);
    await expect(figure.getByRole("status")).toContainText("Cost 6");
    const [x, y] = await site.pixelOf([2, 3]);
    const devtools = await context.newCDPSession(page);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    for (const up of [30, 60, 90])
      await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x, y: y - up }] });
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await figure.evaluate((element) => element.editedText())).toBe(`${rows.join("\n")}\n`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  });
});

test("it survives what Markdown sites do to its text", async ({ host }) => {
  const markdown = markdownIt({ html: true, typographer: true, breaks: true });
  const open = ["S....#", "..#...", ".....E"];
  const pages = [
    [`<maze-lab>\n${indented}\n</maze-lab>`, rows],
    [`<maze-lab>\n\n${indented}\n\n</maze-lab>`, rows],
    [`<maze-lab>\n\n\`\`\`text\n${rows.join("\n")}\n\`\`\`\n\n</maze-lab>`, rows],
    [`- In a list:\n\n  <maze-lab>\n${indented}\n  </maze-lab>`, rows],
    ["<maze-lab>\n\nS...#\n.#.#.\n.#.#E\n\n</maze-lab>", ["S...#", ".#.#.", ".#.#E"]],
    [`<div><maze-lab>\n  ${open[0]} ${open[1]}\n  ${open[2]}\n</maze-lab></div>`, open],
    ["<maze-lab>\n  ### ###\n  #S# #E#\n</maze-lab>", ["### ###", "#S# #E#"]],
    [`<div><maze-lab>${open.join(" ")}</maze-lab></div>`, open],
    [`<div><maze-lab>${open.join("\n      ")}\n  </maze-lab></div>`, open],
    [`<div><maze-lab>${open.map((row) => `<div>${row}</div>`).join("")}</maze-lab></div>`, open],
    [
      'Inline: <maze-lab>beginWord = "pin", endWord = "pit", wordList = ["pit"]</maze-lab>',
      ['beginWord = "pin", endWord = "pit", wordList = ["pit"]'],
    ],
  ];
  const html = markdown.render(
    `${pages.map(([source]) => source).join("\n\n")}\n\n<maze-lab>\n\n#####\n#S.E#\n\n</maze-lab>`,
  );
  for (const mangling of ["…", "“", "<br>", "<pre>", "<h5>"]) expect(html).toContain(mangling);
  const figures = await host(html);
  const read = await figures.evaluateAll((elements) =>
    Promise.all(
      elements.map((element) =>
        element.solve().then(
          () => element.text.trimEnd(),
          (error) => error.message,
        ),
      ),
    ),
  );
  expect(read).toEqual([
    ...pages.map(([, lines]) => lines.join("\n")),
    expect.stringContaining("fenced code block"),
  ]);
});
