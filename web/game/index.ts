import { refuse } from "../engine/errors.ts";
import { moveRules, type Moves } from "../engine/options.ts";
import { checkOptions, hasRows, type Table } from "./arguments.ts";
import { GameMap } from "./map.ts";
import { Native } from "./native.ts";

export { MazelabError } from "../engine/errors.ts";
export type { Cell, Cells, Ends } from "./arguments.ts";
export type { Field } from "./field.ts";
export type { BufferOptions, GameMap, Path, PathOptions, Paths, UnitOptions } from "./map.ts";
export type { Sliced } from "./slices.ts";
export { tiledCosts, type TiledOptions } from "./tiled.ts";

export interface MapOptions {
  /** The length of a row, for costs in one flat array. */
  width?: number;
  /** 4 unless given. */
  moves?: Moves;
}

function widthOf(costs: Table, width: number | undefined): number {
  if (hasRows(costs)) {
    const expected = width ?? costs[0].length;
    const odd = Array.from(costs).findIndex((row) => row?.length !== expected);
    if (odd >= 0) refuse("bad-board", `row ${odd} has ${costs[odd]?.length ?? "no"} costs, not ${expected}`);
    return expected;
  }
  if (width === undefined || !Number.isInteger(width) || width < 1) {
    refuse("bad-option", "costs in a flat array need a width: a whole number, 1 or more");
  }
  if (costs.length % width !== 0) refuse("bad-board", `${costs.length} costs do not make rows of ${width}`);
  return width;
}

/** Makes a map from the cost of entering each cell: rows of numbers, or a flat array with `width`. 0 is a wall. */
export async function createMap(costs: Table, options?: MapOptions): Promise<GameMap> {
  checkOptions(options);
  if (typeof costs !== "object" || !(costs?.length > 0)) {
    refuse("bad-board", "a map needs costs: rows of numbers, or a flat array with a width");
  }
  const moves = moveRules.findIndex((rule) => rule === String(options?.moves ?? 4));
  if (moves < 0) refuse("bad-option", `moves must be one of ${moveRules.join(", ")}`);
  const width = widthOf(costs, options?.width);
  const height = hasRows(costs) ? costs.length : costs.length / width;

  const native = new Native();
  await native.start();
  const room = native.room(width, height);
  if (hasRows(costs)) for (let y = 0; y < height; y++) room.set(costs[y], y * width);
  else room.set(costs);
  native.call.create(width, height, moves);
  return new GameMap(native, width, height);
}
