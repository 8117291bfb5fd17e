/** `[x, y]`, from 0 at the top left. */
export type Point = [x: number, y: number];

/** A cell of a grid, or a name: a lock's code, a ladder's word, a graph's node, a position of tiles. */
export type Place = Point | string;

interface AnyBoard {
  /** The contest's problem whose input this is. */
  problem?: string;
}

interface Grid extends AnyBoard {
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
  /** Only where something lies in the maze. Row by row: 0, or the character code of a key (a to z), its door (A to Z) or a stop (*). */
  items?: Uint8Array;
  /** Only where something moves. Row by row, bits 0 to 3 for hazards that set out north, east, south and west. */
  hazards?: Uint8Array;
  /** Only where a cost is other than 1 to 9. Row by row: a cell's cost, or 0 where `cells` has it. */
  costs?: number[];
  /** Of `leetcode-1293`: the walls that may be broken. */
  k?: number;
  /** Of `aoc-2024-18`: the points that are still to fall, in order. */
  points?: Point[];
  /** Of `aoc-2021-15`: this is the map of part 2. */
  tiled?: boolean;
}

export interface HillBoard extends Grid {
  kind: "hill";
}

export interface RatBoard extends Grid {
  kind: "rat";
  cheese: Point[];
}

interface NamedEnds extends AnyBoard {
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

/** A state is an index into `nodes`. `from`, `to`, `costs` and `oneWay` have one entry for each edge. */
export interface GraphBoard extends AnyBoard {
  kind: "graph";
  nodes: string[];
  /** The edges' ends, as indexes into `nodes`. */
  from: number[];
  to: number[];
  costs: number[];
  /** 1 for an edge that goes only from `from` to `to`, and 0 for one that goes both ways. */
  oneWay: number[];
  /** Empty, or each node's estimate of its cost to the goal. */
  h: number[];
  /** Empty, or x and y of each node, at any scale and with y downward. */
  positions: number[];
  start?: string;
  goals: string[];
}

/** Sliding tiles, from 2×2 to 4×4. A position is named by its rows, as in "1 2 3/4 0 5". */
export interface TilesBoard extends AnyBoard {
  kind: "tiles";
  width: number;
  height: number;
  /** Row by row, with 0 for the blank. */
  tiles: number[];
  target: number[];
}

/** A puzzle as plain data, which narrows by `kind`. `engine.open` takes one, and `puzzle.board()` gives one. */
export type Board = MazeBoard | HillBoard | RatBoard | LockBoard | LadderBoard | GraphBoard | TilesBoard;

export type KindName = Board["kind"];
export type BoardOf<Name extends KindName> = Extract<Board, { kind: Name }>;
export type GridBoard = Extract<Board, Grid>;

/** A board whose start and target are codes or words. */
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

export function isNamed(board: Board): board is NamedBoard {
  return "start" in board && "target" in board;
}

export function pointOf(state: number, width: number): Point {
  const y = Math.floor(state / width);
  return [state - y * width, y];
}

export function stateOf([x, y]: Point, width: number): number {
  return y * width + x;
}
