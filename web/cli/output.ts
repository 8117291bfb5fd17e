import { type Board, isGrid, type Point } from "../engine/boards.ts";
import { printable } from "./terminal/printable.ts";

/** One line of JSON, without the typed arrays that repeat the paths. */
export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, (_name, field) => (ArrayBuffer.isView(field) ? undefined : field)));
}

/** Prints columns. The first `textColumns` are set to the left, and the rest to the right. */
export function printTable(rows: string[][], textColumns: number): void {
  const lines = rows.map((cells) => cells.map((cell) => printable(cell).replaceAll(/\s/g, " ")));
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const padded = (cell: string, at: number): string =>
    at < textColumns ? cell.padEnd(widths[at]) : cell.padStart(widths[at]);
  for (const cells of lines) console.log(cells.map(padded).join("  ").trimEnd());
}

const arrows = ["↖^↗", "<*>", "↙v↘"];

/** The puzzle's text with the path drawn in, where it has one character a cell and fits the terminal. */
export function drawPath(board: Board, text: () => string, path: Point[]): string | undefined {
  if (!isGrid(board) || board.width > (process.stdout.columns ?? 200) || board.height > 100) return undefined;
  const rows = text().trimEnd().split("\n");
  const cells = rows.slice(0, board.height).map((row) => [...row]);
  if (cells.length !== board.height || cells[0].length !== board.width) return undefined;
  const highlight = (glyph: string): string =>
    process.stdout.hasColors?.() ? `\x1b[1;31m${glyph}\x1b[0m` : glyph;
  path.forEach(([x, y], index) => {
    const [nextX, nextY] = path[index + 1] ?? [x, y];
    const end = index === 0 ? "S" : index === path.length - 1 ? "E" : undefined;
    cells[y][x] = highlight(end ?? arrows[nextY - y + 1][nextX - x + 1]);
  });
  return cells.map((row) => row.join("")).join("\n");
}
