/** In a trace: a step that never came, or no state. */
export const never = 0xffffffff;

/** A recorded search. Step t is the moment after t expansions; sources are reached at step 0. */
export interface Trace {
  /** The state that step t expanded is `order[t - 1]`. */
  order: Uint32Array;
  reachedAt: Uint32Array;
  expandedAt: Uint32Array;
  /** For each state, the last that it had: `labelAt` gives those of an earlier step. */
  parent: Uint32Array;
  cost: Float32Array;
  /** Empty where the search uses no heuristic. */
  estimate: Float32Array;
  /** Empty unless the search has two halves; then 1 for the states of the goal's half. */
  backward: Uint8Array;
  lastRevision: Uint32Array;
  revisions: { until: Uint32Array; parent: Uint32Array; cost: Float32Array; earlier: Uint32Array };
  /** Where the search starts afresh: the steps made before each round, and its bound or -1. */
  roundStarts: Uint32Array;
  roundBounds: Float32Array;
  /** A state's priority is `costWeight × g + estimateWeight × h`. */
  costWeight: number;
  estimateWeight: number;
}

export interface Label {
  g: number;
  h: number;
  f: number;
  parent: number;
}

/** What the search knew of a state at a step; nothing if it had not reached it. */
export function labelAt(trace: Trace, state: number, step: number): Label | undefined {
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
export function wayAt(trace: Trace, state: number, step: number): number[] {
  const way: number[] = [];
  const { parent, lastRevision } = trace;
  for (let at = state; at !== never && way.length <= step + 1;) {
    way.push(at);
    const revised = lastRevision.length > 0 && lastRevision[at] !== never;
    at = revised ? (labelAt(trace, at, step)?.parent ?? never) : parent[at];
  }
  return way.reverse();
}
