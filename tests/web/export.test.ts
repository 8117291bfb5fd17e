import { decode } from "fast-png";
import { expect, test } from "vitest";
import { Performer } from "../../web/engine/jobs/perform.ts";
import { plainSetting } from "../../web/engine/scene.ts";
import { figureOf } from "../../web/export/figure.ts";
import { pathAsCsv } from "../../web/export/path-files.ts";
import { standalonePage } from "../../web/export/snippets.ts";
import { kinds } from "../../web/kinds/index.ts";
import { defaultPalette } from "../../web/render/palette.ts";
import { SvgPainter } from "../../web/render/svg.ts";
import { engine } from "./support/engine.ts";

const palette = defaultPalette(false);
const run = (name, input) => new Performer(engine).perform(name, input);
const boardOf = (source) => (source.generator ? engine.generate(source) : engine.open(source)).board();
const draw = (source, setting = {}, options = {}) =>
  figureOf({ ...plainSetting, ...setting, board: boardOf(source) }, run, options);
const tagsIn = (svg) => new Set(svg.match(/(?<=<)[^\s>/]+/g));

/** The colour of each cell, once all the outlines have been laid over each other. */
function cellsIn(svg) {
  const cells = {};
  for (const [, fill, d] of svg.matchAll(/<path fill="(#\w+)" d="(M\d+ \d+h[^"]+)"/g))
    for (const [, x, y, length] of d.matchAll(/M(\d+) (\d+)h(\d+)/g))
      for (let at = 0; at < length; at++) cells[`${Number(x) + at},${y}`] = fill;
  return cells;
}

test.each(Object.values(kinds))(
  "a $name is drawn solved, unsolved and animated",
  async ({ examples: [example] }) => {
    const [solved, unsolved, animated] = await Promise.all(
      [{}, { unsolved: true }, { animate: true }].map((options) =>
        draw(example.source, { ...example, step: null }, options),
      ),
    );
    expect(solved).toContain(palette.path);
    expect(unsolved).not.toContain(palette.path);
    expect(animated).toContain("@keyframes only1{");
    for (const svg of [solved, unsolved, animated]) expect(svg).not.toMatch(/NaN|undefined|Infinity/);
    expect(cellsIn(animated)).toEqual(cellsIn(solved));
  },
);

test("walls and the path are where the puzzle has them", async () => {
  const svg = await draw("S#E\n...", { overlays: ["bare"] });
  const { wall, floor } = palette;
  expect(cellsIn(svg)).toEqual({
    "0,0": floor,
    "1,0": wall,
    "2,0": floor,
    "0,1": floor,
    "1,1": floor,
    "2,1": floor,
  });
  expect(svg).toContain('d="M22 22 22 66 110 66 110 22"');
});

test("a step and a race are drawn as the page has them", async () => {
  expect(await draw("S...E", { step: 2, options: { algorithm: "bfs" } })).toContain("Step 2 of");
  const race = [{ algorithm: "bfs" }, { algorithm: "greedy" }];
  expect(await draw("S...E", { mode: "race", extras: { race } })).toMatch(/<desc>[^<]+: Cost 4[^<]+: Cost 4/);
});

test("a large board's cells are an image", async () => {
  const recipe = { generator: "caves", width: 400, height: 300 };
  const svg = await draw(recipe, {}, { unsolved: true });
  const { data } = decode(Buffer.from(/base64,([^"]+)/.exec(svg)[1], "base64"));
  const open = Uint8Array.from({ length: data.length / 4 }, (_, at) => data[4 * at] > 128);
  expect(Buffer.compare(open, boardOf(recipe).cells)).toBe(0);
});

test("markup in a title and in a drawn word stays text", async () => {
  const ladder = { kind: "ladder", start: "cat", target: "cot", words: ["cot"] };
  for (const options of [{}, { animate: true }, { unsolved: true }]) {
    const svg = await draw(ladder, { title: '</title><script>"\0\ud800' }, options);
    expect(tagsIn(svg)).toEqual(tagsIn(await draw(ladder, {}, options)));
    expect(svg).toContain("&lt;/title&gt;&lt;script&gt;&quot;\ufffd\ufffd");
    expect(svg).not.toMatch(/&(?!(lt|gt|amp|quot);)/);
  }
  const picture = { width: 1, height: 1, layers: [{ draw: (pen) => pen.text(0, 0, "<b>&", 1, "ink") }] };
  expect(new SvgPainter(picture, 10, palette).paint(picture)).toContain(">&lt;b&gt;&amp;</text>");
});

test("a script cannot end the offline page's own", () => {
  const script = '"</script><!--<SCRIPT>"';
  const [, inlined] = /<script>(.*?)<\/script>/.exec(
    standalonePage({ fragment: "#v1", title: "" }, [script]),
  );
  expect(inlined).not.toContain("<");
  expect(new Function(`return ${inlined}`)()).toBe(JSON.parse(script));
});

test("words in a CSV file are quoted, and none is a formula", () => {
  expect(pathAsCsv(["0012", 'a"b', "=a1"])).toBe(`place\n"0012"\n"a""b"\n"'=a1"\n`);
});
