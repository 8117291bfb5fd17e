import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mazelab } from "./support/cli.ts";
import { hasData, readData } from "./support/data.ts";
import { engine, errorOf, solve } from "./support/engine.ts";
import { methods, plainSearch } from "./support/plain-search.ts";

const locks = fc
  .record({ wheels: fc.integer({ min: 1, max: 4 }), symbols: fc.integer({ min: 2, max: 10 }) })
  .chain(({ wheels, symbols }) => {
    const digits = fc.array(fc.nat(symbols - 1), { minLength: wheels, maxLength: wheels });
    const code = digits.map((some) => some.join(""));
    const deadends = fc.uniqueArray(code, {
      maxLength: Math.min(200, (symbols ** wheels) >> 1),
      size: "max",
    });
    return fc.record({
      kind: fc.constant("lock"),
      symbols: fc.constant(symbols),
      start: code,
      target: code,
      deadends,
    });
  });

const turnsFrom = (code, { symbols, deadends }) =>
  [...code]
    .flatMap((symbol, at) =>
      [1, symbols - 1].map((turn) => code.slice(0, at) + ((+symbol + turn) % symbols) + code.slice(at + 1)),
    )
    .filter((next) => !deadends.includes(next));

test("every algorithm agrees with a plain search on strings", () => {
  const agrees = (board) => {
    const { moves, ways } = board.deadends.includes(board.start)
      ? { moves: -1, ways: 0 }
      : plainSearch(board.start, board.target, (code) => turnsFrom(code, board));
    const puzzle = engine.open(board);
    expect(puzzle.shortestPaths().count).toBe(ways);
    const neighbours = puzzle.names(puzzle.neighbours(Number.parseInt(board.target, board.symbols)));
    const turns = board.deadends.includes(board.target) ? [] : turnsFrom(board.target, board);
    expect(new Set(neighbours)).toEqual(new Set(turns));
    for (const { exact, ...options } of methods) {
      const { found, cost, path, leetcode, trace, expanded } = puzzle.trace(options);
      expect([found, leetcode, trace.order.length]).toEqual([moves >= 0, moves, expanded]);
      expect(puzzle.solve(options).path).toEqual(path);
      if (!found) continue;
      if (exact) expect(cost).toBe(moves);
      expect([path[0], path.at(-1), path.length]).toEqual([board.start, board.target, cost + 1]);
      expect(path.slice(1).every((code, at) => turnsFrom(path[at], board).includes(code))).toBe(true);
    }
    puzzle.dispose();
  };
  fc.assert(fc.property(locks, agrees), { seed: 752, numRuns: 80 });
});

test("a lock's text reads back as the same board", () => {
  const readsBack = (board) => {
    expect(engine.open(engine.open(board).text()).board()).toEqual(board);
  };
  fc.assert(fc.property(locks, readsBack), { seed: 1, numRuns: 50 });
});

test.skipIf(!hasData)("every real case", () => {
  const cases = JSON.parse(readData("lock", "cases.json"));
  expect(cases.length).toBe(7);
  for (const { deadends, target, turns } of cases) {
    const result = solve(`deadends = ${JSON.stringify(deadends)}, target = "${target}"`);
    expect(result).toMatchObject({ leetcode: turns, cost: turns < 0 ? null : turns });
  }
});

test.each([
  'deadends = ["0010","0100"], target = "0110"',
  'Example 1:\n\nInput: deadends = ["0010","0100"], target = "0110"\nOutput: 4\nExplanation: it\'s "far" [sic]',
  'Input\ndeadends =\n["0010","0100"]\ntarget =\n"0110"\nOutput\n4\nExpected\n4',
  '["0010","0100"]\r\n"0110"\r\n',
  '["0010","0100"]\r"0110"\r',
  "[0010, 0100]\n0110",
  "target = '0110'\ndead_ends = [\n  \"0010\",  # first\n  '0100',\n]",
  'Solution().openLock(["0010", "0100"], "0110")',
  'print(s.openLock(deadends=("0010", "0100"), target="0110"))',
  'vector<string> deadends = {"0010", "0100"};\nstring target = "0110";',
  'String[] deadends = new String[]{"0010", "0100"};\nString target = "0110";',
  '{"deadends": ["0010", "0100"], "target": "0110"}',
  "```\ndeadends\u00a0= [“0010”,”0100”], target = “0110”\n```",
])("reads %j", (text) => {
  const board = { kind: "lock", symbols: 10, start: "0000", target: "0110", deadends: ["0010", "0100"] };
  expect(engine.open(text).board()).toEqual(board);
});

test.each([
  ['deadends = ["0010","010"], target = "0110"', "unequal-length", 1, 21],
  ['deadends = [],\ntarget = "01x0"', "bad-symbol", 2, 13],
  ['target = "0160", symbols = 6', "bad-symbol", 1, 13],
  ['target = "01", symbols = 11', "bad-symbol", 1, 26],
  ['deadends = [], target = "01234567"', "too-large", 1, 26],
  ['deadends = [], target = ""', "bad-code", 1, 26],
  ['deadends = ["0010", target = "0110"', "syntax", 1, 12],
  ['deadends = ["0010], target = 0110', "syntax", 1, 13],
  ['deadends = "0010", target = "0110"', "syntax", 1, 13],
  ['deadends = ["0010"]', "no-goal", 1, 20],
])("refuses %j", (text, code, line, column) => {
  expect(errorOf(() => engine.open(text))).toMatchObject({ code, line, column });
});

describe("queries", () => {
  const puzzle = engine.open('deadends = ["000"], target = "123", start = "111", symbols = 5');

  test("states are codes in the base of the symbols, and ends are codes", () => {
    const { path, states } = puzzle.solve({ from: "444", to: "440" });
    expect([path, [...states]]).toEqual([
      ["444", "440"],
      [124, 120],
    ]);
    expect(puzzle.solve({ to: "111" })).toMatchObject({ cost: 0, leetcode: 0, path: ["111"] });
    expect(errorOf(() => puzzle.solve({ to: [1, 2] })).message).toBe("the target must be given as text");
  });

  test("a dead start or target is no way, and no error", () => {
    expect(puzzle.solve({ to: "000" })).toMatchObject({ leetcode: -1, obstacle: "the target is a dead end" });
    expect(puzzle.solve({ from: "000", to: "000" })).toMatchObject({ found: false, leetcode: -1 });
    expect(puzzle.distances({ from: "000" }).some(Number.isFinite)).toBe(false);
    expect(puzzle.nearestMiss({ from: "000" }).states.length).toBe(0);
  });

  test.each([{ moves: "8" }, { heuristic: "octile" }, { algorithm: "jps" }])("refuses %j", (options) => {
    expect(errorOf(() => puzzle.solve(options)).code).toBe("not-applicable");
  });
});

test("the command prints the turns, and LeetCode's -1", () => {
  expect(mazelab(["solve", "-", "--to", "0009"], '[]\n"0202"').stdout).toMatch(/1 turn\.[^]*0000 → 0009/);
  expect(mazelab(["solve", "-"], '["0000"]\n"0202"')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("(-1)"),
  });
});
