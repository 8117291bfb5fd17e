import { CircleDot, Flag } from "lucide-preact";
import { type GridBoard, type Point, pointOf, stateOf } from "../../engine/boards.ts";
import type { Brush, Editor } from "./brush.ts";

type Bears = Editor["bears"];

/** The start, the goals and the cheese, but for `own`. */
function otherMarks(board: GridBoard, own?: Point | null): Point[] {
  const marks = [board.start, ...board.goals, ...("cheese" in board ? board.cheese : [])];
  return marks.filter((mark) => mark !== null).filter((mark) => mark !== own);
}

function lastFreeCell(
  board: GridBoard,
  states: number[],
  bears: Bears,
  own?: Point | null,
): Point | undefined {
  const taken = new Set(otherMarks(board, own).map((mark) => stateOf(mark, board.width)));
  const state = states.findLast((candidate) => bears(board.cells[candidate]) && !taken.has(candidate));
  return state === undefined ? undefined : pointOf(state, board.width);
}

export function startBrush(bears: Bears): Brush {
  return {
    name: "start",
    label: "Start",
    icon: CircleDot,
    key: "s",
    single: true,
    replaces: "from",
    paint: (board, { states }) => ({
      ...board,
      start: lastFreeCell(board, states, bears, board.start) ?? board.start,
    }),
  };
}

/** Moves the goal that the stroke begins on, or else the first. */
export function goalBrush(bears: Bears): Brush {
  return {
    name: "goal",
    label: "Goal",
    icon: Flag,
    key: "g",
    single: true,
    replaces: "to",
    paint(board, { states }) {
      const index = Math.max(
        0,
        board.goals.findIndex((goal) => stateOf(goal, board.width) === states[0]),
      );
      const goal = lastFreeCell(board, states, bears, board.goals[index]);
      return goal ? { ...board, goals: board.goals.toSpliced(index, 1, goal) } : board;
    },
  };
}
