import type { Engine } from "../engine.ts";
import type { Puzzle } from "../puzzle.ts";
import type { JobName } from "../worker/protocol.ts";
import * as jobs from "./index.ts";
import type { Workshop } from "./job.ts";

/** Runs a job, and disposes of the puzzles that it opened. */
export async function performJob(
  engine: Engine,
  name: JobName,
  input: unknown,
  progress: Workshop["progress"] = () => {},
): Promise<unknown> {
  const opened: Puzzle[] = [];
  const keep = (puzzle: Puzzle): Puzzle => (opened.push(puzzle), puzzle);
  const workshop: Workshop = { engine, keep, open: (board) => keep(engine.open(board)), progress };
  try {
    // oxlint-disable-next-line import/namespace -- the type of `name` vouches for it
    return await jobs[name](workshop, input as never);
  } finally {
    for (const puzzle of opened) puzzle.dispose();
  }
}
