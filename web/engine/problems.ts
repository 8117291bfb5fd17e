import type { KindName } from "./boards.ts";
import type { RuleOptions } from "./generated/declarations.ts";

/** A contest's problem, as `engine.problems()` lists it. */
export interface Problem {
  id: string;
  title: string;
  kind: KindName;
  /** Its input and its rules, in words. */
  statement: string;
  /** What its site wants where there is no way; `null` where its inputs always have one. */
  noWay: number | string | null;
  /** For each part, what is to be typed in, and the rules that apply unless an option says otherwise. */
  parts: { asks: string; rules: RuleOptions }[];
}

/** What a result has besides, where the puzzle is a problem's input. */
export interface ProblemAnswer {
  problem?: string;
  part?: 1 | 2;
  /** What the site wants typed in. It is exact whatever the algorithm. */
  answer?: number | string | null;
  /** The cells that the answer counts or names, as state numbers. */
  marked?: Uint32Array;
  /** The width of the grid that `states` are on, where a part has a larger one than the puzzle. */
  width?: number;
}
