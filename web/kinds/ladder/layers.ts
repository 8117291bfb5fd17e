import type { Traced } from "../../engine/jobs/solving.ts";
import { never, wayAt } from "../../engine/trace.ts";
import type { ColorName } from "../../render/palette.ts";

const mostRows = 40;

/** The words that a search reaches, by the number of changes that took it there, each layer in order of arrival. */
export function layersOf({ trace, result }: Traced): number[][] {
  const { reachedAt, cost, backward } = trace;
  const reached = Array.from(reachedAt, (_, state) => state)
    .filter((state) => reachedAt[state] < never)
    .toSorted((one, other) => reachedAt[one] - reachedAt[other]);
  const deepest = [0, 0];
  for (const state of reached) {
    const half = backward[state] ?? 0;
    deepest[half] = Math.max(deepest[half], cost[state]);
  }
  // The goal's half of a search counts up from the last word.
  const last = result.steps ?? deepest[0] + deepest[1] + 1;
  const layers: number[][] = [];
  for (const state of reached) {
    (layers[backward[state] ? Math.max(0, last - cost[state]) : cost[state]] ??= []).push(state);
  }
  return Array.from(
    { length: Math.max(layers.length, result.states.length) },
    (_, depth) => layers[depth] ?? [],
  );
}

/** The word on each rung at a step: the answer once the search is over, and before that the way to the current word. */
export function rungsAt({ trace, result }: Traced, step: number, layers: number): (number | undefined)[] {
  if (step >= trace.order.length && result.found) return [...result.states];
  if (step === 0 || step >= trace.order.length) return [];
  const current = trace.order[step - 1];
  const way = wayAt(trace, current, step);
  if (!trace.backward[current]) return way;
  const rungs = result.found ? result.states.length : layers;
  return [...Array.from<undefined>({ length: Math.max(0, rungs - way.length) }), ...way.reverse()];
}

/** The depths to show. Of a very deep search, the first ones and those that end at `focus`. */
export function depthsInSight(count: number, focus: number): number[] {
  const skipped = Math.max(0, Math.min(count, focus) - mostRows);
  return Array.from({ length: Math.min(count, mostRows) }, (_, row) =>
    row < mostRows / 2 ? row : row + skipped,
  );
}

/** How a word stands in the search at a step, as the name of its colour. */
export function standingOf({ trace }: Traced, state: number, step: number): ColorName | undefined {
  if (trace.reachedAt[state] > step) return undefined;
  if (step < trace.order.length && trace.order[step - 1] === state) return "current";
  const isExpanded = trace.expandedAt[state] <= step;
  if (trace.backward[state]) return isExpanded ? "backward" : "backwardFrontier";
  return isExpanded ? "expanded" : "frontier";
}
