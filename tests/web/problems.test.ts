import { describe, expect, test } from "vitest";
import { encodeLink, openLink } from "../../web/engine/index.ts";
import { Performer } from "../../web/engine/jobs/perform.ts";
import { hasData, readData } from "./support/data.ts";
import { engine, errorOf } from "./support/engine.ts";

const digits = "211111111111\n919999999991\n999999999991\n999999999991\n999999999991\n";
const twoWays = "#######\n#....E#\n#.###.#\n#.....#\n#.#####\n#S#####\n#######\n";
const points = "1,0\n1,1\n1,2\n1,3\n1,4\n3,6\n3,5\n3,4\n3,3\n3,2\n5,1\n5,2\n6,4\n3,1\n3,0\n0,6\n";
const valley = "#.###\n#.<.#\n###.#\n";
const twoBreaks = "grid = [[0,1,0,0,1,0],[0,0,0,1,1,0]], k = 1";

// The id, an input, its answers, and whether the text alone shows the problem.
const inputs = [
  ["aoc-2016-24", "########\n#1..0.2#\n########\n", [7, 10], true],
  ["aoc-2019-18", "#########\n#b.a@.Bc#\n#########\n", [9], false],
  ["aoc-2021-15", "19\n11\n", [2, 86], false],
  ["aoc-2022-12", "SabcdefghijklmnopqrstuvwxyE\n", [26, 25], false],
  ["aoc-2022-24", valley, [7, 19], true],
  ["aoc-2023-17", digits, [59, 71], false],
  ["aoc-2024-16", twoWays, [2008, 9], false],
  ["aoc-2024-18", points, [20, "3,0"], true],
  ["leetcode-127", 'beginWord = "cat", endWord = "dog", wordList = ["cot","cog","dog"]', [4], false],
  ["leetcode-127", 'beginWord = "cat", endWord = "dog", wordList = ["cot"]', [0], false],
  ["leetcode-433", 'startGene = "AAAACCCC", endGene = "AAAACCGG", bank = ["AAAACCCG","AAAACCGG"]', [2], true],
  ["leetcode-433", 'Input: startGene = "AAAACCCC", endGene = "AAAACCCG", bank = []\nOutput: -1', [-1], true],
  ["leetcode-752", 'deadends = ["0000"], target = "0001"', [-1], false],
  ["leetcode-773", "board = [[1,2,3],[0,4,5]]", [2], true],
  ["leetcode-773", "Example 2:\nInput: board = [[1,3,2],[4,5,0]]\nOutput: -1", [-1], true],
  ["leetcode-773", "[[2,1,3],[4,5,0]]", [-1], false],
  ["leetcode-864", 'Input: grid = ["b.@","A#.","..a"]\nOutput: 6', [6], true],
  ["leetcode-864", '["@Aa"]', [-1], true],
  ["leetcode-1091", "grid = [[0,1,0],[1,0,1],[0,1,0]]", [3], false],
  ["leetcode-1091", "[[1,0],[0,0]]", [-1], false],
  ["leetcode-1091", "[[0]]", [1], false],
  ["leetcode-1293", twoBreaks, [8], true],
  ["leetcode-1293", "Example 1:\nInput: grid = [[0,1,1,0]], k = 1\nOutput: -1", [-1], true],
  ["leetcode-1293", "[[0,1,1,0]]\n2", [3], true],
  ["leetcode-1926", 'maze = [["+","+","+"],[".",".","+"],["+",".","+"]], entrance = [1,0]', [2], true],
  ["leetcode-1926", 'maze = [[".","+"]], entrance = [0,0]', [-1], true],
  ["leetcode-1926", '[["+",".","+"],["+",".","+"],["+","+","+"]]\n[1,1]', [1], false],
  ["cses-labyrinth", "2 3\nA#B\n...\n", [4], true],
  ["cses-labyrinth", "1 3\nA#B\n", ["NO"], true],
  ["pacman", "%%%%%%%\n%. P .%\n%%%%%%%\n", [6], true],
  ["pacman", "%%%%%%\n%.oGP%\n%%%%%%\n", [3], true],
];

