import type { Traced } from "../../../engine/jobs/solving.ts";
import type { SolveOptions } from "../../../engine/options.ts";

/** The shapes of loop. Dijkstra, A*, greedy search and jump points differ only in their priority. */
export type Family = "bfs" | "dfs" | "bestFirst" | "bidirectional" | "idastar";

/** All that the code of a search depends on. */
export interface Method {
  family: Family;
  costWeight: number;
  estimateWeight: number;
  tieBreak: string;
  reopens: boolean;
  jumps: boolean;
}

export function methodOf({ result, trace, options }: Traced & { options: SolveOptions }): Method {
  const { costWeight, estimateWeight } = trace;
  const { tieBreak = "nearest-goal" } = options;
  const family = (["bfs", "dfs", "bidirectional", "idastar"] as const).find(
    (name) => name === result.algorithm,
  );
  return {
    family: family ?? "bestFirst",
    costWeight,
    estimateWeight,
    tieBreak: tieBreak === "nearest-goal" && estimateWeight === 0 ? "newest" : tieBreak,
    reopens: options.reopen ?? false,
    jumps: result.algorithm === "jps",
  };
}

/** The priority as a sum of these two terms. */
export function priorityOf(
  { costWeight, estimateWeight }: Method,
  g: string,
  h: string,
  times = "*",
): string {
  const weighted = estimateWeight === 1 ? h : `${estimateWeight} ${times} ${h}`;
  return [costWeight > 0 && g, estimateWeight > 0 && weighted].filter(Boolean).join(" + ");
}

/** The letter of what orders the queue. */
export function rankLetter({ costWeight, estimateWeight }: Method): "f" | "g" | "h" {
  return estimateWeight === 0 ? "g" : costWeight === 0 ? "h" : "f";
}

export const usesStack = ({ family }: Method): boolean => family === "dfs" || family === "idastar";
