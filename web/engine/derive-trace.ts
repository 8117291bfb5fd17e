import { type EventLog, events, type Recording } from "./event-log.ts";
import { type AnyLayout, type Column, never, type StateTrace, type Trace, type TraceView } from "./trace.ts";

interface Columns<Whole extends Column, Real extends Column, Byte extends Column> {
  wholes(length: number): Whole;
  reals(length: number): Real;
  bytes(length: number): Byte;
}

const dense: Columns<Uint32Array, Float32Array, Uint8Array> = {
  wholes: (length) => new Uint32Array(length).fill(never),
  reals: (length) => new Float32Array(length),
  bytes: (length) => new Uint8Array(length),
};
const sparseColumn = (length: number): Column => ({ length });
const sparse = { wholes: sparseColumn, reals: sparseColumn, bytes: sparseColumn };

/** With `placeOf`, the states of one place are merged, and the cheapest of them shows. */
function layOut<Whole extends Column, Real extends Column, Byte extends Column>(
  { log, costWeight, estimateWeight, hasHalves }: Recording,
  size: number,
  { wholes, reals, bytes }: Columns<Whole, Real, Byte>,
  placeOf?: Uint32Array,
) {
  const { events: kinds, costs, parents, estimates } = log;
  const keys = placeOf ? log.places : log.states;
  let steps = 0;
  for (let row = 0; row < kinds.length; row++) if ((kinds[row] & 3) === events.expand) steps++;
  const order = new Uint32Array(steps);
  const reachedIn = new Uint32Array(steps + 1);
  const columns = {
    reachedAt: wholes(size),
    expandedAt: wholes(size),
    parent: wholes(size),
    cost: reals(size),
  };
  const { reachedAt, expandedAt, parent, cost }: Record<string, Column> = columns;
  const backward = bytes(hasHalves ? size : 0);
  let estimate = reals(0);
  let lastRevision = wholes(0);
  const replaced: Record<keyof AnyLayout["revisions"], number[]> = {
    until: [],
    parent: [],
    cost: [],
    earlier: [],
  };
  const roundStarts: number[] = [];
  const roundBounds: number[] = [];

  let step = 0;
  for (let row = 0; row < kinds.length; row++) {
    const event = kinds[row] & 3;
    if (event === events.round) {
      roundStarts.push(step);
      roundBounds.push(costs[row]);
      continue;
    }
    const at = keys[row];
    const half = kinds[row] >> 2;
    const isNew = !(reachedAt[at] < never);
    // Where two halves meet, a place shows the half that came first, until the other expands it.
    const isOfOtherHalf = hasHalves && !isNew && backward[at] !== half;
    if (event === events.expand) {
      order[step++] = at;
      if (!(expandedAt[at] < never)) expandedAt[at] = step;
      if (!isNew && !isOfOtherHalf) continue;
    } else if (isOfOtherHalf || (placeOf && !isNew && costs[row] >= cost[at])) continue;

    const from = placeOf && parents[row] !== never ? placeOf[parents[row]] : parents[row];
    if (isNew) {
      // A user's log may show a state first when it is expanded.
      reachedAt[at] = event === events.expand ? step - 1 : step;
      reachedIn[reachedAt[at]]++;
      expandedAt[at] ??= never;
    } else if (cost[at] !== costs[row] || parent[at] !== from) {
      if (lastRevision.length === 0) lastRevision = wholes(size);
      replaced.until.push(step);
      replaced.parent.push(parent[at]);
      replaced.cost.push(cost[at]);
      replaced.earlier.push(lastRevision[at] ?? never);
      lastRevision[at] = replaced.until.length - 1;
    }
    cost[at] = costs[row];
    parent[at] = from;
    if (hasHalves) backward[at] = half;
    if (estimates[row] === 0) continue;
    if (estimate.length === 0) estimate = reals(size);
    estimate[at] = estimates[row];
  }
  return {
    order,
    ...columns,
    estimate,
    backward,
    lastRevision,
    revisions: {
      until: new Uint32Array(replaced.until),
      parent: new Uint32Array(replaced.parent),
      cost: new Float32Array(replaced.cost),
      earlier: new Uint32Array(replaced.earlier),
    },
    roundStarts: new Uint32Array(roundStarts),
    roundBounds: new Float32Array(roundBounds),
    reachedIn,
    costWeight,
    estimateWeight,
  };
}

function placesOfStates({ states, places }: EventLog): Uint32Array {
  const count = states.reduce((most, state) => (state === never ? most : Math.max(most, state + 1)), 0);
  const placeOf = new Uint32Array(count).fill(never);
  states.forEach((state, row) => (placeOf[state] = places[row]));
  return placeOf;
}

function byStateIn(recording: Recording): { byState?: StateTrace } {
  if (recording.log.places.length === 0) return {};
  const places = placesOfStates(recording.log);
  return { byState: { ...layOut(recording, places.length, dense), places, facets: recording.facets ?? {} } };
}

export function traceOf(recording: Recording): Trace {
  const states = byStateIn(recording);
  return {
    ...layOut(recording, recording.placeCount, dense, states.byState?.places),
    log: recording.log,
    ...states,
  };
}

/** As `traceOf`, but a short search of a great many places takes memory only for those that it reached. */
export function viewOf(recording: Recording): TraceView {
  const { log, placeCount } = recording;
  if (placeCount < 2 ** 19 || log.events.length > placeCount / 64) return traceOf(recording);
  const states = byStateIn(recording);
  return { ...layOut(recording, placeCount, sparse, states.byState?.places), log, ...states };
}
