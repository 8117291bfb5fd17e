import type { Board, Place } from "../boards.ts";
import type { Check, CheckOptions, Progress } from "../check.ts";
import type { JobContext } from "./job.ts";

interface Asked {
  board: Board;
  options: CheckOptions;
}

export function check({ open }: JobContext, { board, options, answer }: Asked & { answer: string }): Check {
  return open(board).check(answer, options);
}

export function referee(
  { open }: JobContext,
  { board, options, walk, hint }: Asked & { walk: Place[]; hint?: boolean },
): Progress {
  return open(board).referee(walk, { ...options, hint });
}

export function bestWalk({ open }: JobContext, { board, options }: Asked): Pick<Progress, "path" | "states"> {
  const { path, states } = open(board).solve(options);
  return { path, states };
}
