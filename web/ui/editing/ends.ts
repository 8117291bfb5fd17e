import type { GridBoard, Point } from "../../engine/boards.ts";
import type { SolveOptions } from "../../engine/options.ts";

export type Ends = Pick<GridBoard, "start" | "goals">;

/** The start and the goals, which the options `from` and `to` overrule. */
export function endsOf(board: GridBoard, { from, to }: SolveOptions): Ends {
  return { start: Array.isArray(from) ? from : board.start, goals: Array.isArray(to) ? [to] : board.goals };
}

export function describeEnds({ start, goals }: Ends, [x, y]: Point): string | undefined {
  const isHere = (end: Point | null): boolean => end?.[0] === x && end[1] === y;
  return isHere(start) ? "start" : goals.some(isHere) ? "goal" : undefined;
}
