import { type GridBoard, stateOf } from "../../engine/boards.ts";
import type { SolveOptions } from "../../engine/options.ts";

export const highest = 25;

export function letterOf(height: number): string {
  return String.fromCharCode("a".charCodeAt(0) + height);
}

/** A board keeps the ground under a dragged mark, which is drawn at the foot or the top of the scale. */
export function standingHeights({ cells, width, start, goals }: GridBoard): Uint8Array {
  const heights = cells.slice();
  if (start) heights[stateOf(start, width)] = 0;
  for (const goal of goals) heights[stateOf(goal, width)] = highest;
  return heights;
}

export function partOf({ part, strategy }: SolveOptions): 1 | 2 {
  return part === 2 || strategy ? 2 : 1;
}

export function otherPart(part: 1 | 2): 1 | 2 {
  return part === 1 ? 2 : 1;
}
