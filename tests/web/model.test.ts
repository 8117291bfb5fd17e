import { afterEach, describe, expect, test, vi } from "vitest";
import coreBinary from "#module/core.mjs";
import { traceOf, viewOf } from "../../web/engine/derive-trace.ts";
import { Engine } from "../../web/engine/engine.ts";
import { encodeLink, events, labelAt, openLink } from "../../web/engine/index.ts";
import { compile } from "../../web/engine/compile.ts";
import { instantiate } from "../../web/engine/instantiate.ts";
import { moduleForSource } from "../../web/engine/jobs/needs.ts";
import { Performer } from "../../web/engine/jobs/perform.ts";
import { wayOfStep } from "../../web/engine/trace.ts";
import { defaultPalette } from "../../web/render/palette.ts";
import { distanceLayer, progressLayer } from "../../web/render/search-layers.ts";
import { engine, errorOf } from "./support/engine.ts";

afterEach(() => vi.restoreAllMocks());

describe("keys and doors", () => {
  const corridor = "a.@.Ab\n";

  test.each([
    ['grid = ["@.a..","###.#","b.A.B"]', 8],
    ['Input: grid = ["@..aA","..B#.","....b"]\nOutput: 6', 6],
    ['["@Aa"]', null],
    [corridor, 7],
    ["a@A!", 4],
    ["@....#\n..#...\n..#...\n#....#\nAa##Ab\n", 11],
  ])("%j takes %j steps", (text, cost) => {
    const puzzle = engine.open(text);
    expect(puzzle.solve().cost).toBe(cost);
    expect(engine.open(puzzle.text()).board()).toEqual(puzzle.board());
  });

  test("a trace has each place once, and each of its states", () => {
    const { trace, states } = engine.open(corridor).trace({ algorithm: "bfs" });
    expect(trace.reachedAt).toHaveLength(6);
    expect(labelAt(trace, 2, trace.order.length).g).toBe(0);
    expect(trace.byState.places.filter((place) => place === 2)).toHaveLength(2);
    expect(wayOfStep(trace, trace.order.length)).toEqual([...states]);
    expect(trace.log.events.filter((event) => event === events.expand)).toHaveLength(trace.order.length);
  });

  test("Play and Check know what is held", () => {
    const puzzle = engine.open(corridor);
    const along = (...columns) => columns.map((x) => [x, 0]);
    expect(puzzle.referee(along(2, 3, 4)).fault).toEqual({ step: 2, reason: "the door A needs the key a" });
    expect(puzzle.referee(along(2, 1, 0), { hint: true })).toMatchObject({
      moves: ["west", "west"],
      holding: "key a",
      hint: [1, 0],
    });
    expect([puzzle.check("LLRRRRR").verdict, puzzle.check("RRR").verdict]).toEqual(["right", "illegal"]);
  });

  test("a link keeps them", async () => {
    const { puzzle } = await openLink(engine, await encodeLink({ board: engine.open(corridor).board() }));
    expect(puzzle.text()).toBe(corridor);
  });
});

test("a short search of a large lock holds only what it touched, and reads as the full arrays do", () => {
  using puzzle = engine.open('deadends = ["0000010"], target = "0000120"');
  const recording = puzzle.record({}, () => {});
  const [view, trace] = [viewOf(recording), traceOf(recording)];
  expect(Object.keys(view.reachedAt).length).toBeLessThan(200);
  for (const place of [...recording.log.states, 5_555_555]) {
    for (const step of [0, 2, trace.order.length])
      expect(labelAt(view, place, step)).toEqual(labelAt(trace, place, step));
  }
});

test("a short search of a large maze is painted as its full arrays are", () => {
  using puzzle = engine.open(`${".".repeat(1024)}\n`.repeat(512));
  const recording = puzzle.record({ algorithm: "bidirectional", from: [3, 3], to: [12, 6] }, () => {});
  const [view, trace] = [viewOf(recording), traceOf(recording)];
  expect(ArrayBuffer.isView(view.reachedAt)).toBe(false);
  const painted = (layer, first) => {
    const states = Uint32Array.from(
      { length: 400 },
      (_, at) => Math.floor(at / 20) * 1024 + first + (at % 20),
    );
    const pixels = new Int32Array(states.length);
    layer.tint({ states, pixels, palette: defaultPalette(false) });
    return pixels;
  };
  for (const layerOf of [(some) => progressLayer(some, 40), (some) => distanceLayer(some, 40, 1024, 12)]) {
    for (const first of [0, 5]) expect(painted(layerOf(view), first)).toEqual(painted(layerOf(trace), first));
    expect(new Set(painted(layerOf(view), 0)).size).toBeGreaterThan(4);
  }
});

