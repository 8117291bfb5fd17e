import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check } from "./support/check.ts";
import { hasData, listData, readData } from "./support/data.ts";
import { errorOf } from "./support/engine.ts";
import { solveHill, solveLadder, solveLock, solveMaze, straight } from "./support/wrong-solvers.ts";

// The best way takes S to b, a fall of two and y to E; each has a detour.
const slope = [
  "zzzzzzzzzzzedzzzzzzzzzzzzz",
  "aaSbbbbbbcdecdefghijklmnop",
  "zzabzzzzzzzzzzzzzzzzzzzzzq",
  "zzzzzzzzzzzzzzzzzzzzzzzzzr",
  "zzzzzzzzzzzzzzzzzzEyxwvuts",
].join("\n");
const plateau =
  "bbbbbbcdefghij\nbbzbbzzzzzzzzk\nbbSbbzzzzzzzzl\nbbzzbzzzzzzzzm\nbbbbbzzzzzzzzn\nzzEyxwvutsrqpo";
const pocket =
  "bbbbbbbbcdefgh\nbbbbbbzbzzzzzi\nSbbbbbzbzzzzzj\nbbbbbbzbzzzzzk\nzzzzzzzzonmmml\nzzzzzzzzpqrstu\nzzzzzzzzzEyxwv";
const cliff = "Sbbbbbbbbbbbbbbb\nzzzzzzzzzzzzzcbb\nponmlkjihgfeddzz\nqrstuvwxyEzzzzzz";
const maze = "S..#....\n.#..#.#.\n..#.#.#.\n#...#.#.\n..#...#E\n....#...";
const field = ".......\n.S..#..\n....#E.\n..###..\n.......";
const marsh = "S.77..\n.#77#.\n.#..#E\n.2222.";
const blocked = 'deadends = ["0100","0110","0190"], target = "0208"';
const ladder =
  'beginWord = "cold", endWord = "warm", wordList = ["cord","card","ward","warm","wold","wild","wile","wire","ware","bold","bald","bard"]';

const both = (one, other) => one && other;
const either = (one, other) => one || other;
const withDiagonals = { options: { moves: "8" }, rules: { diagonal: both } };
const partTwo = { options: { part: 2 }, rules: { part: 2 } };
const inChanges = { options: { count: "changes" } };
const inWords = { options: { count: "words" }, rules: { first: 1 } };

