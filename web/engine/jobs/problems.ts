import type { Board } from "../boards.ts";
import type { Problem } from "../problems.ts";
import type { JobContext } from "./job.ts";

export function problems({ engine }: JobContext, _input: null): Problem[] {
  return engine.problems();
}

export function boardOfPart({ open }: JobContext, { board, part }: { board: Board; part: 1 | 2 }): Board {
  return open(board).board({ part });
}
