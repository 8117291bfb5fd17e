import { MazelabError } from "../engine/errors.ts";

/** A cell: `[x, y]`, counted from 0 at the top left. */
export type Cell = ArrayLike<number>;
/** Rows of numbers, or all the numbers in one list. */
export type Table = ArrayLike<number> | ArrayLike<ArrayLike<number>>;

export function refuse(code: string, message: string): never {
  throw new MazelabError({ code, message });
}

const offEveryMap = -(2 ** 31);

/** What is no whole number names no cell, and so fails as a place off the map does. */
export const coordinate = (value: number | undefined): number =>
  typeof value === "number" && (value | 0) === value ? value : offEveryMap;

export function sizeOf(size = 1): number {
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

/** The numbers of a list that may be nested, in groups of `count`. */
export function flattened(table: Table, count: number, what: string): ArrayLike<number> {
  if (typeof table?.length !== "number") refuse("bad-option", `expected a list, with ${what}`);
  const spread = (items: Table): number[] =>
    hasRows(items) ? Array.from(items).flatMap(spread) : Array.from(items);
  const numbers = hasRows(table) ? spread(table) : table;
  if (numbers.length % count !== 0)
    refuse("bad-option", `expected ${what}, and got ${numbers.length} numbers`);
  return numbers;
}
