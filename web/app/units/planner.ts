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
  #held?: { board: MazeBoard; moves: Moves; map: GameMap };

  async plan(question: Question, signal: AbortSignal): Promise<Plan> {
    const { board, moves, start, goals, size, smooth } = question;
    const map = this.#edited(board, moves) ?? (await createMap(board.cells, { width: board.width, moves }));
    signal.throwIfAborted();
    this.#held = { board, moves, map };
    const field = await finish(map.beginField(goals, { size }), signal);
    const goal = goalReachedFrom(start, field) ?? goals[0];
    return {
      question,
      field,
      path: await finish(map.begin(start, goal, { size, smooth, nearest: true }), signal),
    };
  }

  #edited(board: MazeBoard, moves: Moves): GameMap | undefined {
    const held = this.#held;
    if (held?.moves !== moves || held.board.width !== board.width || held.board.height !== board.height)
      return;
    const changed: number[] = [];
    for (let state = 0; state < board.cells.length; state++) {
      if (board.cells[state] !== held.board.cells[state] && changed.push(state) > mostEdits) return;
    }
    for (const state of changed) held.map.set(...pointOf(state, board.width), board.cells[state]);
    held.board = board;
    return held.map;
  }
}
