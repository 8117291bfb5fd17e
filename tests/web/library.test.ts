import { describe, expect, test } from "vitest";
import { engine, errorOf, solve } from "./support/engine.ts";

describe("solve", () => {
  test("gives the path from start to goal, and keeps it after the puzzle is gone", () => {
    const { found, cost, path, steps } = solve("S#E\n...");
    expect({ found, cost, steps }).toEqual({ found: true, cost: 4, steps: 4 });
    expect(JSON.stringify(path)).toBe("[[0,0],[0,1],[1,1],[2,1],[2,0]]");
  });

  test("tells no way from a way of no steps", () => {
    expect(solve("S#E")).toMatchObject({ found: false, cost: null, path: [] });
    expect(solve("S#E", { to: [0, 0] })).toMatchObject({ found: true, cost: 0, path: [[0, 0]] });
  });

  test("takes the nearest of several goals, by cost", () => {
    expect(solve("E9S...E").path.at(-1)).toEqual([6, 0]);
  });

  test("prices a diagonal at √2 times the cell entered, exactly", () => {
    expect(solve("S9\n93", { moves: 8, to: [1, 1] }).cost).toBe(3 * Math.SQRT2);
  });

  test("reads a Moving AI map, where S and G are ground", () => {
    const map = "type octile\r\nheight 2\r\nwidth 3\r\nmap\r\nS@G\r\n...\r\n";
    expect(solve(map, { from: [0, 0], to: [2, 0], moves: "8" }).cost).toBe(4);
  });

  test("says when a path may not be the best", () => {
    expect(solve("S99E\n....", { algorithm: "bfs" })).toMatchObject({ cost: 19, exact: false });
    expect(solve("S..E", { algorithm: "bfs" }).exact).toBe(true);
    expect(solve("S..E", { moves: 8, heuristic: "manhattan" }).caveat).toMatch(/overestimates/);
    const spent = solve("S....E", { algorithm: "idastar", budget: 3 });
    expect(spent).toMatchObject({ found: false, outOfBudget: true, exact: false, expanded: 3 });
  });

  test("shows what can be reached when there is no way", () => {
    const { reachable, states } = engine.open("S.#.\n..#E").nearestMiss();
    expect([...reachable]).toEqual([1, 1, 0, 0, 1, 1, 0, 0]);
    expect(states.at(-1)).toBe(5);
  });

  test("counts shortest paths and measures distances", () => {
    const puzzle = engine.open("S..#\n..E.");
    expect(puzzle.shortestPaths()).toEqual({ count: 3, passes: Uint8Array.of(1, 1, 1, 0, 1, 1, 1, 0) });
    expect([...puzzle.distances()]).toEqual([0, 1, 2, Infinity, 1, 2, 3, 4]);
  });

  test("a board and its text open as the same puzzle", () => {
    const text = "S.3#\n#..E\n";
    expect(engine.open(engine.open(text).board()).text()).toBe(text);
  });
});

describe("bad input", () => {
  test.each([
    ["", {}, "empty", 1, 1],
    ["S...\n..\n...E", {}, "ragged", 2, 3],
    ["Sabc\nab\nabcE", {}, "ragged", 2, 3],
    ["\nS..\n.é.\n..E", {}, "unknown-character", 3, 2],
    ["...\n..E", {}, "no-start", 1, 1],
    ["S..\n.SE", {}, "two-starts", 2, 2],
    ["S..\n.#E", { from: [1, 1] }, "in-wall", 2, 2],
    ["S..\n.#E", { from: [7, 0] }, "off-map", 1, 3],
    ["type octile\nheight 5000\nwidth 5000\nmap\n..", {}, "too-large", 2, 1],
  ])("%j %j is refused with its place", (text, options, code, line, column) => {
    expect(errorOf(() => solve(text, options))).toMatchObject({ code, line, column });
    expect(solve("S.E").cost).toBe(2);
  });

  test("a grid one row over the limit is refused at that row", () => {
    const text = `${".".repeat(4096)}\n`.repeat(4097);
    expect(errorOf(() => engine.open(text))).toMatchObject({ code: "too-large", line: 4097 });
  });

  test.each([
    [{ algorithm: "quick" }, /unknown algorithm "quick": choose from bfs/],
    [{ moves: 6 }, /choose from 4, 8, 8-cut/],
    [{ from: [0.5, 0] }, /pair of whole numbers/],
    [{ algorithm: "bfs", heuristic: "octile" }, /bfs takes no heuristic/],
    [{ weight: Number.NaN }, /weight must be a number/],
  ])("option %j is refused with the reason", (options, message) => {
    expect(errorOf(() => solve("S.E", options)).message).toMatch(message);
  });

  test("what is no puzzle, or no longer one, is refused", () => {
    for (const source of [undefined, null, 7, {}])
      expect(errorOf(() => engine.open(source)).code).toBe("bad-board");
    const puzzle = engine.open("S.E");
    puzzle.dispose();
    puzzle.dispose();
    expect(errorOf(() => puzzle.solve()).code).toBe("disposed");
  });
});

test("10,000 puzzles opened in turn, and as many refused, leak nothing", () => {
  const round = () => {
    solve("S.2.\n.#..\n...E", { moves: 8 });
    errorOf(() => solve("S..\n.SE"));
  };
  round();
  const before = engine.memory();
  for (let count = 0; count < 10_000; count++) round();
  expect(engine.memory()).toEqual(before);
});
