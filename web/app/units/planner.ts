import { type MazeBoard, type Point, pointOf } from "../../engine/boards.ts";
import type { Moves } from "../../engine/options.ts";
import { createMap, type Field, type GameMap, type Path, type Sliced } from "../../game/index.ts";

export interface Question {
  board: MazeBoard;
  moves: Moves;
  start: Point;
  goals: Point[];
  size: number;
  smooth: boolean;
}

export interface Plan {
  question: Question;
  field: Field;
  path: Path;
}

/** A few milliseconds. */
const slice = 50_000;
/** Past this many changed cells, a new map is made sooner than the old one is edited. */
const mostEdits = 2000;

async function finish<Result>(work: Sliced<Result>, signal: AbortSignal): Promise<Result> {
  for (let result; !signal.aborted; await new Promise((resolve) => setTimeout(resolve))) {
    if ((result = work.advance(slice))) return result;
  }
  work.cancel();
  throw signal.reason;
}

function goalReachedFrom(start: Point, field: Field): Point | undefined {
  if (field.costAt(...start) === Infinity) return undefined;
  let here = start;
  for (let next; (next = field.next(...here));) here = next;
  return here;
}

/** Answers for a maze that is being drawn on, in slices so that the page never waits. */
export class Planner {
  #held?: { costs: ArrayLike<number>; moves: Moves; map: GameMap };

  async plan(question: Question, signal: AbortSignal): Promise<Plan> {
    const { board, moves, start, goals, size, smooth } = question;
    const { width, cells, costs: exact } = board;
    const costs = exact ? Float64Array.from(cells, (cell, state) => cell && (exact[state] || cell)) : cells;
    const map = this.#edited(costs, width, moves) ?? (await createMap(costs, { width, moves }));
    signal.throwIfAborted();
    this.#held = { costs, moves, map };
    const field = await finish(map.beginField(goals, { size }), signal);
    const goal = goalReachedFrom(start, field) ?? goals[0];
    return {
      question,
      field,
      path: await finish(map.begin(start, goal, { size, smooth, nearest: true }), signal),
    };
  }

  #edited(costs: ArrayLike<number>, width: number, moves: Moves): GameMap | undefined {
    const held = this.#held;
    if (held?.moves !== moves || held.map.width !== width || held.costs.length !== costs.length) return;
    const changed: number[] = [];
    for (let state = 0; state < costs.length; state++) {
      if (costs[state] !== held.costs[state] && changed.push(state) > mostEdits) return;
    }
    for (const state of changed) held.map.set(...pointOf(state, width), costs[state]);
    held.costs = costs;
    return held.map;
  }
}
