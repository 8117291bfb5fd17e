import type { TilesBoard } from "../../engine/boards.ts";
import type { Example } from "../../ui/kind.ts";

function tray(width: number, tiles: number[]): Pick<Example, "source" | "cover"> {
  const height = tiles.length / width;
  const rowsOf = (cells: number[]): string =>
    JSON.stringify(Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width)));
  const target = tiles.map((_, cell) => (cell + 1) % tiles.length);
  const cover: TilesBoard = { kind: "tiles", width, height, tiles, target };
  return { source: `tiles = ${rowsOf(tiles)}\ntarget = ${rowsOf(target)}`, cover };
}

const heuristics = ["misplaced", "manhattan", "linear-conflict", "pattern-database"];

export const examples: Example[] = [
  {
    title: "The 8-puzzle",
    blurb: "Slide the tiles into order. A* does it with Manhattan distance.",
    ...tray(3, [8, 1, 3, 4, 0, 2, 7, 6, 5]),
  },
  {
    title: "Four heuristics",
    blurb: "The closer the estimate, the fewer positions A* must look at.",
    ...tray(3, [7, 2, 4, 5, 0, 6, 8, 3, 1]),
    mode: "race",
    extras: { race: heuristics.map((heuristic) => ({ algorithm: "astar", heuristic })) },
  },
  {
    title: "The hardest eight",
    blurb: "No position of the 8-puzzle needs more than these 31 slides.",
    ...tray(3, [8, 6, 7, 2, 5, 4, 3, 0, 1]),
  },
  {
    title: "Fourteen and fifteen",
    blurb: "Two tiles are swapped, and no sliding can put that right.",
    ...tray(4, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 14, 0]),
  },
  {
    title: "The 15-puzzle",
    blurb: "There are ten trillion positions, so IDA* remembers none of them.",
    ...tray(4, [5, 1, 7, 3, 9, 2, 11, 4, 13, 6, 15, 8, 0, 14, 12, 10]),
  },
];
