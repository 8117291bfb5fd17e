import type { GridBoard } from "../engine/boards.ts";
import { mazeGround } from "./maze-ground.ts";
import { forEachCell, type Layer, type Region } from "./picture.ts";

/** Below this many CSS pixels a cell, a line would be no thinner than a block. */
const smallestCell = 4;

/** Lines that join the middles of neighbouring walls, and the squares between four walls, which are solid. */
export function thinWalls(
  { width, height, cells }: GridBoard,
  region: Region,
): Record<"lines" | "solids", number[][]> {
  const isWall = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && !cells[y * width + x];
  const [lines, solids]: number[][][] = [[], []];
  forEachCell({ ...region, left: region.left - 1, top: region.top - 1 }, (x, y) => {
    if (!isWall(x, y)) return;
    const [east, south] = [isWall(x + 1, y), isWall(x, y + 1)];
    const [left, top, right, bottom] = [x + 0.5, y + 0.5, x + 1.5, y + 1.5];
    if (east) lines.push([left, top, right, top]);
    if (south) lines.push([left, top, left, bottom]);
    if (east && south && isWall(x + 1, y + 1))
      solids.push([left, top, right, top, right, bottom, left, bottom]);
    if (!east && !south && !isWall(x - 1, y) && !isWall(x, y - 1))
      lines.push([x + 0.3, top, x + 0.7, top], [left, y + 0.3, left, y + 0.7]);
  });
  return { lines, solids };
}

/** A maze as it is printed in a puzzle book: walls are lines, not blocks. */
export function thinGround(board: GridBoard): Layer {
  const blocks = mazeGround(board);
  const floor = mazeGround({ ...board, cells: board.cells.map((cell) => cell || 1) });
  return {
    tint: (samples) => (samples.scale < smallestCell ? blocks : floor).tint?.(samples),
    draw(pen) {
      if (pen.scale < smallestCell) return blocks.draw?.(pen);
      const { lines, solids } = thinWalls(board, pen);
      pen.lines(solids, { fill: "wall" });
      pen.lines(lines, { stroke: "wall", width: Math.max(1.5, pen.scale / 6) });
    },
  };
}
