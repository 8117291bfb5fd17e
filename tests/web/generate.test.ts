import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { generators } from "../../web/engine/index.ts";
import { mazelab } from "./support/cli.ts";
import { engine, errorOf } from "./support/engine.ts";

function generated(options, read) {
  const puzzle = engine.generate({ width: 41, height: 31, ...options });
  try {
    return read(puzzle);
  } finally {
    puzzle.dispose();
  }
}

const textOf = (options) => generated(options, (puzzle) => puzzle.text());

function shapeOf(options) {
  return generated(options, (puzzle) => {
    const { cells, width } = puzzle.board();
    const exits = [...cells.keys()]
      .filter((cell) => cells[cell])
      .map((cell) => [-1, 1, -width, width].filter((step) => cells[cell + step]).length);
    return {
      unreached: exits.length - puzzle.distances().filter(Number.isFinite).length,
      loops: exits.reduce((sum, count) => sum + count) / 2 - exits.length + 1,
      deadEnds: exits.filter((count) => count === 1).length,
    };
  });
}

describe("generators", () => {
  test("the exported list is the engine's", () => {
    const { message } = errorOf(() => textOf({ generator: "unknown" }));
    expect(message).toContain(generators.map(({ name }) => name).join(", "));
  });

  const ofGrids = generators.filter(({ kind }) => kind !== "graph" && kind !== "tiles");
  test.each(ofGrids)("$name makes a $kind of the size asked for, which reads back", ({ name, kind }) => {
    const text = textOf({ generator: name, width: 40, height: 23, seed: 7 });
    const puzzle = engine.open(text);
    expect(puzzle.board()).toMatchObject({ kind, width: 40, height: 23 });
    expect(puzzle.solve().found).toBe(true);
    expect(textOf({ generator: name, width: 40, height: 23, seed: 8 })).not.toBe(text);
    puzzle.dispose();
  });

  // Links hold only these options. The native tests check the same file.
  const pins = readFileSync("tests/fixtures/generated.txt", "utf8").trim().split("\n");
  test.each(pins)("makes what it always has: %s", (pin) => {
    const [generator, ...numbers] = pin.split(" ");
    const [width, height, seed, braid, pinned] = numbers.map(Number);
    const bytes = Buffer.from(textOf({ generator, width, height, seed, braid }));
    expect(bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 16777619) >>> 0, 2166136261)).toBe(pinned);
  });

  test.each(["backtracker", "prim", "kruskal", "wilson", "division"])(
    "%s is a perfect maze until it is braided",
    (generator) => {
      for (const [width, height] of [
        [41, 31],
        [40, 30],
      ]) {
        const [plain, half, full] = [0, 0.5, 1].map((braid) => shapeOf({ generator, width, height, braid }));
        expect(plain).toMatchObject({ unreached: 0, loops: 0 });
        expect(half.loops).toBeGreaterThan(0);
        expect(full.loops).toBeGreaterThan(half.loops);
        expect(full.deadEnds).toBe(0);
      }
    },
  );

  test.each(["rooms", "caves"])("all of the floor of %s can be reached", (generator) => {
    for (let seed = 0; seed < 20; seed++) expect(shapeOf({ generator, seed }).unreached).toBe(0);
  });

  test("the way up a hill winds", () => {
    for (let seed = 0; seed < 20; seed++) {
      generated({ generator: "hill", width: 120, height: 80, seed }, (puzzle) => {
        const { start, goals } = puzzle.board();
        const straight = Math.abs(start[0] - goals[0][0]) + Math.abs(start[1] - goals[0][1]);
        expect(puzzle.solve().part1).toBeGreaterThan(2.5 * straight);
      });
    }
  });

  test("terrain has every cost, and a rat's maze has cheese", () => {
    expect(new Set(textOf({ generator: "terrain", width: 80, height: 60 }))).toEqual(
      new Set("#.23456789SE\n"),
    );
    expect(textOf({ generator: "rat" }).match(/C/g)).toHaveLength(10);
  });

  test("even in a vast maze, a rat's best run ends at the exit", () => {
    for (let seed = 0; seed < 5; seed++) {
      const options = { generator: "rat", width: 4096, height: 15, seed };
      expect(generated(options, (puzzle) => puzzle.solve().found)).toBe(true);
    }
  });

  test.each([
    [{ generator: undefined }, "bad-option", /generator/],
    [{ width: 4097 }, "bad-option", /width.*4096/],
    [{ height: 0 }, "bad-option", /height/],
    [{ seed: 1.5 }, "bad-option", /seed/],
    [{ seed: -1 }, "bad-option", /seed/],
    [{ braid: 2 }, "bad-option", /braid/],
    [{ generator: "hill", width: 5, height: 5 }, "too-small", /at least 26 cells/],
  ])("refuses %j", (options, code, message) => {
    const error = errorOf(() => textOf({ generator: "prim", ...options }));
    expect(error.code).toBe(code);
    expect(error.message).toMatch(message);
  });
});

describe("mazelab generate", () => {
  test("prints the library's puzzle", () => {
    const { stdout, status } = mazelab("generate wilson --size 21x11 --seed 5 --braid 0.5".split(" "));
    expect(stdout).toBe(textOf({ generator: "wilson", width: 21, height: 11, seed: 5, braid: 0.5 }));
    expect(status).toBe(0);
  });

  test.each(["prim", "prim --size 21", "primm --size 9x9"])("refuses %s in one line", (line) => {
    const { stdout, stderr, status } = mazelab(["generate", ...line.split(" ")]);
    expect([stdout, status]).toEqual(["", 2]);
    expect(stderr).toMatch(/^mazelab: .*\n$/);
  });
});
