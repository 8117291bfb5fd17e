import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check } from "./support/check.ts";
import { hasData, readData } from "./support/data.ts";
import { engine, errorOf, solve } from "./support/engine.ts";

const heuristics = ["misplaced", "manhattan", "linear-conflict", "pattern-database"];
const inOrder = (cells) => Array.from({ length: cells }, (_, cell) => cell);
const tilesIn = (name) => name.match(/\d+/g).map(Number);

function slidesFrom(tiles, width) {
  const blank = tiles.indexOf(0);
  const across = [blank % width > 0 && blank - 1, (blank + 1) % width > 0 && blank + 1];
  return [blank - width, blank + width, ...across]
    .filter((cell) => tiles[cell] !== undefined)
    .map((cell) => tiles.with(blank, tiles[cell]).with(cell, 0));
}

/** The fewest slides from the target to each position, as far as `farthest`. */
function plainDistances({ target, width }, farthest = Infinity) {
  const distances = new Map([[String(target), 0]]);
  for (const [name, distance] of distances) {
    if (distance === farthest) break;
    for (const next of slidesFrom(tilesIn(name), width).map(String))
      if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

function expectTruePath({ path }, { tiles, target, width }) {
  const positions = path.map(tilesIn);
  expect([positions[0], positions.at(-1)]).toEqual([tiles, target]);
  positions.slice(1).forEach((next, step) => expect(slidesFrom(positions[step], width)).toContainEqual(next));
}

const permutations = (cells) => fc.shuffledSubarray(inOrder(cells), { minLength: cells });

describe("against a plain breadth-first search", () => {
  test.each([
    [2, 2],
    [3, 2],
    [2, 3],
  ])("any position and target of %d×%d, by every exact method", (width, height) => {
    const methods = [
      {},
      ...["bfs", "dijkstra", "bidirectional"].map((algorithm) => ({ algorithm })),
      ...heuristics.flatMap((heuristic) =>
        ["astar", "idastar"].map((algorithm) => ({ algorithm, heuristic })),
      ),
    ];
    const property = fc.property(
      permutations(width * height),
      permutations(width * height),
      (tiles, target) => {
        const board = { kind: "tiles", width, height, tiles, target };
        const best = plainDistances(board).get(String(tiles)) ?? null;
        using puzzle = engine.open(board);
        for (const method of methods) {
          const result = puzzle.solve(method);
          expect(result).toMatchObject({ cost: best, exact: true });
          if (result.found) expectTruePath(result, board);
          else expect(result).toMatchObject({ expanded: 0, obstacle: expect.stringMatching(/parity/) });
        }
        using again = engine.open(puzzle.text());
        expect(again.board()).toEqual(board);
      },
    );
    fc.assert(property, { seed: 20, numRuns: 25 });
  });

  test.each([
    [3, 3, heuristics],
    [4, 2, heuristics],
    [3, 4, heuristics.slice(0, 3)],
    [4, 4, heuristics.slice(0, 3)],
  ])("positions near any target of %d×%d, and those with two tiles swapped", (width, height, used) => {
    for (const target of fc.sample(permutations(width * height), { seed: 20, numRuns: 4 })) {
      const near = [...plainDistances({ target, width }, 11)];
      for (const [name, best] of [near.at(-1), near[near.length >> 1], near[0]]) {
        const board = { kind: "tiles", width, height, tiles: tilesIn(name), target };
        for (const heuristic of used) {
          const result = solve(board, { heuristic });
          expect(result.cost).toBe(best);
          expectTruePath(result, board);
        }
        const tiles = board.tiles.map((tile) => (tile === 1 || tile === 2 ? 3 - tile : tile));
        expect(solve({ ...board, tiles })).toMatchObject({ found: false, expanded: 0 });
      }
    }
  });
});

test("on the hardest 8-puzzle, each heuristic expands fewer positions than the one before", () => {
  const results = heuristics.map((heuristic) => solve("8 6 7\n2 5 4\n3 0 1", { heuristic }));
  expect(results.map(({ cost }) => cost)).toEqual([31, 31, 31, 31]);
  const expanded = results.map((result) => result.expanded);
  expect(expanded).toEqual(expanded.toSorted((one, other) => other - one));
});

test("a watched IDA* takes the same steps as an unwatched one", () => {
  using puzzle = engine.open("tiles = [[5,1,7,3],[9,2,11,4],[13,6,15,8],[0,14,12,10]]");
  const { trace, path, expanded } = puzzle.trace();
  expect(puzzle.solve()).toMatchObject({ algorithm: "idastar", path, expanded: trace.order.length });
  expect(puzzle.solve({ algorithm: "idastar", budget: expanded - 1 }).outOfBudget).toBe(true);
});

test.skipIf(!hasData)("easy ones of Korf's hundred have their published lengths", { timeout: 60_000 }, () => {
  const instances = JSON.parse(readData("problems", "korf100.json"));
  for (const { tiles, moves } of [12, 42, 55, 79].map((number) => instances[number - 1]))
    expect(solve(`tiles = [${tiles}]\ntarget = [${inOrder(16)}]`)).toMatchObject({
      cost: moves,
      exact: true,
    });
});

describe("reading", () => {
  const boardOf = (source, options = {}) => {
    using puzzle = engine.open(source, options);
    return puzzle.board();
  };

  test.each([
    "[[1,2,3],[4,0,6],[7,5,8]]",
    "1 2 3\r\n4 _ 6\r\n7 5 8\r\n",
    "123\n406\n758",
    "123406758",
    "1 2 3/4 0 6/7 5 8",
    "1,2,3\n4,0,6\n7,5,8",
    "+---+---+---+\n| 1 | 2 | 3 |\n| 4 | * | 6 |\n| 7 | 5 | 8 |\n+---+---+---+",
    "initial_state = (1, 2, 3, 4, 0, 6, 7, 5, 8)",
    "puzzle = [\n  [1, 2, 3],\n  [4, 9, 6],\n  [7, 5, 8],\n]",
    "3\n 1  2  3\n 4  0  6\n 7  5  8",
    "Goal:\n1 2 3\n4 5 6\n7 8 0\n\nStart:\n1 2 3\n4 0 6\n7 5 8",
    '{"tiles": [1,2,3,4,0,6,7,5,8], "target": [1,2,3,4,5,6,7,8,0]}',
  ])("%j", (source) => {
    expect(boardOf(source)).toEqual({
      kind: "tiles",
      width: 3,
      height: 3,
      tiles: [1, 2, 3, 4, 0, 6, 7, 5, 8],
      target: [1, 2, 3, 4, 5, 6, 7, 8, 0],
    });
  });

  test.each([
    ["Example 1:\n\nInput: board = [[1,2,3],[4,0,5]]\nOutput: 1\nExplanation: Swap the 0 and the 5.", 1],
    ["board = [[1,2,3],[5,4,0]]", -1],
    ["[[4,1,2],[5,0,3]]", 5],
  ])("LeetCode's %j gives %d, whatever the algorithm", (source, leetcode) => {
    expect(solve(source, { algorithm: "dfs" }).leetcode).toBe(leetcode);
  });

  test("a bare matrix can still be a maze, and a maze that is called tiles stays one", () => {
    using puzzle = engine.open("1 2 3\n4 0 6\n7 5 8");
    expect(boardOf("1 2 3\n4 0 6\n7 5 8", puzzle.reading.alternatives[0].options).kind).toBe("maze");
    expect(boardOf("tiles = [[0,0,1],[1,0,3],[2,0,0]]").kind).toBe("maze");
  });

  test.each([
    ["tiles = [[1,2,3],[4,0,4]]", "bad-tile", 23],
    ["tiles = [[1,2,3],[4,0],[5,6,7]]", "ragged", 19],
    [`tiles = [${inOrder(25)}]`, "too-large", 10],
    ["tiles = [[1,2],[0,3]], target = [[1,2,3],[4,5,0]]", "unequal-length", 35],
  ])("%s is refused as %s", (source, code, column) => {
    expect(errorOf(() => boardOf(source))).toMatchObject({ code, line: 1, column });
  });
});

describe("Check", () => {
  const puzzle = "tiles = [[1,2,3],[4,0,6],[7,5,8]]";

  test.each([
    ["2", "right"],
    ["DR", "right"],
    ["['Up', 'Left']", "right"],
    ["down, up, down, right", "longer"],
    ["[[[1,2,3],[4,0,6],[7,5,8]], [[1,2,3],[4,5,6],[7,0,8]], [[1,2,3],[4,5,6],[7,8,0]]]", "right"],
    ["1 2 3\n4 0 6\n7 5 8\n\n1 2 3\n4 5 6\n7 0 8\n\n1 2 3\n4 5 6\n7 8 0\n\nMoves: 2", "right"],
    ["123406758 -> 123456708 -> 123456780", "right"],
    ["123406758 -> 123486750 -> 123456780", "illegal"],
  ])("%j is %s", (answer, verdict) => expect(check(puzzle, answer).verdict).toBe(verdict));

  test("a count of the wrong parity is impossible", () => {
    expect(check(puzzle, 5).detail).toMatch(/chessboard/);
  });

  test.each([
    ["row-ends-joined", "tiles = [[1,2,0],[3,4,5]]", 3],
    ["negative-index", "tiles = [[1,2,3],[0,5,4]]", 1],
    ["other-target", "tiles = [[1,0,2],[3,4,5]]", 1],
  ])("names the mistake %s, with a small test for it", (id, source, answer) => {
    const { causes, possibleCauses } = check(source, answer);
    expect([...causes, ...possibleCauses].find((cause) => cause.id === id)?.test).toBeDefined();
  });

  test("a wrong number for a 15-puzzle is judged without running out of states", () => {
    expect(check("tiles = [[5,1,7,3],[9,2,11,4],[13,6,15,8],[0,14,12,10]]", 99).verdict).toBe("too-high");
  });
});

test("a shuffle can be solved, and is not solved yet", () => {
  for (const seed of inOrder(12)) {
    using puzzle = engine.generate({ generator: "shuffle", width: 2 + (seed % 2), height: 2, seed });
    expect(puzzle.solve().cost).toBeGreaterThan(0);
  }
});
