import { BrickWall, Eraser } from "lucide-preact";
import type { GridBoard, Point } from "../../engine/boards.ts";
import { eastSide, southSide } from "../../render/maze-ground.ts";
import { type Brush, withCells } from "./brush.ts";

/** Builds or removes the thin walls that the trail runs along or across. Near a corner it could mean any of four. */
function withSides(board: GridBoard, sides: Uint8Array, trail: Point[], builds: boolean): GridBoard {
  const changed = sides.slice();
  trail.forEach(([x, y], index) => {
    const [offAcross, offDown] = [Math.abs(x - Math.round(x)), Math.abs(y - Math.round(y))];
    if (index > 0 && (Math.min(offAcross, offDown) > 0.2 || Math.max(offAcross, offDown) < 0.3)) return;
    const isUpright = offAcross < offDown;
    const column = isUpright ? Math.round(x) - 1 : Math.floor(x);
    const row = isUpright ? Math.floor(y) : Math.round(y) - 1;
    const [columns, rows] = [board.width - Number(isUpright), board.height - Number(!isUpright)];
    if (column < 0 || row < 0 || column >= columns || row >= rows) return;
    const side = isUpright ? eastSide : southSide;
    const state = row * board.width + column;
    changed[state] = builds ? changed[state] | side : changed[state] & ~side;
  });
  return { ...board, sides: changed };
}

export const wallBrush: Brush = {
  name: "wall",
  label: "Wall",
  icon: BrickWall,
  key: "w",
  paint: (board, { states, trail }) =>
    board.sides ? withSides(board, board.sides, trail, true) : withCells(board, states, () => 0),
};

export const eraseBrush: Brush = {
  name: "erase",
  label: "Erase",
  icon: Eraser,
  key: "e",
  paint: (board, { states, trail }) =>
    withCells(board.sides ? withSides(board, board.sides, trail, false) : board, states, () => 1),
};
