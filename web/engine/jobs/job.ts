import type { Board } from "../boards.ts";
import type { Engine } from "../engine.ts";
import type { Puzzle } from "../puzzle.ts";

/** What a job has at hand. Jobs keep no state, so the worker can be replaced at any moment. */
export interface Workshop {
  engine: Engine;
  /** Opens a board until the job ends. */
  open(board: Board): Puzzle;
  /** Disposes of a puzzle when the job ends. */
  keep(puzzle: Puzzle): Puzzle;
  progress(done: number): void;
}
