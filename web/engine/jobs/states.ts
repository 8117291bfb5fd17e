import type { Board } from "../boards.ts";
import type { Estimates } from "../estimates.ts";
import { withoutMethod } from "../options.ts";
import type { Hazards } from "../rules.ts";
import type { JobContext } from "./job.ts";
import type { Question } from "./solving.ts";

/** The board as the engine writes it; or its refusal. */
export function tidy({ open }: JobContext, board: Board): Board {
  return open(board).board();
}

export function neighbours(
  { open }: JobContext,
  { board, options, state }: Question & { state: number },
): Uint32Array {
  return open(board).neighbours(state, withoutMethod(options));
}

export function estimates({ open }: JobContext, { board, options }: Question): Estimates {
  return open(board).estimates(withoutMethod(options));
}

export function hazards({ open }: JobContext, { board }: { board: Board }): Hazards {
  return open(board).hazards();
}

/** How many states lie at each distance from the start, where every move costs 1. */
export function layerSizes({ open }: JobContext, { board, options }: Question): number[] {
  const sizes: number[] = [];
  for (const distance of open(board).distances(withoutMethod(options))) {
    if (distance < Infinity) sizes[distance] = (sizes[distance] ?? 0) + 1;
  }
  return sizes;
}

/** The name of every state, and 1 for each that lies on some shortest path. */
export function atlas(
  { open }: JobContext,
  { board, options }: Question,
): { names: string[]; passes: Uint8Array } {
  const puzzle = open(board);
  const { passes } = puzzle.shortestPaths(withoutMethod(options));
  return { names: puzzle.names([...passes.keys()]), passes };
}
