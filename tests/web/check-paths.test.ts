import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check } from "./support/check.ts";
import { engine, errorOf, solve } from "./support/engine.ts";

const wide = "#S..#..\n#.#...#\n....#.E";
const tall = "..S\n.#.\n.#.\n...\n#.#\nE..";
const hill = "aSbcdefghijklm\nzEyxwvutsrqpon\nzzzzzzzzzzzzzz".replace("aSbc", "Sabc");
const lock = 'deadends = ["010"], target = "021"';
const ladder = 'beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","lot","log","cog"]';

const stepsOf = (path, names) =>
  path
    .slice(1)
    .map(
      ([x, y], at) => names[["0,-1", "1,0", "0,1", "-1,0"].indexOf(`${x - path[at][0]},${y - path[at][1]}`)],
    );

function drawn(text, path, markAt, gap = "") {
  const cells = text.split("\n").map((row) => [...row]);
  path.slice(1, -1).forEach(([x, y], at) => (cells[y][x] = markAt(at + 1)));
  return cells.map((row) => row.join(gap)).join("\n");
}

const notations = [
  ["coloured stars", "drawn in", (path, text) => drawn(text, path, () => "\x1b[1;31m*\x1b[0m")],
  [
    "a matrix of 0 and 1",
    "drawn in",
    (path, text) =>
      text
        .split("\n")
        .map((row, y) => [...row].map((_, x) => Number(path.some(([a, b]) => a === x && b === y))).join(" "))
        .join("\n"),
  ],
  [
    "NumPy's savetxt",
    "x, y pairs",
    (path) =>
      `# path, 7 steps\n${path.map((pair) => pair.map((n) => n.toExponential(18)).join(" ")).join("\n")}`,
  ],
  ["bare carriage returns", "drawn in", (path, text) => drawn(text, path, () => "@").replaceAll("\n", "\r")],
  ["tuples", "x, y pairs counted from 0", (path) => `[${path.map(([x, y]) => `(${x}, ${y})`).join(", ")}]`],
  ["JSON", "x, y pairs counted from 0", (path) => JSON.stringify(path, null, 2)],
  ["objects", "x, y pairs", (path) => JSON.stringify(path.map(([x, y]) => ({ x, y })))],
  ["one a line", "x, y pairs", (path) => path.map((pair) => pair.join(" ")).join("\r\n")],
  ["numbered lines", "x, y pairs", (path) => path.map((pair, at) => `step ${at}: ${pair}`).join("\n")],
  ["NumPy", "x, y pairs", (path) => path.map(([x, y]) => `(np.int64(${x}), np.int64(${y}))`).join(", ")],
  [
    "row, column",
    "row, column pairs counted from 0",
    (path) => path.map(([x, y]) => `${y},${x}`).join(" -> "),
  ],
  ["from 1", "x, y pairs counted from 1", (path) => path.map(([x, y]) => `${x + 1},${y + 1}`).join(";")],
  [
    "rows from 1",
    "row, column pairs counted from 1",
    (path) => path.map(([x, y]) => `[${y + 1} ${x + 1}]`).join(""),
  ],
  ["backward", "from the goal back", (path) => `path = ${JSON.stringify(path.toReversed())}`],
  ["no start", "start left out", (path) => JSON.stringify(path.slice(1))],
  ["NESW", "N, E, S and W", (path) => stepsOf(path, "NESW").join("")],
  ["UDLR", "U, D, L and R", (path) => JSON.stringify(stepsOf(path, "urdl"))],
  ["words", "directions", (path) => stepsOf(path, ["Up", "Right", "Down", "Left"]).join(", ")],
  ["arrows", "arrows", (path) => stepsOf(path, "^>v<").join("")],
  ["Unicode arrows", "arrows", (path) => stepsOf(path, "↑→↓←").join(" ")],
  ["stars on the board", "drawn in", (path, text) => drawn(text, path, () => "*")],
  ["a spaced board", "drawn in", (path, text) => drawn(text, path, () => "█", " ")],
  ["arrows on the board", "drawn in", (path, text) => drawn(text, path, (at) => stepsOf(path, "^>v<")[at])],
  [
    "arrows among dots",
    "drawn in",
    (path, text) => drawn(text.replace(/[a-z]/g, "."), path, (at) => stepsOf(path, "^>v<")[at]),
  ],
];

describe.each(Object.entries({ wide, tall, hill }))("on the %s board", (_name, text) => {
  test.each(notations)("a best path is read from %s", (_notation, reading, write) => {
    const { path } = solve(text);
    const result = check(text, write(path, text));
    expect(result).toMatchObject({ correct: true, path, reading: expect.stringContaining(reading) });
    expect(result.explanation).toContain(reading);
  });
});

test("on random mazes every notation of any path gets the verdict that its cost deserves", () => {
  const row = fc.array(fc.constantFrom(..."....#"), { minLength: 8, maxLength: 8 });
  const seen = new Set();
  fc.assert(
    fc.property(
      fc.array(row, { minLength: 5, maxLength: 5 }),
      fc.constantFrom("dfs", "greedy", "bidirectional"),
      (cells, algorithm) => {
        [cells[1][0], cells[3][6]] = "SE";
        const text = cells.map((line) => line.join("")).join("\n");
        const { found, path, cost } = solve(text, { algorithm });
        fc.pre(found);
        const verdict = cost === solve(text).cost ? "right" : "longer";
        seen.add(verdict);
        for (const [name, , write] of notations)
          expect(check(text, write(path, text)), name).toMatchObject({ verdict, given: cost });
      },
    ),
    { seed: 2022, numRuns: 60 },
  );
  expect(seen.size).toBe(2);
});

