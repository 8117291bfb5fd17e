import { type Board, isGrid } from "../boards.ts";
import { viewOf } from "../derive-trace.ts";
import { MazelabError } from "../errors.ts";
import { headOf, joinLogs, type Recording } from "../event-log.ts";
import { type SolveOptions, withoutMethod } from "../options.ts";
import type { Puzzle } from "../puzzle.ts";
import { type BareResult, withoutPaths } from "../result.ts";
import type { TraceView } from "../trace.ts";
import type { JobContext } from "./job.ts";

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
  trace: TraceView;
  /** For each step, the states to which it found another way. */
  revisedIn: Uint32Array;
  /** The greatest cost among the expanded states. */
  farthest: number;
  /** Why the trace is empty: the search was too large to record, and the result is the fastest exact way's. */
  untraced?: string;
}

function describe(puzzle: Puzzle, { board, options }: Question, full: BareResult): Solved {
  const result = withoutPaths(full);
  const asked = withoutMethod(options);
  const best = result.exact ? result.cost : puzzle.solve(asked).cost;
  return {
    result,
    names: isGrid(board) ? [] : puzzle.names(result.states),
    best,
    miss: best === null && isGrid(board) ? puzzle.nearestMiss(asked) : undefined,
  };
}

export function solve({ open }: JobContext, question: Question): Solved {
  const puzzle = open(question.board);
  return describe(puzzle, question, puzzle.solve(question.options));
}

/** The page reads the log itself only for a search's first steps. */
const mostRows = 2 ** 20;

function recordOrSolve(
  puzzle: Puzzle,
  options: SolveOptions,
  progress: JobContext["progress"],
): Recording & { result: BareResult; untraced?: string } {
  try {
    return puzzle.record(options, progress);
  } catch (error) {
    if (!(error instanceof MazelabError) || error.code !== "too-large") throw error;
    const result = puzzle.solve(withoutMethod(options));
    return {
      result,
      log: joinLogs([]),
      placeCount: 0,
      costWeight: 1,
      estimateWeight: 0,
      untraced: error.message,
    };
  }
}

export function trace({ open, progress }: JobContext, question: Question): Traced {
  const puzzle = open(question.board);
  const { result, untraced, ...recording } = recordOrSolve(puzzle, question.options, progress);
  const view = viewOf(recording);
  const { order, cost } = view;
  let farthest = 0;
  for (let index = 0; index < order.length; index++) farthest = Math.max(farthest, cost[order[index]]);
  const revisedIn = new Uint32Array(order.length + 1);
  for (const step of (view.byState ?? view).revisions.until) revisedIn[step]++;
  return {
    ...describe(puzzle, question, result),
    trace: { ...view, log: headOf(view.log, mostRows) },
    revisedIn,
    farthest,
    ...(untraced && { untraced }),
  };
}

/** Milliseconds for one unwatched search. Browsers blur their clocks, so a short search is repeated. */
export function time({ engine, keep }: JobContext, { board, options }: Question): number {
  // A puzzle of its own, as so many searches may make it prepare itself, and then give other paths.
  const puzzle = keep(engine.open(board));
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
  { open }: JobContext,
  { board, options, step }: Question & { step: number },
): { states: Uint32Array; names: string[] } {
  const puzzle = open(board);
  const states = puzzle.queue({ ...options, step, count: 4 });
  return { states, names: puzzle.names(states) };
}

export function shortestPaths(
  { open }: JobContext,
  { board, options }: Question,
): { passes: Uint8Array; count: number } {
  return open(board).shortestPaths(withoutMethod(options));
}
