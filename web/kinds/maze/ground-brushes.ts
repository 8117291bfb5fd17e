import { Weight } from "lucide-preact";
import { type GridBoard, stateOf } from "../../engine/boards.ts";
import { type Brush, withCells } from "../../ui/editing/brush.ts";
import { eraseBrush, wallBrush } from "../../ui/editing/wall-brushes.ts";

type LayerName = "items" | "hazards" | "costs";

/** A maze with some cells of a layer changed. A layer with nothing left in it is dropped. */
export function withLayer(
  board: GridBoard,
  name: LayerName,
  states: number[],
  change: (value: number, state: number) => number,
): GridBoard {
  if (board.kind !== "maze" || (!board[name] && states.every((state) => change(0, state) === 0)))
    return board;
  const { length } = board.cells;
  const layer =
    board[name]?.slice() ?? (name === "costs" ? Array<number>(length).fill(0) : new Uint8Array(length));
  for (const state of states) layer[state] = change(layer[state], state);
  const { [name]: _before, ...without } = board;
  return layer.some(Boolean) ? { ...board, [name]: layer } : without;
}

/** A brush that also takes away what lay in the cells. A thin wall is in no cell. */
function clearing(brush: Brush): Brush {
  return {
    ...brush,
    paint: (board, stroke) =>
      (["items", "hazards", "costs"] as const).reduce(
        (painted, name) =>
          withLayer(painted, name, board.sides && brush === wallBrush ? [] : stroke.states, () => 0),
        brush.paint(board, stroke),
      ),
  };
}

const costBrush: Brush = {
  name: "cost",
  label: "Cost",
  icon: Weight,
  key: "c",
  levels: { label: "cost", least: 1e-6, most: 1e6, initial: 5, isTyped: true },
  paint(board, { states, level }) {
    const shade = Math.max(1, Math.min(9, Math.round(level)));
    const shaded = withCells(board, states, () => shade);
    const ends = [board.start, ...board.goals].map((end) => end && stateOf(end, board.width));
    const covered = states.filter((state) => !ends.includes(state));
    return withLayer(shaded, "costs", covered, () => (shade === level ? 0 : level));
  },
};

export const groundBrushes = [clearing(wallBrush), clearing(eraseBrush), costBrush];
