import { createHash } from "node:crypto";
import { crc32, deflateRawSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { generators } from "../../web/engine/generators.ts";
import { decodeLink, encodeLink, isLink, openLink } from "../../web/engine/links/index.ts";
import { algorithms } from "../../web/engine/options.ts";
import { plainSetting } from "../../web/engine/scene.ts";
import kept from "../fixtures/links.json";
import { hasData, listData, readData } from "./support/data.ts";
import { engine } from "./support/engine.ts";

const base = "https://someone.example.org/tools/mazelab/";
const small = engine.open("S.#\n..E").board();
const faultOf = (link) =>
  openLink(engine, link).then(
    () => expect.unreachable(`${link} opened`),
    (error) => error,
  );

/** A link made from the written format alone. */
function forge(head, ...layers) {
  const parts = [typeof head === "string" ? head : JSON.stringify(head), ...layers];
  const body = ["v1", ...parts.map((part) => deflateRawSync(part).toString("base64url"))].join(".");
  return `#${body}.${crc32(body).toString(16).padStart(8, "0")}`;
}

// Add to these, and never change one: people hold such links.
test.each(kept)("an old link still opens: $name", async ({ link, textSha1, cost, setting }) => {
  const { puzzle, ...opened } = await openLink(engine, link);
  expect(createHash("sha1").update(puzzle.text()).digest("hex")).toBe(textSha1);
  expect(opened).toMatchObject({ ...plainSetting, ...setting });
  expect(puzzle.solve(opened.options).cost).toBe(cost);
});

describe("any state survives its link", () => {
  const anyText = fc.string({ unit: "binary" });
  const json = fc.jsonValue({ maxDepth: 3 }).map((value) => JSON.parse(JSON.stringify(value)));
  const point = fc.tuple(fc.nat(4095), fc.nat(4095));
  const record = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
  const setting = record({
    title: anyText,
    mode: anyText,
    step: fc.option(fc.nat()),
    overlays: fc.array(anyText),
    extras: fc.dictionary(anyText, json, { maxKeys: 3 }),
    options: record({
      algorithm: fc.constantFrom(...algorithms),
      moves: fc.constantFrom("4", 8, "8-cut"),
      from: fc.oneof(point, anyText),
      weight: fc.double({ min: 0.001, max: 100, noNaN: true }),
      rules: record({ limit: fc.nat() }),
    }),
  });
  const grid = fc
    .tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 40 }), fc.constantFrom(1, 9, 25, 255))
    .chain(([width, height, max]) => {
      const layer = fc.uint8Array({ minLength: width * height, maxLength: width * height, max });
      const rest = record({ sides: layer, cheese: fc.array(point), start: fc.option(point) });
      return fc.tuple(layer, rest).map(([cells, more]) => ({ kind: "any", width, height, cells, ...more }));
    });
  const puzzle = fc.oneof(
    fc.record({ board: grid }),
    fc.record({ board: fc.record({ kind: anyText, words: fc.array(anyText) }) }),
    fc.record({
      recipe: record({ seed: fc.nat(), braid: fc.constantFrom(0, 0.35) }).map((more) => ({
        generator: "prim",
        width: 9,
        height: 7,
        ...more,
      })),
    }),
  );

  test("of a kind known or not", async () => {
    const survives = async (held, looked) => {
      const link = await encodeLink({ ...held, ...looked }, base);
      expect(new URL(link).href).toBe(link);
      expect(isLink(link)).toBe(true);
      expect(await decodeLink(link)).toEqual({ ...plainSetting, ...held, ...looked });
    };
    await fc.assert(fc.asyncProperty(puzzle, setting, survives), { seed: 7, numRuns: 150 });
  });

  test.each([256, 257, 1500])("with %i columns, on each side of where deflate takes over", async (width) => {
    const board = engine.generate({ generator: "terrain", width, height: 256 }).board();
    const opened = await decodeLink(await encodeLink({ board }));
    expect(Buffer.compare(opened.board.cells, board.cells)).toBe(0);
  });
});

describe("links are short", () => {
  const lengthOf = async (scene) =>
    (await encodeLink({ options: { algorithm: "astar", moves: "8" }, step: 1234, ...scene }, base)).length;

  const ofGrids = generators.filter(({ kind }) => kind !== "graph" && kind !== "tiles");
  test.each(ofGrids)("a 100×100 board from $name, edited or not", async ({ name: generator }) => {
    const board = engine.generate({ generator, width: 100, height: 100 }).board();
    const length = await lengthOf({ board });
    expect(length).toBeLessThan(2000);
    const recipe = { generator, width: 4096, height: 4096, seed: 2 ** 32 - 1, braid: 0.35 };
    expect(await lengthOf({ board, recipe })).toBeLessThan(200);
  });

  test("100×100 walls, each tossed for", async () => {
    const cells = Uint8Array.from(fc.sample(fc.noBias(fc.nat(1)), { seed: 1, numRuns: 10_000 }));
    const board = { kind: "maze", width: 100, height: 100, cells, start: [0, 0], goals: [[99, 99]] };
    expect(await lengthOf({ board })).toBeLessThan(2000);
  });

  test.skipIf(!hasData)("real hills", async () => {
    for (const name of listData("hill", ".txt")) {
      expect(await lengthOf({ board: engine.open(readData("hill", name)).board() })).toBeLessThan(2000);
    }
  });
});

