/** `[x, y]`, from 0 at the top left. */
export type Point = [x: number, y: number];

/** A cell of a grid, a lock's code or a ladder's word. */
export type Place = Point | string;

interface Grid {
  width: number;
  height: number;
  /** Row by row. In a maze, 0 is a wall and 1 to 9 the cost of entering; on a hill, heights from 0 to 25. */
  cells: Uint8Array;
  start: Point | null;
  goals: Point[];
  /** Only in a maze of rooms with thin walls. For each room, bit 1 is a wall to its east and bit 2 to its south. */
  sides?: Uint8Array;
}

export interface MazeBoard extends Grid {
  kind: "maze";
  /** Only where something lies in the maze. Row by row: 0, or the character code of a key (a to z) or its door (A to Z). */
  items?: Uint8Array;
}

export interface HillBoard extends Grid {
  kind: "hill";
}

export interface RatBoard extends Grid {
  kind: "rat";
  cheese: Point[];
}

interface NamedEnds {
  start: string;
  target: string;
}

/** Codes have one digit for each of 1 to 7 wheels. */
export interface LockBoard extends NamedEnds {
  kind: "lock";
  /** From 2 to 10. A state is its code read as a number in this base. */
  symbols: number;
  deadends: string[];
}

export interface LadderBoard extends NamedEnds {
  kind: "ladder";
  /** Without these, the built-in word list serves. */
  words?: string[];
  /** Set where the answer wanted is LeetCode's, which counts words and not changes. */
  count?: "words";
}

/** A puzzle as plain data, which narrows by `kind`. `engine.open` takes one, and `puzzle.board()` gives one. */
export type Board = MazeBoard | HillBoard | RatBoard | LockBoard | LadderBoard;

export type KindName = Board["kind"];
export type BoardOf<Name extends KindName> = Extract<Board, { kind: Name }>;
export type GridBoard = Extract<Board, Grid>;

/** A board that is no grid: its states have names, such as codes or words. */
export type NamedBoard = Extract<Board, NamedEnds>;

export function isKind<Name extends KindName>(board: Board | undefined, kind: Name): board is BoardOf<Name> {
  return board?.kind === kind;
}

export function isGrid(board: Board): board is GridBoard {
  return "cells" in board;
}

export function isPoint(place: Place | null | undefined): place is Point {
  return Array.isArray(place);
}

/** The cell in which a point with fractions lies. */
export function cellAt([x, y]: Point): Point {
  return [Math.floor(x), Math.floor(y)];
}

export function pointOf(state: number, width: number): Point {
  const y = Math.floor(state / width);
  return [state - y * width, y];
}

export function stateOf([x, y]: Point, width: number): number {
  return y * width + x;
}
