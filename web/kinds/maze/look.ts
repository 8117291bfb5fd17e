import { type MazeBoard, pointOf } from "../../engine/boards.ts";
import type { SolveOptions } from "../../engine/options.ts";
import { endMarks } from "../../render/marks.ts";
import { cellLabels, mazeGround } from "../../render/maze-ground.ts";
import type { Layer } from "../../render/picture.ts";
import { thinGround } from "../../render/thin-ground.ts";
import { describeEnds, endsOf } from "../../ui/editing/ends.ts";
import type { Look } from "../../ui/kind.ts";
import { describeItem, directions, hazardMarks, itemMarks, itemsOf, stop } from "./items.ts";

function hasCosts(cells: Uint8Array): boolean {
  for (let state = 0; state < cells.length; state++) if (cells[state] > 1) return true;
  return false;
}

export function look(board: MazeBoard, options: SolveOptions): Look {
  const { width, height, cells } = board;
  const items = itemsOf(board, options);
  const ends = endsOf(board, options);
  // Stops take the place of the board's goals.
  if (items?.includes(stop) && !options.to) ends.goals = [];
  const costOf = (state: number): number => board.costs?.[state] || cells[state];
  const costs = board.costs !== undefined || hasCosts(cells);
  const marksWhen = (held = {}, hazards = board.hazards): Layer[] =>
    [
      items && itemMarks(items, width, held),
      hazards && hazardMarks(hazards, width),
      endMarks(ends.start, ends.goals),
    ].filter((layer) => !!layer);
  return {
    width,
    height,
    ground: mazeGround(board),
    thinGround: board.sides ? undefined : () => thinGround(board),
    marks: marksWhen(),
    marksWhen,
    labels: costs
      ? cellLabels(width, (state) => (cells[state] && costOf(state) !== 1 ? `${costOf(state)}` : undefined))
      : undefined,
    searchStrength: costs ? 105 : 150,
    legend: costs ? [{ label: board.costs ? "cost" : "cost 1 to 9", colors: ["floor", "cost"] }] : [],
    describe(state) {
      const point = pointOf(state, width);
      const ways = directions.filter((_, bit) => ((board.hazards?.[state] ?? 0) >> bit) & 1);
      const ground = ["wall", "open"][costOf(state)] ?? `cost ${costOf(state)}`;
      const content = describeEnds(ends, point) ?? (items?.[state] ? describeItem(items[state]) : ground);
      return `(${point.join(", ")}) ${content}${ways.length > 0 ? `, hazard sets out ${ways.join(" and ")}` : ""}`;
    },
  };
}
