import type { TilesBoard } from "../../engine/boards.ts";
import type { SolveOptions } from "../../engine/options.ts";

/** The tiles of a position's name, row by row. */
export function tilesIn(name: string): number[] {
  return (name.match(/\d+/g) ?? []).map(Number);
}

export function widthIn(name: string): number {
  return tilesIn(name.split("/")[0]).length;
}

export function nameOf(tiles: number[], width: number): string {
  return tiles.map((tile, cell) => (cell === 0 ? "" : cell % width === 0 ? "/" : " ") + tile).join("");
}

/** The board with the ends that the options `from` and `to` put in place of its own. */
export function asAsked(board: TilesBoard, { from, to }: SolveOptions): TilesBoard {
  const fitting = (end: unknown, own: number[]): number[] =>
    typeof end === "string" && tilesIn(end).length === own.length ? tilesIn(end) : own;
  return { ...board, tiles: fitting(from, board.tiles), target: fitting(to, board.target) };
}

export function swapped(tiles: number[], one: number, other: number): number[] {
  return tiles.map((tile) => (tile === one ? other : tile === other ? one : tile));
}

/** The tiles that a push on this one moves, the one beside the blank first. None if it is out of line. */
export function pushedBy(tile: number, tiles: number[], width: number): number[] {
  const [cell, blank] = [tiles.indexOf(tile), tiles.indexOf(0)];
  const isInRow = Math.floor(cell / width) === Math.floor(blank / width);
  if (!isInRow && (cell - blank) % width !== 0) return [];
  const stride = (isInRow ? 1 : width) * Math.sign(cell - blank);
  return Array.from({ length: (cell - blank) / stride }, (_, index) => tiles[blank + (index + 1) * stride]);
}

/** Where the tile that an arrow key slides lies, as seen from the blank. */
const arrows: Record<string, [across: number, down: number] | undefined> = {
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
};

export function isArrow(event: KeyboardEvent): boolean {
  return event.key in arrows && !event.altKey && !event.ctrlKey && !event.metaKey;
}

/** The tile that slides the way that the key points, if there is one. */
export function tileFor(key: string, tiles: number[], width: number): number | undefined {
  const [across, down] = arrows[key] ?? [width, 0];
  const blank = tiles.indexOf(0);
  const column = (blank % width) + across;
  return column >= 0 && column < width ? tiles[blank + across + down * width] : undefined;
}
