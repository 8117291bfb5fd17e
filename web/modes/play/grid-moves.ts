import type { Point } from "../../engine/boards.ts";
import { arrowSteps } from "../../ui/board/cursor.ts";
import type { Gesture } from "../../ui/board/gesture.ts";
import type { Game, Turn } from "./game.ts";

/** By `event.code`, so that the letters keep their places on any keyboard. */
const stepsByCode: Record<string, Point> = Object.fromEntries(
  ["KeyQ", "KeyW", "KeyE", "KeyA", "", "KeyD", "KeyZ", "KeyS", "KeyC"].flatMap((code, index) => {
    const [column, row] = [index % 3, Math.floor(index / 3)];
    const step: Point = [column - 1, row - 1];
    return code ? [code, `Numpad${7 + column - 3 * row}`].map((name) => [name, step] as const) : [];
  }),
);

const fingerWidth = 44;

const plus = ([x, y]: Point, [across, down]: Point): Point => [x + across, y + down];
const isSame = (one: Point | undefined, other: Point): boolean =>
  one?.[0] === other[0] && one[1] === other[1];

export function stepFor({ key, code }: KeyboardEvent): Point | undefined {
  return arrowSteps[key] ?? stepsByCode[code];
}

export function stepBy(game: Game, step: Point): void {
  void game.step((here) => plus(here as Point, step));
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

/** Walks toward a cell for as long as some step gets nearer. To go back over the walk takes it back. */
async function headFor(
  game: Game,
  { path, propose, refuse }: Turn,
  cell: Point,
  diagonals: boolean,
): Promise<void> {
  const cellBack = (steps: number): Point => path().at(-1 - steps) as Point;
  while (!isSame(cellBack(0), cell) && !game.progress.peek()!.finished) {
    const here = cellBack(0);
    const refusals: [Point, string][] = [];
    for (const next of stepsToward(here, cell, diagonals).map((step) => plus(here, step))) {
      const reason = await propose(isSame(cellBack(1), next) ? path().slice(0, -1) : [...path(), next]);
      if (!reason) break;
      refusals.push([next, reason]);
    }
    if (isSame(cellBack(0), here)) return refuse(...refusals[0]);
  }
}

/** A press near the walker, or in line with it, leads it there, and a drag leads it on. Any other pans. */
export function leadGesture(game: Game, diagonals: boolean): Gesture {
  return ({ at, scale }) => {
    const here = game.progress.peek()?.path.at(-1) as Point | undefined;
    if (!here) return undefined;
    let last = at.map(Math.floor) as Point;
    const lead = (cell: Point): void => void game.take((turn) => headFor(game, turn, cell, diagonals));
    // Before the first step, a press picks another start where the rules allow one.
    const pressed = last;
    void game.take(async ({ path, propose }) => path().length === 1 && propose([pressed]));

    const isNear = Math.hypot(last[0] - here[0], last[1] - here[1]) <= Math.max(1.5, fingerWidth / scale);
    if (!isNear && last[0] !== here[0] && last[1] !== here[1]) return undefined;
    lead(last);
    return {
      move(places) {
        for (const place of places) {
          const cell = place.map(Math.floor) as Point;
          // A diagonal drag grazes the corners of the cells beside it.
          const grazes = diagonals && Math.hypot(place[0] - cell[0] - 0.5, place[1] - cell[1] - 0.5) > 0.45;
          if (!grazes && !isSame(last, cell)) lead((last = cell));
        }
      },
    };
  };
}