describe("the core module", async () => {
  const core = new Engine(await instantiate(await compile(coreBinary)));

  test.each([
    "S.#\n..E",
    "\n    S.3\n    1#E\n  ",
    "S1\n2E",
    "SE",
    "Sbc\nazE",
    "Sxo\nooE",
    "S.\nE",
    "SS\n.E",
    "S0E",
    "S0E\n101",
    "S11\n11E",
    "S.#\n ..E",
    "S.#\n\n..E",
    "S.#\r\n..E",
    "S.#\n..E\n...",
    "#####\n#S.E#\n#####",
    "@.a",
    "S.C\n..E",
  ])("gives what the whole one does for %j", async (source) => {
    const outcome = (performer) => performer.perform("read", { source }).catch(({ message }) => message);
    const split = new Performer(async (name) => (name === "core" ? core : engine));
    expect(await outcome(split)).toEqual(await outcome(new Performer(engine)));
  });

  test("serves a plain maze or hill, and no other", () => {
    const modules = ["S.#\n..E", "Sbc\nazE", "@.a", "S.C\n..E"].map((text) =>
      moduleForSource(engine.open(text).board()),
    );
    expect(modules).toEqual(["core", "core", "whole", "whole"]);
  });
});

test("jobs on one board open it once", async () => {
  const load = vi.spyOn(engine, "load");
  const performer = new Performer(engine);
  const [board, other] = ["S.E", "S..E"].map((text) => engine.open(text).board());
  const costs = [];
  for (const asked of [board, board, other])
    costs.push((await performer.perform("solve", { board: asked, options: {} })).best);
  expect([costs, load.mock.calls.length]).toEqual([[2, 2, 3], 2]);
});

test.each([
  [[{ move: 8 }], '"move": the nearest is "moves"'],
  [[{ start: [0, 0] }], '"start": the nearest is "from"'],
  [[{ algoritm: "bfs" }], '"algoritm": the nearest is "algorithm"'],
  [
    [
      [0, 0],
      [1, 1],
    ],
    "solve({ from, to })",
  ],
])("solve(...%j) warns once", (given, warning) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const puzzle = engine.open("S.\n.E");
  expect([puzzle.solve(...given).cost, puzzle.solve(...given).cost]).toEqual([2, 2]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining(warning)]]);
});

test("`using` disposes of a puzzle", () => {
  const before = engine.memory().used;
  {
    using puzzle = engine.generate({ generator: "caves", width: 300, height: 300 });
    expect(puzzle.solve().found).toBe(true);
    expect(engine.memory().used).toBeGreaterThan(before + 90_000);
  }
  expect(engine.memory().used).toBeLessThan(before + 9000);
});

test("a ladder's earlier result keeps its names", () => {
  const puzzle = engine.open('beginWord = "hit", endWord = "cog", wordList = ["hot","cot","cog"]');
  const results = [puzzle.solve(), puzzle.solve({ from: "hat" }), puzzle.solve({ from: "cut" })];
  expect(results.map(({ states }) => puzzle.names(states)[0])).toEqual(["hit", "hat", "cut"]);
});

test("a search from each start takes a budget", () => {
  const hill = engine.generate({ generator: "hill", width: 40, height: 30 });
  const { expanded, cost } = hill.solve({ strategy: "each-start" });
  expect(hill.solve({ strategy: "each-start", budget: expanded - 1 }).outOfBudget).toBe(true);
  expect(hill.solve({ strategy: "each-start", budget: 1e10 }).cost).toBe(cost);
});

test("a rat's maze is no search", () => {
  const rat = engine.open("S.C\n..E");
  expect(errorOf(() => rat.solve({ algorithm: "nonsense" })).code).toBe("bad-option");
  expect(errorOf(() => rat.trace()).message).toContain("is a game");
});
