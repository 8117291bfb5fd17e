import type { SearchedGraph } from "../../../engine/teaching.ts";
import { javascript } from "./javascript.ts";
import type { Method } from "./method.ts";
import { pseudocode } from "./pseudocode.ts";
import { python } from "./python.ts";

const writers = { pseudocode, python, javascript };
export type Language = keyof typeof writers;

export interface CodeLine {
  text: string;
  /** The beat of a step that lights the line, which the writers put after an @. */
  role?: string;
}

export function listingOf(method: Method, language: Language): CodeLine[] {
  return writers[language](method)
    .trim()
    .split("\n")
    .map((line) => {
      const [text, role] = line.split(" @");
      return { text, role };
    });
}

/** The listing with a puzzle to search. It prints each state that it expands, and then the cost. */
export function programOf(
  method: Method,
  language: Exclude<Language, "pseudocode">,
  { nodes, starts, one }: SearchedGraph,
): string {
  const tables = {
    names: nodes.map(({ name }) => name),
    moves: nodes.map(({ moves }) => moves),
    ...(method.estimateWeight > 0 && { h: nodes.map(({ h }) => h) }),
    starts,
    goals: nodes.flatMap(({ isGoal }, node) => (isGoal ? node : [])),
  };
  const remarks = [
    "The part of the puzzle that this search looks at. A node is a number, and a move is [node, cost].",
    ...(method.family === "bidirectional" ? ["The goal's half has the moves that lead into each node."] : []),
    ...(one > 1 ? [`Costs are in units of 1/${one}, so that sums are exact and equal ways tie.`] : []),
  ];
  const cost = one > 1 ? `cost / ${one}` : "cost";
  const [comment, declare, end, ending] =
    language === "python"
      ? ["#", "", "", `cost = search()\nprint("no way" if cost is None else f"cost {${cost}}")`]
      : [
          "//",
          "const ",
          ";",
          `const cost = search();\nconsole.log(cost === undefined ? "no way" : "cost " + ${cost});`,
        ];
  return [
    ...listingOf(method, language).map(({ text }) => text),
    "",
    ...remarks.map((remark) => `${comment} ${remark}`),
    ...Object.entries(tables).map(([name, table]) => `${declare}${name} = ${JSON.stringify(table)}${end}`),
    "",
    `${ending}\n`,
  ].join("\n");
}
