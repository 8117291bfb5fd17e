import { type Board, isGrid } from "../../engine/boards.ts";
import type { Question, Traced } from "../../engine/jobs/solving.ts";
import { type Label, labelAt, type StateTrace, type TraceView } from "../../engine/trace.ts";
import { counted, formatCost } from "../../ui/wording.ts";
import { heldAt, sayHeld, sayState } from "./facets.ts";

export interface KnownState extends Label {
  state: number;
}

/** The states of a cell that a search had reached at a step, the cheapest first. */
export function statesAt(trace: StateTrace, place: number, step: number): KnownState[] {
  const known: KnownState[] = [];
  for (let state = -1; (state = trace.places.indexOf(place, state + 1)) >= 0;) {
    const label = labelAt(trace, state, step);
    if (label) known.push({ state, ...label });
  }
  return known.toSorted((one, other) => one.g - other.g);
}

/** A cell's states in a line, for a phone and a screen reader. */
export function describeStates({ byState }: TraceView, place: number, step: number): string | undefined {
  const known = byState ? statesAt(byState, place, step) : [];
  if (!byState || known.length === 0) return undefined;
  const say = ({ state, g }: KnownState): string =>
    `${sayHeld(heldAt(byState.facets, state))}, g = ${formatCost(g)}`;
  return `${counted(known.length, "state")}: ${known.slice(0, 3).map(say).join("; ")}${known.length > 3 ? "; …" : "."}`;
}

function nameOf({ places, facets }: StateTrace, state: number, board: Board): string {
  return sayState(places[state], isGrid(board) ? board.width : 1, heldAt(facets, state));
}

/** The state that a step expanded. */
export function nameOfStep(traced: (Traced & Question) | undefined, step: number): string | undefined {
  const byState = traced?.trace.byState;
  return byState && step > 0 ? nameOf(byState, byState.order[step - 1], traced.board) : undefined;
}

const queueRows = 4;

/** Of the states that wait at a step, those that are taken first. The engine's `queue` tells only their cells. */
export function nextStates(
  { trace: { byState: trace }, board }: Traced & Question,
  step: number,
): { trace: StateTrace; step: number; states: number[]; names: string[] } | undefined {
  if (!trace) return undefined;
  const next = new Set<number>();
  for (let index = step; index < trace.order.length && next.size < queueRows; index++)
    if (trace.reachedAt[trace.order[index]] <= step) next.add(trace.order[index]);
  return { trace, step, states: [...next], names: [...next].map((state) => nameOf(trace, state, board)) };
}
