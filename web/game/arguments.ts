import { refuse } from "../engine/errors.ts";

/** A cell: `[x, y]` or `{ x, y }`, counted from 0 at the top left. */
export type Cell = ArrayLike<number> | { readonly x: number; readonly y: number };
/** Cells, or their x and y in one list. */
export type Cells = ArrayLike<Cell> | ArrayLike<number>;
/** For each path `[from, to]` or `[x, y, toX, toY]`, or all those numbers in one list. */
export type Ends = ArrayLike<ArrayLike<Cell> | ArrayLike<number>> | ArrayLike<number>;
/** Rows of numbers, or all the numbers in one list. */
export type Table = ArrayLike<number> | ArrayLike<ArrayLike<number>>;

const offEveryMap = -(2 ** 31);

/** What is no whole number names no cell, and so fails as a place off the map does. */
export const coordinate = (value: number | undefined): number =>
  typeof value === "number" && (value | 0) === value ? value : offEveryMap;

type AnyCell = Partial<Record<0 | 1 | "x" | "y", number>> | undefined;
export const xOf = (cell: Cell): number => coordinate((cell as AnyCell)?.[0] ?? (cell as AnyCell)?.x);
export const yOf = (cell: Cell): number => coordinate((cell as AnyCell)?.[1] ?? (cell as AnyCell)?.y);

/** Catches `createMap(rows, 8)` and `field(goals, 2)`, which would otherwise do something else in silence. */
export function checkOptions(options: unknown): void {
  if (typeof (options ?? {}) !== "object")
    refuse("bad-option", "options go in an object, such as { size: 2 } or { moves: 8 }");
}

export function sizeOf(options?: { size?: number }): number {
  checkOptions(options);
  const size = options?.size ?? 1;
  if (!Number.isInteger(size) || size < 1) refuse("bad-option", "size must be a whole number, 1 or more");
  return Math.min(size, 2 ** 30);
}

export function budgetOf(budget = Infinity): number {
  if (!(budget > 0)) refuse("bad-option", "a budget must be a number above 0");
  return Math.ceil(budget);
}

export function bufferOf(into?: Int32Array): Int32Array | undefined {
  if (into !== undefined && !(into instanceof Int32Array)) refuse("bad-option", "into must be an Int32Array");
  return into;
}

export const hasRows = (table: Table): table is ArrayLike<ArrayLike<number>> =>
  typeof table[0] === "object" && table[0] !== null;

const isFlat = (list: ArrayLike<unknown>): list is ArrayLike<number> =>
  ArrayBuffer.isView(list) ||
  (Array.prototype.some.call(list, (item) => typeof item === "number") &&
    !Array.prototype.some.call(list, (item) => typeof item === "object" && item !== null));

/** Each entry of a list gives `count` numbers, whatever it holds, so that a bad one shifts no other. */
function numbersOf<Entry>(
  list: ArrayLike<Entry> | ArrayLike<number>,
  count: number,
  what: string,
  spread: (entry: Entry) => number[],
): ArrayLike<number> {
  if (typeof list?.length !== "number") refuse("bad-option", `expected a list, with ${what}`);
  if (!isFlat(list)) return Array.from(list, spread).flat();
  if (list.length % count !== 0) refuse("bad-option", `expected ${what}, and got ${list.length} numbers`);
  return list;
}

const spreadCell = (cell: Cell): number[] => [xOf(cell), yOf(cell)];

export const goalNumbers = (goals: Cells): ArrayLike<number> =>
  numbersOf(goals, 2, "x and y of each goal", spreadCell);

export const endNumbers = (ends: Ends): ArrayLike<number> =>
  numbersOf<ArrayLike<Cell | number>>(ends, 4, "four numbers for each path", (entry) =>
    entry?.length === 4
      ? Array.from(entry as ArrayLike<number>, coordinate)
      : [...spreadCell(entry?.[0] as Cell), ...spreadCell(entry?.[1] as Cell)],
  );
