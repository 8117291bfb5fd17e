import type { EventLog } from "./event-log.ts";
import type { Facets } from "./rules.ts";

/** In a trace: a step that never came, or no state. */
export const never = 0xffffffff;

/** A number for each place. */
export interface Column {
  [place: number]: number;
  length: number;
}

/**
 * A search laid out so that its picture at any step is one comparison for each place. Step t is the moment after
 * t expansions; starts are reached at step 0. Where many states share a place, it shows the cheapest.
 */
interface Layout<Whole, Real, Byte> {
  /** The place that step t expanded is `order[t - 1]`. */
  order: Uint32Array;
  reachedAt: Whole;
  expandedAt: Whole;
  /** For each place, the last that it had: `labelAt` gives those of an earlier step. */
  parent: Whole;
  cost: Real;
  /** Empty where the search uses no heuristic. */
  estimate: Real;
  /** Empty unless the search has two halves; then 1 for the places of the goal's half. */
  backward: Byte;
  lastRevision: Whole;
  revisions: { until: Uint32Array; parent: Uint32Array; cost: Float32Array; earlier: Uint32Array };
  /** Where the search starts afresh: the steps made before each round, and its bound or -1. */
  roundStarts: Uint32Array;
  roundBounds: Float32Array;
  /** For each step, how many were first reached in it. */
  reachedIn: Uint32Array;
  /** A state's priority is `costWeight × g + estimateWeight × h`. */
  costWeight: number;
  estimateWeight: number;
}

/** The same by state, where states are more than places. */
export interface StateTrace extends Layout<Uint32Array, Float32Array, Uint8Array> {
  /** The place of each state. */
  places: Uint32Array;
  facets: Facets;
}

/** A trace whose columns may lack the places that were never reached, and read `undefined` there. */
export interface TraceView extends Layout<Column, Column, Column> {
  /** What the rest is derived from. In the page it holds only the first million rows. */
  log: EventLog;
  byState?: StateTrace;
}

/** A recorded search. */
export interface Trace extends Layout<Uint32Array, Float32Array, Uint8Array> {
  log: EventLog;
  byState?: StateTrace;
}

export type AnyLayout = Layout<Column, Column, Column>;

export interface Label {
  g: number;
  h: number;
  f: number;
  parent: number;
}

/** What the search knew of a state at a step; nothing if it had not reached it. */
export function labelAt(trace: AnyLayout, state: number, step: number): Label | undefined {
  if (!(trace.reachedAt[state] <= step)) return undefined;
  const { until, earlier, cost, parent: parents } = trace.revisions;
  let g = trace.cost[state];
  let parent = trace.parent[state];
  for (let at = trace.lastRevision[state] ?? never; at !== never && until[at] > step; at = earlier[at]) {
    g = cost[at];
    parent = parents[at];
  }
  const h = trace.estimate[state] ?? 0;
  return { g, h, f: trace.costWeight * g + trace.estimateWeight * h, parent };
}

/** The best way to a state that the search knew at a step, from its source. */
export function wayAt(trace: AnyLayout, state: number, step: number): number[] {
  const way: number[] = [];
  const { parent, lastRevision } = trace;
  for (let at = state; at !== never && way.length <= step + 1;) {
    way.push(at);
    const revised = lastRevision.length > 0 && lastRevision[at] !== never;
    at = revised ? (labelAt(trace, at, step)?.parent ?? never) : parent[at];
  }
  return way.reverse();
}

/** The places on the way to the state that a step expanded. */
export function wayOfStep(trace: TraceView, step: number): number[] {
  const { byState } = trace;
  if (!byState) return wayAt(trace, trace.order[step - 1], step);
  return wayAt(byState, byState.order[step - 1], step).map((state) => byState.places[state]);
}
