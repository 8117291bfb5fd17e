import type { Board } from "../boards.ts";
import type { Engine, Source } from "../engine.ts";
import type { GenerateOptions } from "../generators.ts";
import type { OpenOptions } from "../options.ts";
import type { Puzzle } from "../puzzle.ts";

/** What a job has at hand. Its input says all that it needs, so the worker can be replaced at any moment. */
export interface JobContext {
  engine: Engine;
  /** The input's `board` stays open from job to job, so it must not be edited. Any other is open until the job ends. */
  open(board: Board): Puzzle;
  /** These fetch the module that the puzzle needs, and keep it open until the job ends. */
  load(source: Source, options?: OpenOptions): Promise<Puzzle>;
  generate(recipe: GenerateOptions): Promise<Puzzle>;
  /** Disposes of a puzzle when the job ends. */
  keep(puzzle: Puzzle): Puzzle;
  progress(done: number): void;
}
