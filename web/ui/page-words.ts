import { explain } from "../engine/errors.ts";
import type { Algorithm } from "../engine/options.ts";
import { sentenceCase } from "./wording.ts";

export const algorithmLabels: Record<Algorithm, string> = {
  bfs: "Breadth-first",
  dfs: "Depth-first",
  dijkstra: "Dijkstra",
  astar: "A*",
  "weighted-astar": "Weighted A*",
  greedy: "Greedy",
  bidirectional: "Bidirectional",
  jps: "Jump points",
  idastar: "IDA*",
};

export const ratRuleLabels = {
  exitPoints: "Points for exiting",
  dropPoints: "Points for delivering",
  eatPoints: "Points for eating",
  actionCost: "Cost of any action",
  moveCost: "Extra cost of a move",
  smellRange: "Reach of a smell",
};

/** The declared options that a maze's form of rules offers. */
export const ruleLabels: Record<string, string> = {
  diagonalCost: "Cost of a diagonal",
  turnCost: "Cost of a turn",
  facing: "First heading",
  minRun: "Fewest in a line",
  maxRun: "Most in a line",
  breaks: "Walls to break",
  stops: "Stops, as x,y x,y",
  legs: "Legs, to and fro",
  roundTrip: "Come back to the start",
};

// A name of one word, such as "stops", is plain English as it is.
const fieldLabels = Object.entries({ ...ratRuleLabels, ...ruleLabels, tieBreak: "Among equals" }).filter(
  ([name]) => /[A-Z]/.test(name),
);

/** What the page says in place of each of the library's names and turns of phrase. */
const pageWords = new Map([
  ...Object.entries(algorithmLabels),
  ["jps", "Jump point search"],
  ...fieldLabels.map(([name, label]): [string, string] => [name, `“${label}”`]),
  ["set moves to", "set “Moves” to"],
  ["set count to words", "choose “Words (LeetCode)”"],
]);

const quoted = /("[^"]*"|“[^”]*”)/;
const libraryWords = new RegExp(`(?<![\\w./-])(${[...pageWords.keys()].join("|")})(?![\\w/-]|\\.\\w)`, "g");

/** The engine words its messages for a programmer. What they quote is the user's own text, and stays. */
export function inPageWords(message: string): string {
  const reword = (text: string): string =>
    text
      .replace(/, or give `\w+`/g, "")
      .replace(libraryWords, (name) => pageWords.get(name)!)
      .replace(/\b[a-z]+(?:[A-Z][a-z]+)+(?= must\b)/g, (name) => name.replace(/[A-Z]/g, " $&").toLowerCase());
  return message
    .split(quoted)
    .map((part, index) => (index % 2 === 1 ? part : reword(part)))
    .join("");
}

/** An error, with its place if it has one, as a sentence of the page. */
export function sayFailure(error: unknown): string {
  return `${sentenceCase(inPageWords(explain(error)))}.`;
}
