import { createLucideIcon } from "lucide-preact";
import { pointOf, stateOf } from "../../engine/boards.ts";
import type { RatBoard } from "../../engine/rat/types.ts";
import { type Brush, type Editor, withCells } from "../../ui/editing/brush.ts";
import { goalBrush, startBrush } from "../../ui/editing/end-brushes.ts";
import { eraseBrush, wallBrush } from "../../ui/editing/wall-brushes.ts";

const CheeseIcon = createLucideIcon("cheese", [
  ["path", { d: "M2 11 15 4a9 9 0 0 1 7 7v9H2zh20M8 16h.01M16 15h.01", key: "wedge" }],
]);

const bears = (cell: number): boolean => cell !== 0;

function withoutCheese(board: RatBoard, states: number[]): RatBoard {
  const covered = new Set(states);
  const { cheese, width } = board;
  return { ...board, cheese: cheese.filter((piece) => !covered.has(stateOf(piece, width))) };
}

function overCheese(brush: Brush): Brush {
  return {
    ...brush,
    paint: (board: RatBoard, stroke) => brush.paint(withoutCheese(board, stroke.states), stroke),
  };
}

/** Lays a piece. A click on a piece takes it away, and a drag moves it. */
const cheeseBrush: Brush = {
  name: "cheese",
  label: "Cheese",
  icon: CheeseIcon,
  key: "c",
  single: true,
  paint(board: RatBoard, { states }) {
    const { width, start, goals, cheese } = board;
    const taken = new Set([start, ...goals, ...cheese].map((mark) => mark && stateOf(mark, width)));
    const last = states.at(-1)!;
    const state =
      last === states[0] ? last : states.findLast((at) => bears(board.cells[at]) && !taken.has(at));
    if (state === undefined) return board;
    const lifted = withoutCheese(board, states.slice(0, 1));
    if (taken.has(state)) return lifted;
    return { ...withCells(lifted, [state], () => 1), cheese: [...lifted.cheese, pointOf(state, width)] };
  },
};

export const editor: Editor<RatBoard> = {
  brushes: [
    overCheese(wallBrush),
    overCheese(eraseBrush),
    cheeseBrush,
    startBrush(bears),
    { ...goalBrush(bears), label: "Exit" },
  ],
  floor: 1,
  bears,
};
