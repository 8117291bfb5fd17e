import { type GridBoard, type LockBoard, type Point, pointOf, stateOf } from "../../engine/boards.ts";
import type { Size } from "../../render/view.ts";

/** Every code has a cell: the first half of its wheels give the row, and the rest the column. */
export function rowWheels({ start }: LockBoard): number {
  return start.length >> 1;
}

export function sizeOf(board: LockBoard): Size {
  const rows = rowWheels(board);
  return { width: board.symbols ** (board.start.length - rows), height: board.symbols ** rows };
}

function stateOfCode({ symbols }: LockBoard, code: string): number {
  return Number.parseInt(code, symbols);
}

export function codeOf({ symbols, start }: LockBoard, state: number): string {
  return state.toString(symbols).padStart(start.length, "0");
}

export function cellOf(board: LockBoard, code: string): Point {
  return pointOf(stateOfCode(board, code), sizeOf(board).width);
}

/** The map as a maze whose walls are the dead ends. */
export function toGrid(board: LockBoard): GridBoard {
  const { width, height } = sizeOf(board);
  const cells = new Uint8Array(width * height).fill(1);
  for (const code of board.deadends) cells[stateOfCode(board, code)] = 0;
  const [start, goal] = [cellOf(board, board.start), cellOf(board, board.target)];
  return { kind: "maze", width, height, cells, start, goals: [goal] };
}

/** The lock whose map this is. Dead ends that it had before keep their order. */
export function fromGrid({ cells, width, start, goals }: GridBoard, before: LockBoard): LockBoard {
  const deadends = new Set(before.deadends.filter((code) => cells[stateOfCode(before, code)] === 0));
  for (let state = cells.indexOf(0); state >= 0; state = cells.indexOf(0, state + 1)) {
    deadends.add(codeOf(before, state));
  }
  const codeAt = (cell: Point): string => codeOf(before, stateOf(cell, width));
  return { ...before, start: codeAt(start!), target: codeAt(goals[0]), deadends: [...deadends] };
}

/** The lock with other wheels. Codes grow or shrink at their end, and dead ends that no longer exist go. */
export function refitted(board: LockBoard, wheels: number, symbols: number): LockBoard {
  const resized = (code: string): string => code.padEnd(wheels, "0").slice(0, wheels);
  const within = (code: string): string => code.replace(/\d/g, (digit) => `${Math.min(+digit, symbols - 1)}`);
  const [start, target] = [within(resized(board.start)), within(resized(board.target))];
  // A dead end on the start or the target stays on it, and no other comes to lie there.
  const deadends = board.deadends.flatMap((before) => {
    const code = resized(before);
    if (before === board.start || before === board.target) return within(code);
    return code === within(code) && code !== start && code !== target ? code : [];
  });
  return { ...board, symbols, start, target, deadends: [...new Set(deadends)] };
}