// The misreading, a puzzle on which it matters, the solver, its mistake, and rules other than the default.
const cases = [
  ["cells-counted", slope, solveHill, { first: 1 }],
  ["cells-counted", maze, solveMaze, { first: 1 }],
  ["cells-counted", blocked, solveLock, { first: 1 }],
  ["one-too-few", slope, solveHill, { first: -1 }],
  ["one-too-few", blocked, solveLock, { first: -1 }],
  ["marks-outside-alphabet", slope, solveHill, { S: "`", E: "{" }],
  ["right-and-down-only", "S19...\n9.9.9.\n9...9E", solveMaze, { directions: straight.slice(0, 2) }],
  ["diagonals-rounded", field, solveMaze, { slant: 1.5 }, withDiagonals],
  ["depth-first", plateau, solveHill, { order: "recursion" }],
  ["depth-first", plateau, solveHill, { order: "stack" }],
  ["depth-first", field, solveMaze, { order: "recursion", directions: straight.toReversed() }],
  ["depth-first", field, solveMaze, { order: "stack", directions: straight.toReversed() }],
  ["depth-first", blocked, solveLock, { order: "stack" }],
  ["depth-first", ladder, solveLadder, { order: "stack" }, inChanges],
  ["greedy", pocket, solveHill, { order: "greedy", directions: straight.toReversed() }],
  ["greedy", marsh, solveMaze, { order: "greedy" }],
  ["greedy", 'deadends = ["0130","0330","0200","0920"], target = "0140"', solveLock, { order: "greedy" }],
  [
    "greedy",
    'beginWord = "aaa", endWord = "bbb", wordList = ["baa","bca","bcc","bdc","bdb","aea","aeb","beb","bbb"]',
    solveLadder,
    { order: "greedy" },
    inChanges,
  ],
  ["goal-above-z", slope, solveHill, { E: "{" }],
  ["goal-above-z", slope, solveHill, { E: "{" }, partTwo],
  ["start-below-a", slope, solveHill, { S: "`" }],
  ["goal-character-code", "Sabcdefghijklmnop\nzzzzzzzEyxwvutsrq", solveHill, { E: "E" }],
  ["start-character-code", slope, solveHill, { S: "S" }],
  ["descents-limited", slope, solveHill, { allows: (climb) => Math.abs(climb) <= 1 }],
  ["descents-forbidden", slope, solveHill, { allows: (climb) => climb === 0 || climb === 1 }],
  ["diagonals", plateau, solveHill, { diagonals: true }],
  [
    "edge-wraps",
    "Sbbbbbbbbbbbb\nzzzzzzzzzzzzc\nedddddddddddd\nfghijklmnopqr\nzzzzzEyxwvuts",
    solveHill,
    { negativeIndex: true, goalByPlace: true },
  ],
  ["edge-wraps", cliff, solveHill, { negativeIndex: true }],
  ["rule-not-reversed", slope, solveHill, { fromTheEnd: true }],
  ["rule-not-reversed", slope, solveHill, { fromTheEnd: true }, partTwo],
  ["start-top-left", slope, solveHill, { topLeft: true }],
  ["start-left-out", slope, solveHill, { onlyLetterA: true }, partTwo],
  ["other-part", cliff.replace("Sbbb", "Saab"), solveHill, { part: 2 }, { options: { part: 1 } }],
  ["other-part", cliff.replace("Sbbb", "Saab"), solveHill, { part: 1 }, partTwo],
  ["moves-4", field, solveMaze, { diagonal: () => false }, withDiagonals],
  ["moves-8", field, solveMaze, { diagonal: both }],
  ["moves-8-cut", maze, solveMaze, { diagonal: either }],
  ["moves-8-cut", maze, solveMaze, { diagonal: either }, withDiagonals],
  ["moves-squeeze", "S.#..\n..#..\n.#..E\n.....", solveMaze, { diagonal: () => true }, withDiagonals],
  ["diagonals-cost-1", field, solveMaze, { slant: 1 }, withDiagonals],
  ["diagonals-cost-1", field, solveMaze, { slant: 1, diagonal: either }],
  ["costs-ignored", marsh, solveMaze, { flat: true }],
  ["breadth-first", marsh, solveMaze, { order: "queue" }],
  ["start-cost", marsh, solveMaze, { first: 1 }],
  [
    "no-wrap",
    blocked,
    solveLock,
    { turn: (digit) => [digit + 1, digit - 1].filter((to) => to >= 0 && to <= 9) },
  ],
  ["one-way", blocked, solveLock, { turn: (digit) => [(digit + 1) % 10] }],
  ["one-way", blocked, solveLock, { turn: (digit) => [(digit + 9) % 10] }],
  ["dead-ends-ignored", 'deadends = ["0100","0200"], target = "0300"', solveLock, { noDeadEnds: true }],
  ["dead-start-missed", 'deadends = ["0000","0100"], target = "0200"', solveLock, { trustsStart: true }],
  ["words-counted", ladder, solveLadder, { first: 1 }, inChanges],
  ["changes-counted", ladder, solveLadder, { first: 0 }, inWords],
].map(([id, text, solver, mistake, { options = {}, rules = {} } = {}]) => ({
  id,
  text,
  options,
  right: (puzzle) => solver(puzzle, rules),
  wrong: (puzzle) => solver(puzzle, { ...rules, ...mistake }),
}));

const idsOf = (list) => list.map((cause) => cause.id);
const named = (result) => [...result.causes, ...result.possibleCauses];
const scatters = (id) => /first|greedy|top-left/.test(id);