describe.each(inputs)("%s on %j", (problem, text, answers, isDetected) => {
  const parts = answers.map((answer, index) => [index + 1, answer]);

  test("is answered by any exact or inexact algorithm, watched or not", () => {
    using puzzle = engine.open(text, { problem });
    for (const [part, answer] of parts) {
      expect(puzzle.solve({ part })).toMatchObject({ problem, part, answer });
      expect(puzzle.solve({ part, algorithm: "dfs" }).answer).toBe(answer);
      expect(puzzle.trace({ part }).answer).toBe(answer);
    }
  });

  test("is checked", () => {
    using puzzle = engine.open(text, { problem });
    for (const [part, answer] of parts) {
      expect(puzzle.check(answer, { part }).correct).toBe(true);
      expect(puzzle.check(answer).correct).toBe(true);
      expect(puzzle.check(987, { part })).toMatchObject({ correct: false, rules: expect.any(String) });
    }
    if (answers.length < 2) return;
    expect(puzzle.check(`Part 1: ${answers[0]}\nPart 2: ${answers[1]}`).headline).toBe(
      "Right for both parts",
    );
    expect(puzzle.check(`${answers[0]}\n${answers[1]}\n`).headline).toBe("Right for both parts");
  });

  test("stays itself in its text, with other line ends, and in a link", async () => {
    const board = engine.open(text, { problem }).board();
    expect(engine.open(engine.open(board).text(), { problem }).board()).toEqual(board);
    expect(engine.open(`\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`, { problem }).board()).toEqual(board);
    expect((await openLink(engine, await encodeLink({ board }))).puzzle.board()).toEqual(board);
    if (isDetected) expect(engine.open(text).board()).toEqual(board);
  });
});

test("every problem has an input above", () => {
  expect([...new Set(inputs.map(([id]) => id))]).toEqual(engine.problems().map(({ id }) => id));
});

test.each([
  [digits, ["aoc-2021-15", "aoc-2023-17"]],
  [twoWays, ["aoc-2024-16"]],
  ["[[0,1],[0,0]]", ["leetcode-1091"]],
  ["b.a@.Bc", ["aoc-2019-18"]],
  ["S.#\n..E", []],
  ["board = [[1,2],[3,4],[0,5]]", []],
  ["board = [[1,2,3],[4,0,6],[7,5,8]]", []],
  ["board = [[1,2,3],[4,0,5]], target = [[0,1,2],[3,4,5]]", []],
  ["board = [[0,0,1],[1,0,0]]", []],
])("%j keeps its plain reading, and is offered %j", (text, ids) => {
  using puzzle = engine.open(text);
  expect(puzzle.board().problem).toBeUndefined();
  expect(puzzle.reading.alternatives.flatMap(({ options }) => options.problem ?? [])).toEqual(ids);
});

test("the tiled part has a board of its own, which leads back to the first", () => {
  using puzzle = engine.open("19\n11\n", { problem: "aoc-2021-15" });
  expect(puzzle.solve({ part: 2 }).path.at(-1)).toEqual([9, 9]);
  using tiled = engine.open(puzzle.board({ part: 2 }));
  expect([tiled.solve().answer, tiled.solve({ part: 1 }).answer]).toEqual([86, 2]);
  expect(tiled.board({ part: 1 })).toEqual(puzzle.board());
});

test.each([
  ["@a", { problem: "aoc-2019-18", part: 2 }, /four robots/],
  ["[[0]]", { problem: "leetcode-1091", part: 2 }, /only one part/],
  ["[[0]]", { problem: "leetcode-1293" }, /expected k/],
  ["S.E", { problem: "aoc-2023-17" }, /a digit from 1 to 9/],
  ["1,2\n3,99", { problem: "aoc-2024-18" }, /off the grid/],
  ["S.E", { problem: "aoc-1" }, /unknown problem/],
])("%j with %j is refused", (text, options, reason) => {
  expect(errorOf(() => engine.open(text, options).solve(options)).message).toMatch(reason);
});

