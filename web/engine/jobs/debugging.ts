import type { Board } from "../boards.ts";
import type { CheckOptions } from "../check.ts";
import { type Debugged, debugLog, debugRun } from "../debug.ts";
import { viewOf } from "../derive-trace.ts";
import { events } from "../event-log.ts";
import type { Program, Run } from "../python/protocol.ts";
import type { TraceView } from "../trace.ts";
import type { JobContext } from "./job.ts";

export interface Watched extends Debugged {
  trace: TraceView;
  /** For each step from 0: an index into the lines of the run's log, or a pasted log's line. */
  stepLines: Uint32Array;
}

/** Without a `run`, the program's source is a pasted log. */
export function debug(
  { open }: JobContext,
  { board, options, program, run }: { board: Board; options: CheckOptions; program: Program; run?: Run },
): Watched {
  const puzzle = open(board);
  const { log, placeCount, ...debugged } = run
    ? debugRun(puzzle, program, run, options)
    : debugLog(puzzle, program.source, options);
  const hasHalves = log.events.some((event) => event >= events.backward);
  return { ...debugged, trace: viewOf({ log, placeCount, costWeight: 1, estimateWeight: 0, hasHalves }) };
}
