import { refuse } from "../engine/errors.ts";
import {
  budgetOf,
  bufferOf,
  type Cell,
  type Cells,
  coordinate,
  endNumbers,
  type Ends,
  goalNumbers,
  sizeOf,
  xOf,
  yOf,
} from "./arguments.ts";
import { Field } from "./field.ts";
import type { Native, PathReply } from "./native.ts";
import { type Sliced, Turns } from "./slices.ts";

/** In the engine's order. */
const statuses = [
  "found",
  "nearest",
  "no-way",
  "start-off-map",
  "goal-off-map",
  "start-blocked",
  "goal-blocked",
] as const;

export interface UnitOptions {
  /** The unit covers size × size cells, has its place at their top left, and pays that cell's cost. */
  size?: number;
}

export interface PathOptions extends UnitOptions {
  /** If the goal cannot be reached, go to the cell nearest to it in a straight line. */
  nearest?: boolean;
  /** Give waypoints at any angle, in place of every cell. */
  smooth?: boolean;
}

export interface BufferOptions {
  /** An array of your own to hold `points`, which saves making one. If it is too short, a new one is made. */
  into?: Int32Array;
}

export interface Path {
  /** Whether the path ends at the goal. */
  found: boolean;
  status: (typeof statuses)[number];
  /** `Infinity` where there is no path. */
  cost: number;
  /** x, y, x, y, …, with both ends. */
  points: Int32Array;
}

export interface Paths {
  /** `Infinity` where there is no path. */
  costs: Float64Array;
  /** Path `i` is `points.subarray(offsets[i], offsets[i + 1])`. */
  points: Int32Array;
  offsets: Uint32Array;
}

/** A game's map, from `createMap`. A query that has no answer says so in its result, and never throws. */
export class GameMap {
  readonly #native: Native;
  #batch = new Int32Array(1024);
  readonly #searches = new Turns((budget) => {
    const reply = this.#native.pathAt(this.#native.call.advancePath(budget));
    return reply.status < statuses.length ? pathOf(reply) : undefined;
  });
  readonly #fields = new Turns((budget) => this.#advanceField(true, budget));

  /** @internal */
  constructor(
    native: Native,
    readonly width: number,
    readonly height: number,
  ) {
    this.#native = native;
  }

  /**
   * Makes searches for units of one size faster, and keeps them so through edits. With a budget it stops when that
   * is spent, and the next call goes on from there. Gives whether it is done.
   */
  prepare(options?: UnitOptions & { budget?: number }): boolean {
    return this.#native.call.prepare(sizeOf(options), budgetOf(options?.budget)) === 1;
  }

  /** A shortest path. */
  path(from: Cell, to: Cell, options?: PathOptions & BufferOptions): Path {
    const into = bufferOf(options?.into);
    return pathOf(this.#find(xOf(from), yOf(from), xOf(to), yOf(to), options), into);
  }

  /** Many paths in one call. */
  paths(ends: Ends, options?: PathOptions & BufferOptions): Paths {
    const into = bufferOf(options?.into);
    let batch = into ?? this.#batch;
    const numbers = endNumbers(ends);
    const costs = new Float64Array(numbers.length / 4);
    const offsets = new Uint32Array(costs.length + 1);
    for (let index = 0, at = 0; index < costs.length; index++, at += 4) {
      const { cost, points } = this.#find(
        numbers[at],
        numbers[at + 1],
        numbers[at + 2],
        numbers[at + 3],
        options,
      );
      costs[index] = cost;
      offsets[index + 1] = offsets[index] + points.length;
      if (offsets[index + 1] > batch.length) {
        const full = batch;
        if (offsets[index + 1] > this.#batch.length) this.#batch = new Int32Array(2 * offsets[index + 1]);
        batch = this.#batch;
        batch.set(full);
      }
      batch.set(points, offsets[index]);
    }
    const points = batch.subarray(0, offsets[costs.length]);
    return { costs, points: batch === into ? points : new Int32Array(points), offsets };
  }

  /** `path` in slices. After an edit it starts again, so that its answer is for the map as it then is. */
  begin(from: Cell, to: Cell, options?: PathOptions): Sliced<Path> {
    const [x, y, toX, toY] = [xOf(from), yOf(from), xOf(to), yOf(to)];
    const request = [sizeOf(options), !!options?.nearest, !!options?.smooth] as const;
    return this.#searches.add(() => this.#native.call.beginPath(x, y, toX, toY, ...request));
  }

  /** The way from every cell to the nearest of the goals. Those at which the unit does not fit are left out. */
  field(goals: Cells, options?: UnitOptions): Field {
    this.#fieldStarter(false, goals, options)();
    return this.#advanceField(false, Infinity)!;
  }

  /** `field` in slices. After an edit it starts again. */
  beginField(goals: Cells, options?: UnitOptions): Sliced<Field> {
    return this.#fields.add(this.#fieldStarter(true, goals, options));
  }

  /** Whether the line between the centres of two cells meets no wall. */
  sees(from: Cell, to: Cell): boolean {
    return this.#native.call.sees(xOf(from), yOf(from), xOf(to), yOf(to)) === 1;
  }

  /** A cell's cost: 0 for a wall, and off the map. */
  get(x: number, y: number): number {
    return this.#native.call.costAt(coordinate(x), coordinate(y));
  }

  /** Changes a cell's cost; 0 is a wall. */
  set(x: number, y: number, cost: number): void {
    if (coordinate(x) !== x || coordinate(y) !== y)
      refuse("off-map", `(${x}, ${y}) is not a cell: x and y must be numbers, and whole`);
    if (!this.#native.call.set(x, y, typeof cost === "number" ? cost : NaN)) return;
    this.#searches.noteEdit();
    this.#fields.noteEdit();
  }

  /** Lets go of the map's memory. Paths and fields stay whole. */
  dispose(): void {
    this.#native.drop();
    this.#batch = new Int32Array();
  }

  #find(x: number, y: number, toX: number, toY: number, options?: PathOptions): PathReply {
    const native = this.#native;
    const size = sizeOf(options);
    return native.pathAt(
      native.call.findPath(
        coordinate(x),
        coordinate(y),
        coordinate(toX),
        coordinate(toY),
        size,
        !!options?.nearest,
        !!options?.smooth,
      ),
    );
  }

  #fieldStarter(sliced: boolean, goals: Cells, options?: UnitOptions): () => void {
    const numbers = Array.from(goalNumbers(goals), coordinate);
    const size = sizeOf(options);
    return () => {
      const native = this.#native;
      if (numbers.length > 0) native.room(2, numbers.length / 2).set(numbers);
      native.call.beginField(sliced, numbers.length / 2, size);
    };
  }

  #advanceField(sliced: boolean, budget: number): Field | undefined {
    const native = this.#native;
    if (!native.call.advanceField(sliced, budget)) return undefined;
    const cells = this.width * this.height;
    const costs = new Float64Array(native.doublesAt(native.call.fieldCosts(sliced), cells));
    return new Field(this.width, costs, new Uint8Array(native.bytesAt(native.call.fieldWays(sliced), cells)));
  }
}

function pathOf({ status, cost, points }: PathReply, into?: Int32Array): Path {
  return { found: status === 0, status: statuses[status], cost, points: copyOf(points, into) };
}

function copyOf(points: Int32Array, into?: Int32Array): Int32Array {
  // Unlike `slice`, this does not clear the new array first.
  if (!into || into.length < points.length) return new Int32Array(points);
  into.set(points);
  return into.subarray(0, points.length);
}
