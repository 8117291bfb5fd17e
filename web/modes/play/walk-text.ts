import { isPoint, type Place, type Point } from "../../engine/boards.ts";

// A step is the digit that lies that way from the 5 on a telephone's keypad.
const digitOf = ([x, y]: Point, [nextX, nextY]: Point): number => 5 + (nextX - x) + 3 * (nextY - y);

/** A walk as links hold it: `x,y:` and a digit for each step, or names with spaces between; if a name has spaces, each on a line. */
export function writeWalk(path: Place[]): string {
  if (path.some((place) => String(place).includes(" "))) return `${path.join("\n")}\n`;
  if (path.length === 0 || !path.every(isPoint)) return path.join(" ");
  return `${path[0]}:${path
    .slice(1)
    .map((cell, index) => digitOf(path[index], cell))
    .join("")}`;
}

/** Anything else than a walk for this sort of board reads as an empty one. */
export function readWalk(text: unknown, onGrid: boolean): Place[] {
  if (typeof text !== "string" || text === "") return [];
  if (!onGrid) return text.endsWith("\n") ? text.slice(0, -1).split("\n") : text.split(" ");
  const parts = /^(\d{1,8}),(\d{1,8}):([1-9]*)$/.exec(text);
  if (!parts) return [];
  const cells: Point[] = [[Number(parts[1]), Number(parts[2])]];
  for (const digit of parts[3]) {
    const [[x, y], index] = [cells.at(-1)!, Number(digit) - 1];
    cells.push([x + (index % 3) - 1, y + Math.floor(index / 3) - 1]);
  }
  return cells;
}
