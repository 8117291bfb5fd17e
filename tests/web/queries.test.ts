import { describe, expect, test } from "vitest";
import { engine, errorOf } from "./support/engine.ts";

const text = "S..#..\n.#.#..\n...###\n.#...E";
const across = { from: [0, 0], to: [5, 3] };

function prepared(moves) {
  const puzzle = engine.open(text);
  puzzle.prepare({ moves });
  return puzzle;
}

describe("a prepared maze", () => {
  test.each([4, "8", "8-cut"])("gives the same result by either way into the module, moves %s", (moves) => {
    const puzzle = prepared(moves);
    const [first, second] = [1, 2].map(() => puzzle.solve({ ...across, moves }));
    expect(first).toMatchObject({ prepared: true, cost: engine.open(text).solve({ moves }).cost });
    expect(JSON.stringify(second)).toBe(JSON.stringify(first));
    expect(puzzle.solve({ from: [0, 0], to: [5, 0], moves })).toMatchObject({
      found: false,
      cost: null,
      path: [],
      expanded: 0,
    });
  });

  test("leaves each result whole after later queries, growth of the memory and disposal", () => {
    const puzzle = prepared(4);
    const expected = puzzle.solve(across).path;
    const kept = puzzle.solve(across);
    puzzle.solve({ from: [2, 0], to: [0, 3] });
    engine.open(`S${".".repeat(2_000_000)}E`).solve();
    expect(puzzle.solve(across).path).toEqual(expected);
    puzzle.dispose();
    expect(kept.path).toEqual(expected);
    expect(structuredClone(kept).path).toEqual(expected);
    expect(new Proxy(kept, {}).path).toBe(kept.path);
    expect(errorOf(() => puzzle.solve(across)).code).toBe("disposed");
  });

  test("still refuses bad queries, and heeds other options", () => {
    const puzzle = prepared(4);
    puzzle.solve(across);
    const codeOf = (options) => errorOf(() => puzzle.solve({ ...across, ...options })).code;
    expect([[1, 1], [6, 0], [-1, 0], [0.5, 0], [0], ["0", "0"]].map((from) => codeOf({ from }))).toEqual([
      "in-wall",
      "off-map",
      "off-map",
      "bad-option",
      "bad-option",
      "bad-option",
    ]);
    expect(codeOf({ moves: 6 })).toBe("bad-option");
    expect(puzzle.solve({ ...across, algorithm: "dfs" }).algorithm).toBe("dfs");
  });
});

describe("edit", () => {
  test("is seen by the next query of every sort", () => {
    const puzzle = prepared(4);
    const costs = () => [across, {}, { algorithm: "astar" }].map((options) => puzzle.solve(options).cost);
    expect(costs()).toEqual([8, 8, 8]);
    puzzle.edit([[3, 3, 0]]);
    expect(costs()).toEqual([null, null, null]);
    puzzle.edit([[3, 3, 5]]);
    expect(costs()).toEqual([12, 12, 12]);
    expect(puzzle.text()).toContain(".#.5.E");
    puzzle.edit([[3, 3, 1]]);
    expect(puzzle.solve()).toMatchObject({ cost: 8, algorithm: "jps" });
  });

  test("changes a hill", () => {
    const puzzle = engine.open("SabcdefghijklmnopqrstuvwxyE");
    expect(puzzle.solve()).toMatchObject({ part1: 26, part2: 25 });
    puzzle.edit([[1, 0, 2]]);
    expect(puzzle.solve()).toMatchObject({ part1: null, part2: null });
  });

  test.each([
    [[9, 0, 0], /\(9, 0\) is off the board/],
    [[1, 0, 10], /from 0 to 9/],
    [[0, 0, 0], /is a start or a goal/],
    [[1, 0], /each \[x, y, value\]/],
  ])("makes no change if %j is among them", (change, message) => {
    const puzzle = engine.open(text);
    expect(errorOf(() => puzzle.edit([[2, 0, 0], change])).message).toMatch(message);
    expect(puzzle.text().trim()).toBe(text);
  });

  test("is refused where there are no cells", () => {
    expect(errorOf(() => engine.open('deadends = [], target = "12"').edit([])).code).toBe("not-applicable");
  });
});

describe("solveMany", () => {
  const ends = [0, 0, 2, 0, 0, 0, 5, 0, 4, 3, 4, 3];

  test.each([() => engine.open(text), () => prepared(4)])("gives costs, and paths in a row", (open) => {
    expect(open().solveMany(ends)).toEqual({
      costs: Float64Array.of(2, Infinity, 0),
      states: Uint32Array.of(0, 1, 2, 22),
      offsets: Uint32Array.of(0, 3, 3, 4),
    });
    expect(open().solveMany(Int32Array.from(ends), { paths: false })).toMatchObject({
      costs: Float64Array.of(2, Infinity, 0),
      states: new Uint32Array(),
    });
  });

  test("names the query that it refuses", () => {
    const messageOf = (more) => errorOf(() => prepared(4).solveMany([...ends, ...more])).message;
    expect(messageOf([0, 0, 1, 1])).toBe("query 3: the goal (1, 1) is in a wall");
    expect(messageOf([0, Number.NaN, 1, 0])).toMatch(/^query 3: the start must be a pair of whole numbers/);
    expect(messageOf([0])).toMatch(/four numbers for each query/);
  });
});
