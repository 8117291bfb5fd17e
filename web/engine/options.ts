import type { Place } from "./boards.ts";
import type { RulesOptions } from "./rat/types.ts";

export const algorithms = [
  "bfs",
  "dfs",
  "dijkstra",
  "astar",
  "weighted-astar",
  "greedy",
  "bidirectional",
  "jps",
  "idastar",
] as const;
export const moveRules = ["4", "8", "8-cut"] as const;
export const heuristics = ["manhattan", "octile", "euclidean", "chebyshev", "none"] as const;
export const tieBreaks = ["nearest-goal", "oldest", "newest"] as const;
export const strategies = ["reverse", "each-start", "promising-starts"] as const;

export type Algorithm = (typeof algorithms)[number];
export type Moves = (typeof moveRules)[number] | 4 | 8;

export interface SolveOptions extends RulesOptions {
  /** Without one, the fastest exact algorithm runs. */
  algorithm?: Algorithm;
  moves?: Moves;
  from?: Place;
  to?: Place;
  /** The default suits the move rule. */
  heuristic?: (typeof heuristics)[number];
  /** Multiplies the heuristic: 1 for `astar` and 2 for `weighted-astar` unless given. */
  weight?: number;
  tieBreak?: (typeof tieBreaks)[number];
  /** The most expansions that `idastar` may spend. */
  budget?: number;
  /** On a hill, the part that `cost`, `path` and the trace are about. */
  part?: 1 | 2;
  /** How to search part 2 of a hill. */
  strategy?: (typeof strategies)[number];
}

export interface OpenOptions {
  /** Detected unless given. */
  kind?: string;
  /** With this, a grid needs no start of its own. */
  from?: Place;
  /** Reads each character, or each field, as a cell, where another form would be detected. */
  format?: "text" | "table";
  /** The symbols or numbers that are walls, as in `"0"` or `"#,X"`. In an image, `"dark"` or `"light"`. */
  wall?: string | number;
  /** What numbers above 1 are in a grid of numbers. */
  numbers?: "costs" | "ends" | "floor" | "walls";
  /** The symbols of the start and the goal, as in `"A,B"`; `"none"` assumes no ends, and `"assumed"` even those that no way joins. */
  ends?: string;
  /** Swaps rows and columns, for a matrix indexed `[x][y]`. */
  transpose?: boolean;
  /** Whether a first row or column of labels is left out of a table; detected unless given. */
  header?: boolean;
  /** Whether ends that code names, as in `start = (0, 4)`, give x first and not the row. */
  xFirst?: boolean;
  /** Whether blank margins are left out, or kept as floor; detected unless given. */
  crop?: boolean;
  /** The pixels to a cell of an image, or the characters to one of a drawing; detected unless given. */
  cellSize?: number;
  /** The layer of a Tiled map whose tiles are walls. */
  layer?: string;
}

/** How a source was understood. */
export interface Reading {
  format: string;
  /** What had to be assumed, in words. */
  assumed: string[];
  /** Options under which to open the same source again, to read it otherwise. */
  alternatives: { label: string; options: OpenOptions }[];
}
