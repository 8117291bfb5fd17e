import { expect, test } from "vitest";
import { politely } from "../../web/kinds/ladder/rude-words.ts";
import { inPageWords, sayFailure } from "../../web/ui/page-words.ts";
import { engine } from "./support/engine.ts";

function failureOf(text, options) {
  try {
    return engine.open(text).solve(options);
  } catch (error) {
    return sayFailure(error);
  }
}

test.each([
  ["S9E", { algorithm: "jps" }, /^Jump point search /],
  ["S.E", { algorithm: "bfs", weight: 2 }, /^Breadth-first .* A\* and Weighted A\* /],
  ["S.E", { algorithm: "dfs", tieBreak: "oldest" }, /“Among equals”/],
  ["S.C.E", { rules: { moveCost: -1 } }, /^“Extra cost of a move” must be/],
  ["type octile\nheight 1\nwidth 3\nmap\n...", {}, /mark one with S\.$/],
])("%j with %j is refused in the page's words", (text, options, words) => {
  expect(failureOf(text, options)).toMatch(words);
});

test("what a message quotes, and the names of files, stay as the user wrote them", () => {
  const message = '"jps" is not in the word list of astar.txt';
  expect(inPageWords(message)).toBe(message);
});

test("a rude word is veiled, unless the user gave it", () => {
  const ladder = { kind: "ladder", start: "head", target: "turd" };
  const words = ["tits", "raped", "farting", "turd", "title", "spaced", "as"];
  expect(words.map((word) => politely(word, ladder))).toEqual([
    "t•••",
    "r••••",
    "f••••••",
    "turd",
    "title",
    "spaced",
    "as",
  ]);
  expect(politely("tits", { ...ladder, words: ["tits"] })).toBe("tits");
});
