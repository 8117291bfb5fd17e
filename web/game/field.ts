import { coordinate } from "./arguments.ts";

/** By the engine's numbers for directions. */
const compass = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
] as const;

/** A flow field, of the map as it was when the field was made. It is plain data, and needs no disposal. */
export class Field {
  readonly #ways: Uint8Array;

  /** @internal */
  constructor(
    readonly width: number,
    /** The cost from each cell to the nearest goal, row by row. */
    readonly costs: Float64Array,
    ways: Uint8Array,
  ) {
    this.#ways = ways;
  }

  /** The cost from this cell to the nearest goal: `Infinity` where there is no way. */
  costAt(x: number, y: number): number {
    return this.costs[this.#indexOf(x, y)] ?? Infinity;
  }

  /** The cell to step to from this one: `null` at a goal, and where there is no way. */
  next(x: number, y: number): [x: number, y: number] | null {
    const step = compass[this.#ways[this.#indexOf(x, y)]];
    return step ? [x + step[0], y + step[1]] : null;
  }

  #indexOf(x: number, y: number): number {
    return coordinate(x) >= 0 && x < this.width && coordinate(y) >= 0
      ? y * this.width + x
      : this.costs.length;
  }
}
