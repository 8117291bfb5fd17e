import { cellAt, isPoint, type Place, type Point } from "../../engine/boards.ts";
import type { SolveOptions } from "../../engine/options.ts";
import { arrowSteps } from "../../ui/board/cursor.ts";
import { type Drag, type Gesture, isWithinTap } from "../../ui/board/gesture.ts";
import type { Game, Turn } from "./game.ts";

/** By `event.code`, so that the letters keep their places on any keyboard. */
const stepsByCode: Record<string, Point> = Object.fromEntries(
  ["KeyQ", "KeyW", "KeyE", "KeyA", "KeyX", "KeyD", "KeyZ", "KeyS", "KeyC"].flatMap((code, index) => {
    const [column, row] = [index % 3, Math.floor(index / 3)];
    const step: Point = [column - 1, row - 1];
    return [code, `Numpad${7 + column - 3 * row}`].map((name) => [name, step] as const);
  }),
);

const fingerWidth = 44;
const shortestSwipe = 24;

const plus = ([x, y]: Point, [across, down]: Point): Point => [x + across, y + down];
const isSame = (one: Point | undefined, other: Point): boolean =>
  one?.[0] === other[0] && one[1] === other[1];

/** The cell that many steps before the walk's end, or its first if it is shorter. */
function cellBack(path: Place[], steps: number): Point {
  return path.slice(-1 - steps).filter(isPoint)[0];
}

export function stepFor({ key, code }: KeyboardEvent): Point | undefined {
  return arrowSteps[key] ?? stepsByCode[code];
}

export function stepBy(game: Game, step: Point): void {
  void game.step((here) => (isPoint(here) ? plus(here, step) : here));
}

/** "up", "down and left": a board has no axes to read a place from. */
export function directionOf([across, down]: Point): string {
  return [["up", "", "down"][Math.sign(down) + 1], ["left", "", "right"][Math.sign(across) + 1]]
    .filter(Boolean)
    .join(" and ");
}

export function sayStep([x, y]: Point, [toX, toY]: Point): string {
  return x === toX && y === toY ? "wait" : `go ${directionOf([toX - x, toY - y])}`;
}

export function hasDiagonals({ moves = 4 }: Pick<SolveOptions, "moves">): boolean {
  return `${moves}` !== "4";
}

/** Takes a step, and follows the passage from there to the next fork, dead end or goal. */
export function runBy(game: Game, step: Point): void {
  void game.take(async ({ path, propose, allows, refuse }) => {
    const isOver = (): boolean => game.progress.peek()!.finished;
    const origin = cellBack(path(), 0);
    let ways = [plus(origin, step)];
    while (ways.length === 1 && !isOver()) {
      const [from, here] = [cellBack(path(), 0), ways[0]];
      const reason = await propose([...path(), here]);
      if (reason) return refuse(here, reason);
      // A ring has no fork to stop at.
      if (isSame(origin, here)) return;
      ways = [];
      for (const next of Object.values(arrowSteps).map((way) => plus(here, way)))
        if (!isSame(from, next) && (await allows(next))) ways.push(next);
    }
  });
}

/** The steps that lead toward a cell, the most direct first. */
function stepsToward([x, y]: Point, [toX, toY]: Point, diagonals: boolean): Point[] {
  const [across, down] = [Math.sign(toX - x), Math.sign(toY - y)];
  if (across === 0 || down === 0) return [[across, down]];
  const straight: Point[] = [
    [across, 0],
    [0, down],
  ];
  if (Math.abs(toY - y) > Math.abs(toX - x)) straight.reverse();
  return diagonals ? [[across, down], ...straight] : straight;
}

/** Whether a walker may have reason to turn round, so that a step back is a move and takes nothing back. */
function mayTurnRound(game: Game): boolean {
  const { keys, stops, time, leg } = game.progress.peek()?.facets ?? {};
  return Boolean(keys ?? stops ?? time ?? leg);
}

/** Walks toward a cell for as long as some step gets nearer. To go back over the walk takes it back. */
async function headFor(
  game: Game,
  { path, propose, refuse }: Turn,
  cell: Point,
  diagonals: boolean,
): Promise<void> {
  while (!isSame(cellBack(path(), 0), cell) && !game.progress.peek()!.finished) {
    const here = cellBack(path(), 0);
    const refusals: [Point, string][] = [];
    for (const next of stepsToward(here, cell, diagonals).map((step) => plus(here, step))) {
      const reason = await propose(
        isSame(cellBack(path(), 1), next) && !mayTurnRound(game) ? path().slice(0, -1) : [...path(), next],
      );
      if (!reason) break;
      refusals.push([next, reason]);
    }
    if (isSame(cellBack(path(), 0), here)) return refuse(...refusals[0]);
  }
}

/** A finger's drag that is a tap if it stays, and a run if it leaves. */
function tapOrSwipe(game: Game, at: Point, scale: number, tap: () => void): Drag {
  let state: "tap" | "slipped" | "ran" = "tap";
  return {
    move(places) {
      const to = places.at(-1)!;
      const [across, down] = [to[0] - at[0], to[1] - at[1]];
      if (state === "ran" || isWithinTap(at, to, scale)) return;
      state = Math.hypot(across, down) * scale < shortestSwipe ? "slipped" : "ran";
      if (state === "ran")
        runBy(game, Math.abs(across) > Math.abs(down) ? [Math.sign(across), 0] : [0, Math.sign(down)]);
    },
    end: () => state === "tap" && tap(),
    cancel: () => undefined,
  };
}

/**
 * A press near the walker, or in line with it, leads it there, and a drag leads it on. Elsewhere a mouse pans,
 * and a finger swipes.
 */
export function leadGesture(game: Game, diagonals: boolean): Gesture {
  return ({ at, scale, finger }) => {
    const here = game.progress.peek()?.path.at(-1);
    if (!isPoint(here)) return undefined;
    const pressed = cellAt(at);
    const isNear =
      Math.hypot(pressed[0] - here[0], pressed[1] - here[1]) <=
      Math.max(finger ? 0 : 1.5, fingerWidth / scale);
    const leads = isNear || pressed[0] === here[0] || pressed[1] === here[1];
    const lead = (cell: Point): void => void game.take((turn) => headFor(game, turn, cell, diagonals));
    const press = (): void => {
      // Before the first step, a press picks another start where the rules allow one.
      void game.take(async ({ path, propose }) => path().length === 1 && propose([pressed]));
      if (leads) lead(pressed);
    };
    if (finger && !isNear) return tapOrSwipe(game, at, scale, press);
    press();
    if (!leads) return undefined;
    let last = pressed;
    return {
      grabs: isNear,
      move(places) {
        for (const place of places) {
          const cell = cellAt(place);
          // A diagonal drag grazes the corners of the cells beside it.
          const grazes = diagonals && Math.hypot(place[0] - cell[0] - 0.5, place[1] - cell[1] - 0.5) > 0.45;
          if (!grazes && !isSame(last, cell)) lead((last = cell));
        }
      },
    };
  };
}
