import type { Algorithm, SolveOptions } from "../../engine/options.ts";
import { algorithmLabels } from "../../ui/page-words.ts";

export type MethodSetting = "heuristic" | "weight" | "tieBreak" | "budget";

interface Method {
  blurb: string;
  /** The fields that its form shows. */
  settings: MethodSetting[];
}

export const methods: Record<Algorithm, Method> = {
  bfs: { blurb: "Spreads one step at a time, in rings.", settings: [] },
  dfs: {
    blurb: "Goes on from the newest state, and backs up only when stuck.",
    settings: [],
  },
  dijkstra: {
    blurb: "Always takes the state with the least cost so far, g.",
    settings: ["tieBreak"],
  },
  astar: {
    blurb: "Takes the state with the least f: the cost so far, g, plus an estimate of the rest, h.",
    settings: ["heuristic", "weight", "tieBreak"],
  },
  "weighted-astar": {
    blurb: "Trusts its estimate more than it should: less work, for a path that may be dearer.",
    settings: ["heuristic", "weight", "tieBreak"],
  },
  greedy: {
    blurb: "Takes the state that looks nearest the goal, by h alone.",
    settings: ["heuristic", "tieBreak"],
  },
  bidirectional: {
    blurb: "Searches from both ends until no better meeting is possible.",
    settings: [],
  },
  jps: {
    blurb: "A* that leaps along open rows and stops only where a wall makes a turn worth taking.",
    settings: ["heuristic", "tieBreak"],
  },
  idastar: {
    blurb: "Searches depth-first up to a bound on f, then starts again with a higher one.",
    settings: ["heuristic", "budget"],
  },
};

export const methodChoices = Object.entries(algorithmLabels) as [Algorithm, string][];

export const strategyLabels: Record<NonNullable<SolveOptions["strategy"]>, string> = {
  reverse: "Back from the top",
  "each-start": "From every lowest cell",
  "promising-starts": "From those that can climb",
};

/** The changes that choose an algorithm and drop the settings of the one before. */
export function choosing(algorithm: Algorithm | undefined): SolveOptions {
  return {
    algorithm,
    heuristic: undefined,
    weight: undefined,
    tieBreak: undefined,
    budget: undefined,
    reopen: undefined,
  };
}
