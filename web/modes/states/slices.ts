import type { Solved, Traced } from "../../engine/jobs/solving.ts";
import { labelAt, never, type StateTrace, type TraceView } from "../../engine/trace.ts";
import { type FacetName, facetWords, membersOf, namesIn } from "./facets.ts";

/** The states in which one facet has one value; or, by "move", the moment after so many moves of the answer. */
export interface Slice {
  by: FacetName | "move";
  value: number;
}

export interface Found {
  solved?: Solved;
  traced?: Traced;
}

/** Of more sets than this, a slider offers only those that the answer passes through. */
const mostSets = 256;

const distinctValues = new WeakMap<Uint32Array, number[]>();

function valuesIn(column: Uint32Array): number[] {
  if (!distinctValues.has(column))
    distinctValues.set(column, [...Uint32Array.from(new Set(column)).toSorted()]);
  return distinctValues.get(column)!;
}

/** The ways in which a search can be sliced. */
export function slicings({ solved, traced }: Found): Slice["by"][] {
  const facets = namesIn(traced?.trace.byState?.facets);
  return solved?.result.found && solved.result.facets ? [...facets, "move"] : facets;
}

/** The values that a slider goes through. */
export function valuesOf(by: Slice["by"], { solved, traced }: Found): number[] {
  if (by === "move") return [...solved!.result.states.keys()];
  const values = valuesIn(traced!.trace.byState!.facets[by]!);
  if (by !== "keys" && by !== "stops") return values;
  const ofAnswer = solved?.result.facets?.[by] ?? Uint32Array.of(values[0]);
  return values.length > mostSets
    ? valuesIn(ofAnswer)
    : values.toSorted((one, other) => membersOf(one).length - membersOf(other).length);
}

/** As the extra named `slice` has it: "heading:east", "keys:ab", "move:12". */
export function writeSlice({ by, value }: Slice): string {
  return `${by}:${(by === "move" ? undefined : facetWords[by].write?.(value)) ?? value}`;
}

/** Nothing if the search has no such facet. A value that it lacks, as after an edit, stands for its first. */
export function readSlice(extra: unknown, found: Found): Slice | undefined {
  const by = slicings(found).find((name) => name === String(extra).split(":")[0]);
  if (!by) return undefined;
  const values = valuesOf(by, found);
  return { by, value: values.find((value) => writeSlice({ by, value }) === extra) ?? values[0] };
}

/** Whether a state is in the slice. */
export function filterOf({ facets }: StateTrace, slice?: Slice): (state: number) => boolean {
  const column = slice && slice.by !== "move" ? facets[slice.by] : undefined;
  return column ? (state) => column[state] === slice!.value : () => true;
}

/** A trace by place that knows only the states of a slice, and only at one step. The cheapest of a place shows. */
export function sliceOfTrace(trace: TraceView, byState: StateTrace, slice: Slice, step: number): TraceView {
  const size = trace.reachedAt.length;
  const [reachedAt, expandedAt, parent] = [0, 1, 2].map(() => new Uint32Array(size).fill(never));
  const [cost, estimate] = [new Float32Array(size), new Float32Array(size)];
  const isInSlice = filterOf(byState, slice);
  for (let state = 0; state < byState.places.length; state++) {
    const label = isInSlice(state) ? labelAt(byState, state, step) : undefined;
    const place = byState.places[state];
    if (!label || (reachedAt[place] !== never && label.g >= cost[place])) continue;
    reachedAt[place] = byState.reachedAt[state];
    expandedAt[place] = byState.expandedAt[state];
    parent[place] = byState.places[label.parent] ?? never;
    cost[place] = label.g;
    estimate[place] = label.h;
  }
  return { ...trace, reachedAt, expandedAt, parent, cost, estimate, lastRevision: [] };
}