test.each([
  [wide, "ES", {}, 2, "it walks into a wall"],
  [wide, "EN", {}, 2, "it leaves the board"],
  [wide, "(1,0) (2,0) (3,1)", {}, 2, "diagonal steps are not allowed"],
  [wide, "(1,0) (2,0) (3,1)", { moves: 8 }, 2, "it cuts the corner of a wall"],
  ["S#.\n#.E", "(0,0) (1,1) (2,1)", { moves: "8-cut" }, 1, "it squeezes between two walls"],
  [wide, "(1,0) (2,0) (5,1)", {}, 2, "it jumps to a cell that is no neighbour"],
  [wide, "(5,1) (5,2) (6,2)", {}, 0, "it does not begin at the start"],
  ["Sbcef\nzzzzE", ">>>>v", {}, 3, "c to e climbs 2"],
  [lock, "000 010 020 021", {}, 1, "010 is a dead end"],
  [lock, "000 001 021", {}, 2, "it takes 2 turns at once"],
  ['deadends = ["00"], target = "01"', "00 01", {}, 0, "the start is a dead end"],
  [ladder, "hit hot cot cog", {}, 2, '"cot" is not in the word list'],
  [ladder, "hit dot dog cog", {}, 1, "it changes 2 letters at once"],
])("%j refuses %s", (text, answer, options, step, reason) => {
  const result = check(text, answer, options);
  expect(result).toMatchObject({ correct: false, verdict: "illegal", fault: { step, reason } });
  expect(result.explanation).toContain(reason);
});

test("dots are the path where nothing else is", () => {
  expect(
    check(
      hill,
      drawn(hill, solve(hill).path, () => "."),
    ).correct,
  ).toBe(true);
  expect(check(wide, "#S..#  \n# #...#\n    #.E").correct).toBe(true);
});

test("a step is named as the answer wrote it", () => {
  expect(check(wide, "(1,2) (1,3) (2,3)").detail).toContain("Step 2, from (1, 3) to (2, 3)");
});

test("a longer path is told where it goes astray, and an unfinished one where it ends", () => {
  expect(check(wide, "EEWESEESE")).toMatchObject({ verdict: "longer", astray: 3, given: 9, expected: 7 });
  expect(check(wide, "SSEENEESE")).toMatchObject({ verdict: "longer", astray: 1 });
  expect(check(wide, "EES")).toMatchObject({
    verdict: "unfinished",
    detail: expect.stringContaining("(3, 1)"),
  });
});

test.each([
  [lock, '["000", "001", "011", "021"]'],
  [lock, "001 -> 011 -> 021"],
  [ladder, "hit → hot → dot → dog → cog"],
  [ladder, "['HIT', 'HOT', 'LOT', 'LOG', 'COG']"],
  [ladder, ["cog", "log", "lot", "hot", "hit"]],
])("%s accepts %s", (text, answer) => expect(check(text, answer).correct).toBe(true));

test("a hill's path may be for part 2", () => {
  const { part2Path } = solve(hill);
  expect(check(hill, stepsOf(part2Path, "^>v<").join(""))).toMatchObject({ correct: true, part: 2 });
  expect(check(hill, part2Path, { part: 2 })).toMatchObject({ correct: true, path: part2Path });
  expect(check(hill, solve(hill).path, { part: 2 })).toMatchObject({ verdict: "longer", astray: 0 });
});

test.each(["", "banana", "1 2 3", "12,5", NaN])(
  "%j cannot be read, and the error shows the accepted forms",
  (answer) => {
    const error = errorOf(() => check(wide, answer));
    expect(error.code).toBe("bad-answer");
    expect(error.message).toMatch(/a number.*\(0, 0\).*EESW.*>>v<.*board/);
  },
);

test("the error says so where coordinates do not pair up", () => {
  expect(errorOf(() => check(wide, "(1, 0) (2, 0) (3)")).message).toContain("its 5 numbers do not pair up");
});

describe("the referee of a game", () => {
  const puzzle = engine.open(wide);
  const { path } = puzzle.solve();

  test("starts at the start, and keeps the best cost to itself until the end", () => {
    expect(puzzle.referee([])).toMatchObject({ path: [[1, 0]], cost: 0, finished: false });
    expect(puzzle.referee(path.slice(0, 3))).not.toHaveProperty("best");
    expect(puzzle.referee(path)).toMatchObject({ finished: true, cost: 7, best: 7 });
    expect(puzzle.referee(path)).not.toHaveProperty("astray");
  });

  test("refuses a step with its reason", () => {
    expect(puzzle.referee([path[0], [0, 0]])).toMatchObject({
      path: [path[0]],
      fault: { step: 1, reason: "it walks into a wall" },
    });
  });

  test("hints lead to the goal by the best way from a wrong turn, which is named", () => {
    let progress = puzzle.referee([path[0], [1, 1], [1, 2]], { hint: true });
    while (!progress.finished) progress = puzzle.referee([...progress.path, progress.hint], { hint: true });
    expect(progress).toMatchObject({ cost: 9, best: 7, astray: 1 });
  });

  test("has no hint where there is no way on", () => {
    expect(engine.open("Sbz\nzzE").referee([], { hint: true }).hint).toBeNull();
  });

  test("serves locks and ladders", () => {
    expect(engine.open(lock).referee(["000", "001"], { hint: true }).hint).toBe("011");
    expect(engine.open(ladder).referee(["hit", "hat"]).fault.reason).toBe('"hat" is not in the word list');
  });
});