describe("a link written by hand", () => {
  test("gives its text, options and setting", async () => {
    const fields =
      "algorithm=jps&moves=8&from=0,1&to=2%2C0&tieBreak=oldest&title=A%20%26%20B&step=3&mode=play";
    expect(await decodeLink(`${base}#kind=maze&text=S.#%0A..E&${fields}&overlays=numbers&utm=x`)).toEqual({
      text: "S.#\n..E",
      reading: { kind: "maze", from: [0, 1] },
      options: { algorithm: "jps", moves: "8", from: [0, 1], to: [2, 0], tieBreak: "oldest" },
      title: "A & B",
      step: 3,
      mode: "play",
      overlays: ["numbers"],
      extras: {},
    });
  });

  test("keeps a code's zeros, and tells a space from a corner", async () => {
    const text = 'deadends = [], target = "0202"';
    expect(await decodeLink(`#${new URLSearchParams({ text, from: "0001" })}`)).toMatchObject({
      text,
      options: { from: "0001" },
    });
    expect((await decodeLink(`#text=${encodeURI("+--+\n|  |")}`)).text).toBe("+--+\n|  |");
  });

  test("may name a generator and a race", async () => {
    const { puzzle, mode, extras } = await openLink(engine, "#generator=prim&size=9x7&seed=4&race=bfs,jps");
    expect(puzzle.text()).toBe(engine.generate({ generator: "prim", width: 9, height: 7, seed: 4 }).text());
    expect([mode, extras.race]).toEqual(["race", [{ algorithm: "bfs" }, { algorithm: "jps" }]]);
  });

  test.each([
    ["#text=SE&algorithm=magic", /algorithm should be one of bfs/],
    ["#text=SE&race=bfs,magic", /algorithm should be one of bfs/],
    ["#text=SE&step=-1", /step should be a whole number/],
    ["#text=SE&weight=heavy", /weight should be a number/],
    ["#generator=prim", /size should be like/],
    [base, /holds no puzzle/],
  ])("%s is refused", async (link, message) => {
    expect((await faultOf(link)).message).toMatch(message);
  });

  test("no puzzle's text passes for one", () => {
    for (const text of ["####\n#SE#", "#S.E#", 'beginWord = "text="', "# text=1\nS.E"])
      expect(isLink(text)).toBe(false);
  });
});

describe("a damaged link", async () => {
  const link = await encodeLink({ board: small, title: "Damage" });

  test("is called cut off, wherever the cut", async () => {
    for (let length = "#v1".length; length < link.length; length++)
      expect((await faultOf(link.slice(0, length))).code).toBe("cut-link");
  });

  test("is called altered, whichever character changed", async () => {
    for (let at = "#v1.".length; at < link.length; at++) {
      if (at === link.lastIndexOf(".")) continue;
      const altered = link.slice(0, at) + (link[at] === "a" ? "b" : "a") + link.slice(at + 1);
      expect((await faultOf(altered)).code).toBe("altered-link");
    }
  });

  test("opens if mail wrapped it or a sentence ended on it", async () => {
    const mailed = `${link.slice(0, 30)}\r\n ${link.slice(30, 50)}%0A${link.slice(50)}).\n`;
    expect((await decodeLink(mailed)).board).toEqual(small);
  });

  test("is told from one of a newer version", async () => {
    expect((await faultOf("#v2.anything")).code).toBe("newer-link");
  });

  test("is refused if it inflates past the limit, or past what it declared", async () => {
    const flood = Buffer.alloc(2 ** 25, " ");
    const grid = { kind: "maze", width: 300, height: 300 };
    for (const bomb of [
      forge(flood.toString()),
      forge([[grid, ["cells", 90_000]]], flood),
      forge([[grid, ["cells", 2 ** 31]]], "a"),
    ])
      expect((await faultOf(bomb)).code).toBe("too-large");
  });

  test.each([
    ["not JSON", "bad-link"],
    [null, "bad-link"],
    [[[7]], "bad-link"],
    [[[{ kind: "maze" }, ["cells", 4]]], "bad-link"],
    [[["prim", 9, 9], null, { title: 1 }], "bad-link"],
    [[["prim", 9, 9], { from: [1] }], "bad-link"],
    [[["prim", 1e9, 9]], "bad-option"],
    [[[{ kind: "maze", width: 2, height: 2, cells: [1, 1, 1, 1] }]], "bad-board"],
  ])("with a sound checksum over %j is refused", async (head, code) => {
    expect((await faultOf(forge(head))).code).toBe(code);
  });
});

test.each([
  [() => encodeLink(undefined), "scene must be an object"],
  [() => encodeLink("S.E"), "scene must be an object"],
  [() => encodeLink(small), "scene must be an object with a board or a recipe"],
  [() => encodeLink({ board: "S.E" }), "scene.board must be"],
  [() => encodeLink({ board: engine.open("S.E") }), "scene.board must be"],
  [() => encodeLink({ recipe: "caves" }), "scene.recipe must be"],
  [() => encodeLink({ board: small, title: 7 }), "its title should be a text"],
  [() => encodeLink({ board: small, options: { moves: 5 } }), "its moves should be one of"],
  [() => encodeLink({ board: small }, new URL(base)), "base must be a string"],
  [() => decodeLink(null), "link must be a string"],
  [() => openLink(engine, 7), "link must be a string"],
])("a wrong type is named: %s", async (call, message) => {
  await expect(call()).rejects.toMatchObject({
    name: "MazelabError",
    code: "bad-option",
    message: expect.stringContaining(message),
  });
});
