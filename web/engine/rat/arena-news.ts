import type { RulesOptions } from "./types.ts";

export interface GameNews {
  maze: string;
  score: number;
  actions: number;
  state: "playing" | "exited" | "out of actions";
}

export interface PlayerNews {
  name: string;
  score: number;
  games: GameNews[];
  /** The game in the maze asked for, or else the latest. A contest shows none. */
  watched?: { maze: string; letters: string };
}

/** What `mazelab arena` tells its live page. */
export interface ArenaNews extends RulesOptions {
  /** Differs after a restart, when a maze of the same name may be another. */
  run: string;
  /** Differs whenever anything else does. */
  version: string;
  contest: boolean;
  mazes: string[];
  /** The best first. */
  players: PlayerNews[];
}
