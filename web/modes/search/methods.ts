import type { Algorithm, SolveOptions } from "../../engine/options.ts";

export type MethodSetting = "heuristic" | "weight" | "tieBreak" | "budget";

interface Method {
  label: string;
  blurb: string;
  /** The fields that its form shows. */
  settings: MethodSetting[];
}

export const methods: Record<Algorithm, Method> = {
  bfs: { label: "Breadth-first", blurb: "Spreads one step at a time, in rings.", settings: [] },
  dfs: {
    label: "Depth-first",
    blurb: "Goes on from the newest state, and backs up only when stuck.",
    settings: [],
  },
  dijkstra: {
    label: "Dijkstra",
    blurb: "Always takes the state with the least cost so far, g.",
    settings: ["tieBreak"],
  },
  astar: {
    label: "A*",
    blurb: "Takes the state with the least f: the cost so far, g, plus an estimate of the rest, h.",
    settings: ["heuristic", "weight", "tieBreak"],
  },
  "weighted-astar": {
    label: "Weighted A*",
    blurb: "Trusts its estimate more than it should: less work, for a path that may be dearer.",
    settings: ["heuristic", "weight", "tieBreak"],
  },
  greedy: {
    label: "Greedy",
    blurb: "Takes the state that looks nearest the goal, by h alone.",
    settings: ["heuristic", "tieBreak"],
  },
  bidirectional: {
    label: "Bidirectional",
    blurb: "Searches from both ends until no better meeting is possible.",
    settings: [],
  },
  jps: {
    label: "Jump points",
    blurb: "A* that leaps along open rows and stops only where a wall makes a turn worth taking.",
    settings: ["heuristic", "tieBreak"],
  },
  idastar: {
    label: "IDA*",
    blurb: "Searches depth-first up to a bound on f, then starts again with a higher one.",
    settings: ["heuristic", "budget"],
  },
};

export const methodChoices = Object.entries(methods).map(
  ([name, { label }]) => [name as Algorithm, label] as const,
);

export const strategyLabels: Record<NonNullable<SolveOptions["strategy"]>, string> = {
  reverse: "Back from the top",
  "each-start": "From every lowest cell",
  "promising-starts": "From those that can climb",
};

/** The changes that choose an algorithm and drop the settings of the one before. */
export function choosing(algorithm: Algorithm | undefined): SolveOptions {
  return { algorithm, heuristic: undefined, weight: undefined, tieBreak: undefined, budget: undefined };
}
