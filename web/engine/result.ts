import { type Place, type Point, pointOf } from "./boards.ts";
import type { Algorithm } from "./options.ts";
import type { BestRun } from "./rat/types.ts";

/** A result without its lazily built paths: what a worker can send cheaply. A rat's has its best run too. */
export interface BareResult extends Partial<BestRun> {
  kind: string;
  found: boolean;
  /** `null` where there is no way. */
  cost: number | null;
  steps: number | null;
  expanded: number;
  peakFrontier: number;
  algorithm: Algorithm;
  /** False where a cheaper path may exist; `caveat` then says why. */
  exact: boolean;
  caveat?: string;
  /** The search stopped before it could tell whether there is a way. */
  outOfBudget?: true;
  /** The path as state numbers: `y × width + x` on a grid. It is the caller's to keep. */
  states: Uint32Array;
  /** A hill's two answers, which are exact whatever the algorithm. */
  part1?: number | null;
  part2?: number | null;
  part1States?: Uint32Array;
  part2States?: Uint32Array;
  /** LeetCode's figure, exact whatever the algorithm: a lock's turns or -1, a ladder's words or 0. */
  leetcode?: number;
  /** The number of shortest ladders. */
  ladders?: number;
  /** Why there is no way, where the fault lies with an end of a lock or a ladder. */
  obstacle?: string;
}

export interface Result extends BareResult {
  /** From start to goal, both included; empty where there is no way. */
  readonly path: Place[];
  readonly part1Path?: Point[];
  readonly part2Path?: Point[];
}

/** Gives each `…states` of a grid's result its `…path`, built when first read. */
export function withPaths<T extends BareResult>(bare: T, width: number): T & Result {
  for (const name of width === 0 ? [] : Object.keys(bare)) {
    if (name !== "states" && !name.endsWith("States")) continue;
    const states = bare[name as "states"];
    let path: Point[] | undefined;
    Object.defineProperty(bare, name === "states" ? "path" : name.replace("States", "Path"), {
      enumerable: true,
      get: () => (path ??= Array.from(states, (state) => pointOf(state, width))),
    });
  }
  return bare as T & Result;
}
