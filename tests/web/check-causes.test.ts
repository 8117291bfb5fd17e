import { expect, test } from "vitest";
import { check } from "./support/check.ts";
import { hasData, listData, readData } from "./support/data.ts";
import { engine } from "./support/engine.ts";

const idsOf = (list) => list.map((cause) => cause.id);

test.each([
  [
    "marks-outside-alphabet",
    "causes",
    "SbcdefghijklmnopqrstuvwxyE\nabaaaaaaaaaaaaaaaaaaaaaayz",
    29,
    { part: 1 },
  ],
  ["right-and-down-only", "causes", "S67674\n.38653\n695...\n23..94\n92826E", 23, {}],
  [
    "diagonals-rounded",
    "causes",
    "S..#...\n.......\n.......\n..#...#\n.##....\n.......\n#...##E",
    "9.0",
    { moves: 8 },
  ],
  ["diagonals-rounded", "causes", "S..\n...\n..E", 28, { moves: 8 }],
  [
    "heuristic-overestimates",
    "possibleCauses",
    "S...#..#\n........\n#.....#.\n.#.#.##.\n#...##..\n..#.....\n.......E",
    15,
    {},
  ],
  [
    "heuristic-overestimates",
    "possibleCauses",
    "S.......\n........\n..#.....\n...#..##\n.......#\n........\n......#E",
    11.243,
    { moves: 8 },
  ],
  [
    "breadth-first",
    "possibleCauses",
    "S.6.683\n.4942.2\n.922.24\n.36.924\n3489326\n58.8386\n68.9.4E",
    34,
    {},
  ],
  [
    "two-ended-first-touch",
    "possibleCauses",
    'Input: beginWord = "fan", endWord = "bep", wordList = ["dep","bep","fag","dap","fep","bot","fap","fit","deg","fip","big"]',
    5,
    {},
  ],
  ["start-character-code", "possibleCauses", "SabcdefghijklmnopqrstuvwxyE", -1, { kind: "hill" }],
])("%s is among the %s", (id, list, text, answer, options) => {
  const result = check(text, answer, options);
  const cause = result[list].find((one) => one.id === id);
  expect(cause.test.mistaken).not.toBe(cause.test.expected);
  expect(result.explanation).toContain(`- ${list === "causes" ? "" : "May be: "}${cause.title}`);
});

test("each mistake is listed once and has a test puzzle, and a wrong answer has a next step", () => {
  const hill = "aaaaaabcdefghi\nSaaaaaazzzzzzj\naaaaaaazzzzzzk\nzzEyxwvutsrqpl\nzzzzzzzzzzzonm";
  let mistakes = 0;
  for (let number = -1; number < 60; number++) {
    const { correct, causes, possibleCauses, explanation } = check(hill, number);
    const listed = [...causes, ...possibleCauses];
    expect(new Set(idsOf(listed)).size).toBe(listed.length);
    for (const cause of listed) expect(cause.test, cause.id).not.toBeNull();
    expect(explanation.includes("Paste your path, or your program")).toBe(!correct);
    mistakes += listed.length;
  }
  expect(mistakes).toBeGreaterThan(4);
});

test.skipIf(!hasData)(
  "at most one in ten arbitrary numbers on real hills is given a cause",
  () => {
    const counts = listData("hill", ".txt").flatMap((name) => {
      const puzzle = engine.open(readData("hill", name));
      const { cost } = puzzle.solve();
      const found = Array.from(
        { length: 10 },
        (_, at) => puzzle.check(cost + 2 * (at + 1), { part: 1 }).causes.length,
      );
      puzzle.dispose();
      return found;
    });
    expect(counts).toHaveLength(80);
    expect(counts.filter((count) => count > 0).length).toBeLessThanOrEqual(8);
  },
  60_000,
);
