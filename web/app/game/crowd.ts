import { createMap, type Field, type GameMap } from "../../game/index.ts";
import { cellsOf, type Door, ground, type Town } from "./town.ts";

type Cell = [x: number, y: number];

export interface Unit {
  size: number;
  /** In cells a second, on the floor. */
  speed: number;
  x: number;
  y: number;
  goal: Cell;
  /** The waypoints still ahead, the next one last. */
  route: Cell[];
  needsPath: boolean;
}

/** How many units there are of each size, from 1 up. */
export const headcounts = [380, 90, 30];

/** Units that wander through a town, or gather where they are called. They pass through one another. */
export class Crowd {
  readonly units: Unit[];
  /** Where the units are called to, if anywhere. */
  rally?: Cell;
  /** For each size, while there is a rally. */
  readonly #fields = new Map<number, Field>();

  static async create(town: Town, random: () => number = Math.random): Promise<Crowd> {
    const map = await createMap(town.rows, { moves: 8 });
    headcounts.forEach((_, index) => map.prepare({ size: index + 1 }));
    return new Crowd(map, random);
  }

  private constructor(
    readonly map: GameMap,
    readonly random: () => number,
  ) {
    this.units = headcounts.flatMap((count, index) =>
      Array.from({ length: count }, () => this.#spawn(index + 1)),
    );
  }

  isOpen({ x, y }: Door): boolean {
    return this.map.get(x, y) !== ground.wall;
  }

  toggle(door: Door): void {
    const cost = this.isOpen(door) ? ground.wall : ground.floor;
    for (const [x, y] of cellsOf(door)) this.map.set(x, y, cost);
    this.callTo(this.rally);
  }

  /** Without a place, lets the units wander again. */
  callTo(rally?: Cell): void {
    this.rally = rally;
    this.#fields.clear();
    for (const unit of this.units) unit.needsPath = true;
  }

  /** Finds a way for every unit that needs one. */
  plan(): void {
    for (const unit of this.units) if (unit.needsPath) this.#route(unit);
  }

  move(seconds: number): void {
    for (const unit of this.units) {
      let stride =
        (unit.speed * seconds) / (this.map.get(Math.round(unit.x), Math.round(unit.y)) || ground.floor);
      for (let next; stride > 0 && (next = unit.route.at(-1));) {
        const distance = Math.hypot(next[0] - unit.x, next[1] - unit.y);
        if (distance <= stride) {
          [unit.x, unit.y] = next;
          unit.route.pop();
        } else {
          unit.x += ((next[0] - unit.x) * stride) / distance;
          unit.y += ((next[1] - unit.y) * stride) / distance;
        }
        stride -= distance;
      }
      if (unit.route.length > 0) continue;
      unit.goal = this.#anyCell();
      unit.needsPath = true;
    }
  }

  #anyCell(): Cell {
    return [Math.floor(this.random() * this.map.width), Math.floor(this.random() * this.map.height)];
  }

  #spawn(size: number): Unit {
    const place = this.#anyCell();
    if (!this.map.path(place, place, { size }).found) return this.#spawn(size);
    const speed = (7 - size) * (0.8 + 0.4 * this.random());
    return { size, speed, x: place[0], y: place[1], goal: this.#anyCell(), route: [], needsPath: true };
  }

  /** The field that leads units of this size to where they can stand round the rally. */
  #fieldTo([x, y]: Cell, size: number): Field {
    const goals = () =>
      cellsOf({ x: x - size - 1, y: y - size - 1, width: size + 4, height: size + 4 }).filter((cell) =>
        this.map.sees([x, y], cell),
      );
    const field = this.#fields.get(size) ?? this.map.field(goals(), { size });
    this.#fields.set(size, field);
    return field;
  }

  #route(unit: Unit): void {
    const here: Cell = [Math.round(unit.x), Math.round(unit.y)];
    const step = this.rally && this.#fieldTo(this.rally, unit.size).next(...here);
    if (step) {
      Object.assign(unit, { route: [step, here], needsPath: false });
      return;
    }
    // A unit that has arrived, or cannot, mills about as near as it can get.
    const near = (along: number) => along + Math.round(12 * (this.random() - 0.5));
    const goal = this.rally ? this.rally.map(near) : unit.goal;
    const { points } = this.map.path(here, goal, { size: unit.size, nearest: true, smooth: true });
    // One that a door has closed on has no path. It walks on out of the doorway, and asks again.
    if (points.length === 0) return;
    unit.route = Array.from({ length: points.length / 2 }, (_, index): Cell => [
      points[2 * index],
      points[2 * index + 1],
    ]).reverse();
    unit.needsPath = false;
  }
}
