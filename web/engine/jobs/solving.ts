import { type Board, isGrid } from "../boards.ts";
import { withoutMethod } from "../method-options.ts";
import type { SolveOptions } from "../options.ts";
import type { Puzzle } from "../puzzle.ts";
import type { BareResult } from "../result.ts";
import { never, type Trace } from "../trace.ts";
import type { Workshop } from "./job.ts";

export interface Question {
  board: Board;
  options: SolveOptions;
}

export interface Solved {
  result: BareResult;
  /** The path's codes or words, where the puzzle is no grid. */
  names: string[];
  /** The least cost, which an inexact algorithm may have missed. */
  best: number | null;
  /** Where there is no way: what can be reached, and the way to the state nearest the goal. */
  miss?: { reachable: Uint8Array; states: Uint32Array };
}

export interface Traced extends Solved {
  trace: Trace;
  /** For each step, the states first reached in it. */
  reachedIn: Uint32Array;
  /** For each step, the states to which it found another way. */
  revisedIn: Uint32Array;
  /** The greatest cost among the expanded states. */
  farthest: number;
}

function describe(puzzle: Puzzle, { board, options }: Question, full: BareResult): Solved {
  // Reading a path would build it, pair by pair.
  const fields = Object.keys(full).filter((name) => !/^(trace|path)$|Path$/.test(name));
  const result = Object.fromEntries(
    fields.map((name) => [name, Reflect.get(full, name)]),
  ) as unknown as BareResult;
  const asked = withoutMethod(options);
  const best = result.exact ? result.cost : puzzle.solve(asked).cost;
  return {
    result,
    names: isGrid(board) ? [] : puzzle.names(result.states),
    best,
    miss: best === null && isGrid(board) ? puzzle.nearestMiss(asked) : undefined,
  };
}

export function solve({ open }: Workshop, question: Question): Solved {
  const puzzle = open(question.board);
  return describe(puzzle, question, puzzle.solve(question.options));
}

function countBySteps(steps: Uint32Array, last: number): Uint32Array {
  const counts = new Uint32Array(last + 1);
  for (let index = 0; index < steps.length; index++) if (steps[index] !== never) counts[steps[index]]++;
  return counts;
}

export function trace({ open, progress }: Workshop, question: Question): Traced {
  const puzzle = open(question.board);
  const full = puzzle.trace(question.options, progress);
  const { order, cost, reachedAt, revisions } = full.trace;
  let farthest = 0;
  for (let index = 0; index < order.length; index++) farthest = Math.max(farthest, cost[order[index]]);
  return {
    ...describe(puzzle, question, full),
    trace: full.trace,
    reachedIn: countBySteps(reachedAt, order.length),
    revisedIn: countBySteps(revisions.until, order.length),
    farthest,
  };
}

/** Milliseconds for one unwatched search. Browsers blur their clocks, so a short search is repeated. */
export function time({ open }: Workshop, { board, options }: Question): number {
  const puzzle = open(board);
  puzzle.solve(options);
  const began = performance.now();
  let runs = 0;
  do {
    puzzle.solve(options);
    runs++;
  } while (performance.now() - began < 25);
  return (performance.now() - began) / runs;
}

export function queue(
  { open }: Workshop,
  { board, options, step }: Question & { step: number },
): { states: Uint32Array; names: string[] } {
  const puzzle = open(board);
  const states = puzzle.queue({ ...options, step, count: 4 });
  return { states, names: puzzle.names(states) };
}

export function shortestPaths(
  { open }: Workshop,
  { board, options }: Question,
): { passes: Uint8Array; count: number } {
  return open(board).shortestPaths(withoutMethod(options));
}
