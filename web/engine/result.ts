import { type GridBoard, type KindName, type Place, type Point, pointOf } from "./boards.ts";
import type { Algorithm } from "./options.ts";
import type { ProblemAnswer } from "./problems.ts";
import type { BestRun } from "./rat/types.ts";
import type { Facets } from "./rules.ts";

interface SearchOutcome extends ProblemAnswer {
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
  /** The answer came from what `prepare` makes. */
  prepared?: true;
  /** The path as state numbers: `y × width + x` on a grid. It is the caller's to keep. */
  states: Uint32Array;
  /** What the walker holds at each place of the path, where a state is more than its cell. */
  facets?: Facets;
}

interface HillAnswer {
  /** Both parts are exact whatever the algorithm. */
  part1: number | null;
  part2: number | null;
  part1States: Uint32Array;
  part2States: Uint32Array;
}

interface LockAnswer {
  /** LeetCode's figure, exact whatever the algorithm: a lock's turns or -1, a ladder's words or 0. */
  leetcode: number;
  /** Why there is no way, where the fault lies with the start or the target. */
  obstacle?: string;
}

interface LadderAnswer extends LockAnswer {
  /** The number of shortest ladders. */
  ladders: number;
}

interface TilesAnswer {
  /** Why parity forbids the target. */
  obstacle?: string;
  /** On LeetCode's tray of two rows of three: the fewest slides or -1, exact whatever the algorithm. */
  leetcode?: number;
}

/** What each kind adds to a result. A kind that adds nothing needs no row. */
interface Answers {
  hill: HillAnswer;
  lock: LockAnswer;
  ladder: LadderAnswer;
  rat: BestRun;
  tiles: TilesAnswer;
}

type AnswerOf<Name> = Name extends keyof Answers ? Answers[Name] : unknown;
type AnswerField = { [Name in keyof Answers]: keyof Answers[Name] }[keyof Answers];

/** The fields of other kinds may be read before narrowing, and are `undefined`. */
type ForeignFields<Name> = {
  [Field in Exclude<AnswerField, keyof (SearchOutcome & AnswerOf<Name>)>]?: undefined;
};

/** A result without its lazily built paths: what a worker can send cheaply. It narrows by `kind`. */
export type BareResult<Name extends KindName = KindName> = Name extends KindName
  ? { kind: Name } & SearchOutcome & AnswerOf<Name> & ForeignFields<Name>
  : never;

interface Paths<Step extends Place> {
  /** From start to goal, both included; empty where there is no way. */
  readonly path: Step[] & Place[];
  readonly part1Path?: Point[];
  readonly part2Path?: Point[];
}

export type Result<Name extends KindName = KindName> = Name extends KindName
  ? BareResult<Name> & Paths<Name extends GridBoard["kind"] ? Point : string>
  : never;

/** The answers to a batch of queries. */
export interface Batch {
  /** `Infinity` where there is no way. */
  costs: Float64Array;
  /** The path of query `i` is `states.subarray(offsets[i], offsets[i + 1])`. */
  states: Uint32Array;
  offsets: Uint32Array;
}

export function pointsOf(states: Uint32Array, width: number): Point[] {
  const points = Array<Point>(states.length);
  for (let index = 0; index < states.length; index++) points[index] = pointOf(states[index], width);
  return points;
}

const lazy = Symbol("paths");
type Lazy = SearchOutcome & HillAnswer & { [lazy]: { width: number } & Record<string, unknown> };

// All results share these getters. With a closure for each, every result would be an object of a new shape,
// which costs more than a prepared query does.
const lazyPaths = (["states", "part1States", "part2States"] as const).map((source) => {
  const name = source === "states" ? "path" : source.replace("States", "Path");
  function get(this: Lazy): unknown {
    return (this[lazy][name] ??= pointsOf(this[source], this[lazy].width));
  }
  return { source, name, descriptor: { enumerable: true, get } };
});

/** Gives each `…states` of a grid's result its `…path`, built when first read. */
export function withPaths<T extends BareResult>(bare: T, width: number): T & Result {
  if (width > 0) {
    Object.defineProperty(bare, lazy, { value: { width: bare.width ?? width }, writable: true });
    for (const { source, name, descriptor } of lazyPaths) {
      if (bare[source]) Object.defineProperty(bare, name, descriptor);
    }
  }
  return bare as T & Result;
}

/** A copy that a worker can send cheaply: reading a path would build it, pair by pair. */
export function withoutPaths(result: BareResult): BareResult {
  const fields = Object.getOwnPropertyDescriptors(result);
  for (const { name } of lazyPaths) delete fields[name];
  return Object.assign({}, Object.create(null, fields));
}