describe.each(cases)("$id, case %#", ({ id, text, options, right, wrong }) => {
  test("is named as a cause, and only for the wrong solver", () => {
    expect(check(text, right(text), options)).toMatchObject({ correct: true, causes: [] });
    const result = check(text, wrong(text), options);
    expect(result.correct).toBe(false);
    expect(result.expected ?? -1).toBeCloseTo(right(text));
    expect(idsOf(scatters(id) || wrong(text) === -1 ? named(result) : result.causes)).toContain(id);
    expect(result.explanation).toContain(named(result).find((cause) => cause.id === id).title);
  });

  test("comes with a small puzzle that the wrong solver fails", () => {
    const { test: small } = named(check(text, wrong(text), options)).find((cause) => cause.id === id);
    expect(small.text.length).toBeLessThan(120);
    expect(right(small.text)).toBeCloseTo(small.expected ?? -1);
    expect(wrong(small.text)).not.toBeCloseTo(right(small.text));
    if (!/first|greedy/.test(id)) expect(wrong(small.text)).toBeCloseTo(small.mistaken ?? -1);
  });
});

test("a cause has its path, and the step that is illegal or refused", () => {
  const causeOf = (text, mistake, id) =>
    named(check(text, solveHill(text, mistake))).find((one) => one.id === id);
  const wraps = causeOf(cliff, { negativeIndex: true }, "edge-wraps");
  expect(wraps.path).toHaveLength(solveHill(cliff, { negativeIndex: true }) + 1);
  expect(wraps.fault).toEqual({ step: 1, reason: "it wraps round the edge" });
  expect(causeOf(slope, { E: "{" }, "goal-above-z").evidence).toBe(
    "It refuses the legal step from (19, 4) to (18, 4).",
  );
});

test("with no cause it says only which way the number is off, and never the right one", () => {
  for (const [given, verdict] of [
    [5000, "too-high"],
    [3, "too-low"],
  ]) {
    const result = check(plateau, given);
    expect(result).toMatchObject({ correct: false, verdict, causes: [], possibleCauses: [] });
    expect(result.explanation).toMatch(/^Too (high|low)\. That usually means \D+$/);
  }
});

test("on random mazes a cause's own path costs the number given", () => {
  const row = fc.array(fc.constantFrom(...".....#39"), { minLength: 6, maxLength: 6 });
  let causes = 0;
  fc.assert(
    fc.property(fc.array(row, { minLength: 4, maxLength: 4 }), fc.nat(30), (cells, given) => {
      [cells[0][1], cells[3][5]] = "SE";
      for (const { id, path } of named(check(cells.map((line) => line.join("")).join("\n"), given))) {
        const paid = path.slice(1).reduce((sum, [x, y]) => sum + (Number(cells[y][x]) || 1), 0);
        const counted = {
          "cells-counted": path.length,
          "costs-ignored": path.length - 1,
          "one-too-few": paid - 1,
          "start-cost": paid + 1,
        };
        expect(counted[id] ?? paid).toBe(given);
        causes++;
      }
    }),
    { seed: 2022, numRuns: 300 },
  );
  expect(causes).toBeGreaterThan(30);
});

describe("a hill's two parts", () => {
  const text = cliff.replace("Sbbb", "Saab");
  const [one, two] = [solveHill(text), solveHill(text, { part: 2 })];

  test("either is right unless one is asked for", () => {
    expect(check(text, one)).toMatchObject({ correct: true, part: 1, headline: "Right for part 1" });
    expect(check(text, two)).toMatchObject({
      correct: true,
      part: 2,
      expected: two,
      headline: "Right for part 2",
    });
    expect(check(text, two, { part: 1 })).toMatchObject({ correct: false, expected: one });
    expect(check(text, `Part 1: ${two}`)).toMatchObject({ correct: false, expected: one });
  });

  test("a mistake in either is found", () => {
    const { causes, headline } = check(text, two + 1);
    expect(causes).toContainEqual(expect.objectContaining({ id: "cells-counted", part: 2 }));
    expect(headline).toBe("Too low for part 1, too high for part 2");
  });

  test("a program's two lines are both checked", () => {
    expect(check(text, `Part 1: ${one}\r\nPart 2: ${two}\r\n`).headline).toBe("Right for both parts");
    expect(check(text, `${one}\n900`)).toMatchObject({ correct: false, headline: "Too high for part 2" });
    expect(check(text, `900\n${two}`)).toMatchObject({ correct: false, headline: "Too high for part 1" });
    expect(check(text, `900\n${two}`, { part: 2 }).correct).toBe(true);
  });
});

