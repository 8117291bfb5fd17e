import type { Place } from "../boards.ts";
import { unwrap } from "../native.ts";
import type { BreakEvent, MarkedStep, SearchedGraph, StepReplay } from "../teaching.ts";
import type { JobContext } from "./job.ts";
import type { Question } from "./solving.ts";

export function replayStep(
  { open }: JobContext,
  { board, options, step }: Question & { step: number },
): StepReplay {
  const { module, native } = open(board);
  return unwrap(module.replayStep(native, { ...options, step }));
}

/** The first step from `step` on in which the event befalls the place. */
export function breakpoint(
  { open }: JobContext,
  { board, options, ...wanted }: Question & { place: Place; event: BreakEvent; step: number },
): { place: number; step?: number | null } {
  const { module, native } = open(board);
  return unwrap(module.breakpoint(native, { ...options, ...wanted }));
}

/** Marks `count` steps, the first of which follows `after` expansions. Each has two replies: a name, then its g. */
export function predictions(
  { open }: JobContext,
  { board, options, after, count, replies }: Question & { after: number; count: number; replies: string[] },
): MarkedStep[] {
  const { module, native } = open(board);
  return Array.from({ length: count }, (_, index) => {
    const [choice, cost] = replies.slice(2 * index);
    const asked = { ...options, step: after + index, choice, cost: cost ? Number(cost) : undefined };
    return unwrap<MarkedStep>(module.predict(native, asked));
  });
}

export function searchedGraph({ open }: JobContext, { board, options }: Question): SearchedGraph {
  const { module, native } = open(board);
  return unwrap(module.searchedGraph(native, options));
}

export function placeNumbers(
  { open }: JobContext,
  { board, places }: Pick<Question, "board"> & { places: Place[] },
): number[] {
  const { module, native } = open(board);
  return places.map((place) => unwrap<number>(module.placeAt(native, { place })));
}