describe("Check", () => {
  test("says first that a number is right under another problem", () => {
    expect(engine.open(twoWays).check(2008)).toMatchObject({
      correct: false,
      headline: "Right under another problem",
      otherProblem: { id: "aoc-2024-16", part: 1 },
      rules: expect.stringMatching(/^A plain maze/),
    });
    expect(engine.open(digits, { problem: "aoc-2021-15" }).check(71).otherProblem).toMatchObject({
      id: "aoc-2023-17",
      part: 2,
    });
    const refusal = errorOf(() => engine.open(digits).check(71));
    expect(refusal.message).toMatch(/right for Advent of Code 2023, day 17, part 2/);
    expect(refusal.otherProblem).toMatchObject({ id: "aoc-2023-17", part: 2 });
    expect(errorOf(() => engine.open(digits).check(70)).otherProblem).toBeUndefined();
  });

  test.each([
    ["aoc-2023-17", digits, 2, 47, "short-last-run"],
    ["aoc-2023-17", digits, 2, 73, "start-cost"],
    ["aoc-2024-16", twoWays, 1, 1008, "first-turn-free"],
    ["aoc-2024-18", points, 2, "0,3", "swapped-point"],
    ["aoc-2024-18", points, 2, "3,1", "point-off-by-one"],
    ["aoc-2024-18", points, 2, 14, "index-for-point"],
    ["aoc-2019-18", "b.a@.Bc", 1, -1, "visited-without-keys"],
    ["pacman", "%%%%%%%%%%%%%\n%.  P .    .%\n%%%%%%%%%%%%%", 1, 17, "nearest-first"],
    ["leetcode-1293", twoBreaks, 1, -1, "visited-without-breaks"],
    ["leetcode-1091", "[[0,1,0],[1,0,1],[0,1,0]]", 1, 2, "steps-counted"],
    ["leetcode-1091", "[[1,0],[0,0]]", 1, 2, "blocked-start"],
    ["leetcode-1926", 'maze = [[".","."]], entrance = [0,0]', 1, 0, "entrance-is-exit"],
  ])("%s on %j, part %i: %j is %s", (problem, text, part, answer, cause) => {
    const { correct, causes, possibleCauses } = engine.open(text, { problem }).check(answer, { part });
    expect(correct).toBe(false);
    expect([...causes, ...possibleCauses].map(({ id }) => id)).toContain(cause);
  });

  test("reads the whole output that CSES wants", () => {
    using puzzle = engine.open("2 3\nA#B\n...\n");
    expect(puzzle.check("YES\n4\nDRRU\n").correct).toBe(true);
    expect(puzzle.check("YES\n2\nRR\n").verdict).toBe("illegal");
    expect(puzzle.check("NO\n").verdict).toBe("missed-way");
  });
});

describe.skipIf(!hasData)("real inputs", () => {
  const answers = hasData ? JSON.parse(readData("problems", "answers.json")) : [];

  test.each(answers)("$file, part $part, is $answer", ({ file, problem, part, answer }) => {
    using puzzle = engine.open(readData("problems", file), { problem });
    expect(puzzle.solve({ part }).answer).toBe(answer);
    expect(puzzle.check(answer, { part }).correct).toBe(true);
  });
});

test("a search that is too large to watch still gives the page its answer", async () => {
  const board = engine.open(`${"*.".repeat(10)}@\n${".".repeat(21)}\n${"*.".repeat(10)}#\n`).board();
  const traced = await new Performer(engine).perform("trace", { board, options: { algorithm: "bfs" } });
  expect(traced.untraced).toMatch(/too large/);
  expect(traced.result.cost).toBe(engine.open(board).solve().cost);
});

test.each(["#.###\n#...#\n#...#\n###.#", "12\n03"])(
  "%j lacks a problem's own signs, and is a plain maze",
  (text) => {
    expect(engine.open(text).board().problem).toBeUndefined();
  },
);
