import { never, type Trace, type TraceView } from "../engine/trace.ts";

export interface SampledTrace extends Pick<Trace, "reachedAt" | "expandedAt" | "cost" | "backward"> {
  /** For each sample, its row in the columns. */
  rows: Uint32Array;
}

const gathered = new WeakMap<TraceView, { states: Uint32Array; sampled: SampledTrace }>();

function gather({ reachedAt, expandedAt, cost, backward }: TraceView, states: Uint32Array): SampledTrace {
  // The first row is for all that was never reached.
  const places = [never];
  return {
    rows: states.map((state) => (reachedAt[state] === undefined ? 0 : places.push(state) - 1)),
    reachedAt: Uint32Array.from(places, (place) => reachedAt[place] ?? never),
    expandedAt: Uint32Array.from(places, (place) => expandedAt[place] ?? never),
    cost: Float32Array.from(places, (place) => cost[place]),
    backward: Uint8Array.from(backward.length > 0 ? places : [], (place) => backward[place]),
  };
}

/**
 * A trace's columns for a picture's samples, always as typed arrays. A loop that has once read a sparse column
 * stays several times slower on every trace.
 */
export function sampledTrace(trace: TraceView, states: Uint32Array): SampledTrace {
  if (ArrayBuffer.isView(trace.reachedAt)) return { ...(trace as Trace), rows: states };
  if (gathered.get(trace)?.states !== states) gathered.set(trace, { states, sampled: gather(trace, states) });
  return gathered.get(trace)!.sampled;
}
