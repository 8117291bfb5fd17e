import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createEngine, wordList } from "../../web/engine/engine.ts";
import { mazelab } from "./support/cli.ts";
import { engine, errorOf, solve } from "./support/engine.ts";
import { methods, plainSearch } from "./support/plain-search.ts";

const ladders = fc.integer({ min: 1, max: 4 }).chain((length) => {
  const word = fc.string({ unit: fc.constantFrom(..."abéж"), minLength: length, maxLength: length });
  const words = fc.uniqueArray(word, { maxLength: Math.ceil(4 ** length * 0.7), size: "max" });
  return fc.record({ kind: fc.constant("ladder"), start: word, target: word, words });
});

const oneApart = (one, other) => [...one].filter((letter, at) => letter !== other[at]).length === 1;

test("every algorithm agrees with a plain search on strings", () => {
  const agrees = (board) => {
    const { start, target, words } = board;
    const { moves, ways } = words.includes(target)
      ? plainSearch(start, target, (word) => words.filter((next) => oneApart(word, next)))
      : { moves: -1, ways: 0 };
    const puzzle = engine.open(board);
    for (const { exact, ...options } of methods) {
      const { found, cost, path, leetcode, ladders: count } = puzzle.trace(options);
      expect([found, leetcode, count]).toEqual([moves >= 0, moves + 1, ways]);
      if (!found) continue;
      if (exact) expect(cost).toBe(moves);
      expect([path[0], path.at(-1), path.length]).toEqual([start, target, cost + 1]);
      expect(path.slice(1).every((word, at) => words.includes(word) && oneApart(word, path[at]))).toBe(true);
    }
    expect(engine.open(puzzle.text()).board()).toEqual(board);
    puzzle.dispose();
  };
  fc.assert(fc.property(ladders, agrees), { seed: 127, numRuns: 200 });
});

test.each([
  'beginWord = "cat", endWord = "cog", wordList = ["cot","cog"]',
  'Input: beginWord = "Cat", endWord = "COG", wordList = ["cot","cog","COT"]\nOutput: 3',
  '"cat"\n"cog"\n["cot","cog"]',
  "cat cog [cot, cog]",
  "ladderLength('cat', 'cog', ['cot', 'cog',])",
  '{"wordList": ["cot", "cog"], "beginWord": "cat", "endWord": "cog"}',
])("reads %j", (text) => {
  const board = { kind: "ladder", start: "cat", target: "cog", words: ["cot", "cog"] };
  expect(engine.open(text).board()).toEqual({
    ...board,
    count: text.startsWith("Input") ? "words" : undefined,
  });
});

test("case is folded as the platform folds it, in every letter of the common alphabets", () => {
  const capitals = "ÀÖØÞĀĮĲĶĹŇŊŶŸŹŽƏƠƯǍǛȘȚΆΈΊΌΎΏΑΣΩΫЀЏАЯҐӁӘԱՖᲐḀẞẠỸ";
  expect(solve({ kind: "ladder", start: capitals, target: capitals, words: [capitals] }).path).toEqual([
    capitals.toLowerCase(),
  ]);
  expect(solve('"ΟΔΟΣ" "ΟΡΟΣ" ["ορος"]').path).toEqual(["οδος", "ορος"]);
  expect(solve('"𠀀a" "éa" ["ÉA"]').path).toEqual(["𠀀a", "éa"]);
});

test.each([
  ['"café"\n"cafe"\n["café","c f"]', "bad-word", 3, 11],
  ["head tails", "unequal-length", 1, 6],
  ['beginWord = "a b", endWord = "abc"', "bad-word", 1, 15],
  ['beginWord = "", endWord = ""', "bad-word", 1, 14],
  ['beginWord = "cat"', "no-goal", 1, 18],
])("refuses %j", (text, code, line, column) => {
  expect(errorOf(() => engine.open(text))).toMatchObject({ code, line, column });
});

test("words of another length are left out of the search, and kept for other ends", () => {
  const puzzle = engine.open('"cat" "cog" ["cot", "Cold", "cog", "cord", "at"]');
  expect(puzzle.reading.assumed).toContain('left out 3 words of another length, such as "cold"');
  expect(puzzle.solve().path).toEqual(["cat", "cot", "cog"]);
  expect(engine.open(puzzle.text()).board()).toEqual(puzzle.board());
  const longer = engine.open({ ...puzzle.board(), start: "bold", target: "cord" });
  expect(longer.solve().path).toEqual(["bold", "cold", "cord"]);
});

test("the last word must be in the list, and a first word outside it is never a rung", () => {
  const puzzle = engine.open('"cot" "cog" ["cat", "cog"]');
  expect(puzzle.solve({ to: "dog" })).toMatchObject({
    leetcode: 0,
    obstacle: '"dog" is not in the word list',
  });
  expect(puzzle.solve({ from: "cat", algorithm: "bidirectional" }).found).toBe(false);
  expect(puzzle.solve({ from: "DOG" }).path).toEqual(["dog", "cog"]);
  expect(puzzle.solve().path).toEqual(["cot", "cog"]);
});

describe("the built-in list", () => {
  test.each([
    "head tail",
    "HEAD to tail",
    "From head to tail",
    "head → tail",
    "head, tail",
    '"head"\n"tail"',
  ])("reads %j", (text) => {
    const puzzle = engine.open(text);
    expect(puzzle.solve()).toMatchObject({ cost: 5, leetcode: 6 });
    expect(engine.open(puzzle.text()).board()).toEqual({ kind: "ladder", start: "head", target: "tail" });
  });

  test("leaves slurs out, and everyday words in", () => {
    const isListed = (word) => solve(`${word} ${word}`).found;
    expect(["gook", "coons", "fags", "dyke"].filter(isListed)).toEqual([]);
    expect(["spit", "jigs", "hose", "café", "as", "characteristic"].every(isListed)).toBe(true);
  });

  test("is asked for where it cannot be read at once", async () => {
    const { read } = wordList;
    const bare = await createEngine();
    wordList.read = undefined;
    expect(errorOf(() => bare.open("cat dog")).code).toBe("needs-words");
    wordList.read = read;
    bare.useWords("cot\r\nCOG\n\ndog\nhorse");
    expect(bare.open("cat dog").solve().path).toEqual(["cat", "cot", "cog", "dog"]);
  });

  test("serves the command", () => {
    expect(mazelab(["solve", "-"], "head tail")).toMatchObject({
      stdout: expect.stringMatching(/^5 changes, 6 words\./),
      stderr: "",
    });
  });
});
