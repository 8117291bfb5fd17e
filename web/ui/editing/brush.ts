import type { LucideIcon } from "lucide-preact";
import { type Board, type GridBoard, type Point, stateOf } from "../../engine/boards.ts";
import type { SolveOptions } from "../../engine/options.ts";

export interface Stroke {
  /** The states covered so far, each once, the latest last. */
  states: number[];
  /** Where the pointer has been, in fractions of a cell. */
  trail: Point[];
  level: number;
}

export interface Levels {
  label: string;
  least: number;
  most: number;
  initial: number;
  name?(level: number): string;
  /** Any number of the range may be typed, in place of a whole one being chosen. */
  isTyped?: boolean;
}

export interface Brush {
  name: string;
  label: string;
  icon: LucideIcon;
  /** Its shortcut. */
  key: string;
  levels?: Levels;
  /** Places one thing, whatever the shape and size in hand. */
  single?: boolean;
  /** The option that its mark takes over from. */
  replaces?: "from" | "to";
  /** The board after a whole stroke, given the board before it, which must stay as it is. */
  paint(board: GridBoard, stroke: Stroke): GridBoard;
}

export interface Editor<B extends Board = Board> {
  brushes: Brush[];
  /** Offered once all the tools are out, and fetched then. */
  rareBrushes?(): Brush[] | undefined;
  /** Whether something else than a goal says where a walk ends. */
  needsNoGoal?(board: B, options: SolveOptions): boolean;
  /** What a cleared or added cell holds. */
  floor: number;
  /** Whether a start or a goal may stand on a cell. */
  bears(cell: number): boolean;
  /** For a board that is no grid: a grid for the brushes to paint on, and the board that a painted one stands for. */
  canvas?: {
    of(board: B, options: SolveOptions): GridBoard;
    read(grid: GridBoard, before: B): B;
  };
}

/** A board with some cells changed. The start and the goals are left alone. */
export function withCells<G extends GridBoard>(
  board: G,
  states: number[],
  change: (cell: number) => number,
): G {
  const cells = board.cells.slice();
  for (const state of states) cells[state] = change(cells[state]);
  for (const mark of [board.start, ...board.goals]) {
    if (mark) cells[stateOf(mark, board.width)] = board.cells[stateOf(mark, board.width)];
  }
  return { ...board, cells };
}
