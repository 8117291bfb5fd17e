import type { Point } from "../boards.ts";

export type { RatBoard } from "../boards.ts";

/** The defaults are the contest's. Points and costs are whole numbers from 0 to 1,000,000. */
export interface RatRules {
  /** What every action costs, failed or not, and starting too. */
  actionCost: number;
  /** What a move costs besides. */
  moveCost: number;
  eatPoints: number;
  dropPoints: number;
  exitPoints: number;
  smellRange: number;
  /** The most actions in a game, the start included. The contest allows four for each `.` cell. */
  limit: number | "contest" | "none";
}

export interface RulesOptions {
  rules?: Partial<RatRules>;
}

export interface BotOptions {
  /** Without one, the first in the catalogue plays. */
  bot?: string;
  /** Turns the bot's refinements on or off, by name. */
  switches?: Record<string, boolean>;
}

export interface RatCatalogue {
  /** The first is the default. */
  bots: { name: string; summary: string; switches: { name: string; summary: string; on: boolean }[] }[];
  rules: RatRules;
}

/** The four moves, then grab, eat, drop, smell and exit. */
export type RatAction = "N" | "E" | "S" | "W" | "g" | "e" | "d" | "s" | "x";

export type RatCell = "wall" | "open" | "start" | "exit" | "cheese";

/** What the rat perceives after an action, or at the start. */
export interface Observation {
  here: RatCell;
  north: RatCell;
  east: RatCell;
  south: RatCell;
  west: RatCell;
  success: boolean;
  /** After a smell, the walking distance to the nearest cheese in range. */
  smelled: number | null;
}

/** What the rat is told beforehand. */
export interface Briefing extends RulesOptions {
  width: number;
  height: number;
  /** The number of pieces in the maze. */
  cheese: number;
}

export type LedgerItem = "exit" | "delivered" | "eaten" | "moves" | "other";

/** A score, itemised. `other` counts the start and every action but a move that succeeded. */
export type Ledger = Record<LedgerItem, { count: number; price: number; points: number }>;

export interface RatState {
  /** The ledger's sum, but never below 0. */
  score: number;
  moves: number;
  ledger: Ledger;
  position: Point;
  carrying: boolean;
  exited: boolean;
  /** The rat has exited, or has no action left. */
  over: boolean;
  /** Both are `null` where there is no limit. */
  limit: number | null;
  actionsLeft: number | null;
}

export interface RatRun extends RatState {
  /** One letter for each action. */
  actions: string;
}

export interface BestRun extends RatRun {
  /** Always true up to 16 pieces. Otherwise this is a good run, and none scores more than `upperBound`. */
  exact: boolean;
  upperBound: number;
}