test("a right number lists the mistakes that the puzzle would not expose", () => {
  const blind = idsOf(check(plateau, solveHill(plateau)).blindSpots);
  expect(blind).toContain("descents-limited");
  expect(blind).not.toContain("diagonals");
});

test("a lock's answer of the wrong parity is a counting error", () => {
  expect(check(blocked, 77).explanation).toContain("counting error");
  expect(check(blocked, 78).explanation).not.toContain("counting error");
  expect(check('target = "02", symbols = 3', 78).explanation).not.toContain("counting error");
});

test.each([
  "14",
  " 14\n",
  "14.0",
  "14 steps",
  "Cost: 14",
  "the answer is 14.",
  "Some(14)",
  '"14"',
  "\uFEFF14",
  "1.4e1",
])("%j is the number 14", (answer) => expect(check(maze, answer).given).toBe(14));

test.each([-1, null, Infinity, "None", "no path", "[]", "2147483647"])(
  "%j says that there is no way",
  (answer) => {
    expect(check("S#E", answer)).toMatchObject({ correct: true, expected: null });
    expect(check("S.E", answer)).toMatchObject({ correct: false, verdict: "missed-way" });
  },
);

test("commas may group thousands", () => {
  expect(check(maze, "1,234.5").given).toBe(1234.5);
});

test("a ladder of no words is LeetCode's way to say that there is none", () => {
  expect(check('beginWord = "ab", endWord = "cd", wordList = ["cd"]', 0).correct).toBe(true);
});

test("a cost with diagonals is right to the decimals given", () => {
  const verdicts = ["2.83", "2.828427", "2.8", "2.84", "3"].map(
    (cost) => check("S..\n...\n..E", cost, { moves: 8 }).correct,
  );
  expect(verdicts).toEqual([true, true, true, false, false]);
});

test("options that do not apply are refused", () => {
  expect(errorOf(() => check(maze, 1, { count: "words" })).code).toBe("not-applicable");
  expect(errorOf(() => check(slope, 1, { part: 3 })).code).toBe("bad-option");
});

test.skipIf(!hasData)(
  "wrong solvers are diagnosed on real hills",
  () => {
    const mistakes = {
      "goal-above-z": { E: "{" },
      "goal-character-code": { E: "E" },
      "descents-limited": { allows: (climb) => Math.abs(climb) <= 1 },
      "depth-first": { order: "stack", directions: [straight[2], straight[0], straight[3], straight[1]] },
      diagonals: { diagonals: true },
      "edge-wraps": { negativeIndex: true },
      "rule-not-reversed": { fromTheEnd: true },
      "start-top-left": { topLeft: true },
    };
    let diagnosed = 0;
    for (const name of listData("hill", ".txt")) {
      const text = readData("hill", name);
      for (const [id, mistake] of Object.entries(mistakes)) {
        const result = check(text, solveHill(text, mistake), { part: 1 });
        const listed = id === "start-top-left" || result.given === null ? named(result) : result.causes;
        expect(idsOf(result.correct ? result.blindSpots : listed), `${id} on ${name}`).toContain(id);
        diagnosed += Number(!result.correct);
      }
    }
    expect(diagnosed).toBeGreaterThan(24);
  },
  60_000,
);
