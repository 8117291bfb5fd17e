import { Grid3x3, Weight } from "lucide-preact";
import { type MazeBoard, pointOf } from "../../engine/boards.ts";
import type { SolveOptions } from "../../engine/options.ts";
import { endMarks } from "../../render/marks.ts";
import { cellLabels, mazeGround } from "../../render/maze-ground.ts";
import { thinGround } from "../../render/thin-ground.ts";
import { type Brush, withCells } from "../../ui/editing/brush.ts";
import { goalBrush, startBrush } from "../../ui/editing/end-brushes.ts";
import { describeEnds, endsOf } from "../../ui/editing/ends.ts";
import { eraseBrush, wallBrush } from "../../ui/editing/wall-brushes.ts";
import type { Kind, Look } from "../../ui/kind.ts";
import { counted } from "../../ui/wording.ts";
import { examples } from "./examples.ts";
import { describeItem, itemMarks } from "./items.ts";
import { MoveRule } from "./MoveRule.tsx";

const bears = (cell: number): boolean => cell !== 0;

const costBrush: Brush = {
  name: "cost",
  label: "Cost",
  icon: Weight,
  key: "c",
  levels: { label: "cost", least: 2, most: 9, initial: 5 },
  paint: (board, { states, level }) => withCells(board, states, () => level),
};

function hasCosts(cells: Uint8Array): boolean {
  for (let state = 0; state < cells.length; state++) if (cells[state] > 1) return true;
  return false;
}

function look(board: MazeBoard, options: SolveOptions): Look {
  const { width, height, cells } = board;
  const ends = endsOf(board, options);
  const costs = hasCosts(cells);
  return {
    width,
    height,
    ground: mazeGround(board),
    thinGround: board.sides ? undefined : () => thinGround(board),
    marks: [...(board.items ? [itemMarks(board, board.items)] : []), endMarks(ends.start, ends.goals)],
    labels: costs
      ? cellLabels(width, (state) => (cells[state] > 1 ? String(cells[state]) : undefined))
      : undefined,
    searchStrength: costs ? 105 : 150,
    legend: costs ? [{ label: "cost 1 to 9", colors: ["floor", "cost"] }] : [],
    describe(state) {
      const point = pointOf(state, width);
      const content =
        describeItem(board.items?.[state]) ?? ["wall", "open"][cells[state]] ?? `cost ${cells[state]}`;
      return `(${point.join(", ")}) ${describeEnds(ends, point) ?? content}`;
    },
  };
}

export const maze: Kind<MazeBoard> = {
  name: "maze",
  label: "Maze",
  icon: Grid3x3,
  say: ({ cost, steps }) =>
    cost === null ? "No way through." : `Cost ${Number(cost.toFixed(3))} in ${counted(steps ?? 0, "step")}.`,
  look,
  editor: {
    brushes: [wallBrush, eraseBrush, costBrush, startBrush(bears), goalBrush(bears)],
    floor: 1,
    bears,
  },
  Rules: MoveRule,
  examples,
};
