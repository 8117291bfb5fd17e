import type { Board } from "../boards.ts";
import { MazelabError } from "../errors.ts";
import type { Puzzle } from "../puzzle.ts";
import type { RecordedRun } from "../rat/record.ts";
import { bestRun, ratCatalogue, recordRun, runBot } from "../rat/runs.ts";
import { startGame } from "../rat/stepping.ts";
import type { BestRun, BotOptions, RatAction, RatCatalogue, RulesOptions } from "../rat/types.ts";
import type { JobContext } from "./job.ts";

export interface RatQuestion extends RulesOptions {
  board: Board;
}

export type RecordedBest = RecordedRun & BestRun;

export interface WatchedRun extends RecordedRun {
  /** What the bot would have scored besides, with no limit on actions. */
  lostToLimit: number;
}

export interface PlayedRun extends RecordedRun {
  /** Those of grab, eat, drop and exit that would succeed next. */
  possible: RatAction[];
}

export function ratBots({ engine }: JobContext, _nothing: null): RatCatalogue {
  return ratCatalogue(engine);
}

export function ratBest({ open }: JobContext, { board, rules }: RatQuestion): RecordedBest {
  const puzzle = open(board);
  const best = bestRun(puzzle, { rules });
  return { ...best, ...recordRun(puzzle, { actions: best.actions, rules }) };
}

export function ratWatch({ open }: JobContext, { board, ...options }: RatQuestion & BotOptions): WatchedRun {
  const puzzle = open(board);
  const run = recordRun(puzzle, options);
  const isNearLimit = run.actionsLeft !== null && run.actionsLeft < Math.max(40, run.actions.length / 2);
  const free = isNearLimit ? runBot(puzzle, { ...options, rules: { ...options.rules, limit: "none" } }) : run;
  return { ...run, lostToLimit: Math.max(0, free.score - run.score) };
}

/** A player's keys may still be on their way when the game ends. */
function untilTheEnd(puzzle: Puzzle, actions: string, { rules }: RulesOptions): string {
  const game = startGame(puzzle, { rules });
  try {
    for (const action of actions) {
      if (game.state().over) break;
      game.act(action as RatAction);
    }
    return game.run().actions;
  } finally {
    game.dispose();
  }
}

/** Replays letters, and leaves out any that come after the end. */
export function ratPlay(
  { open }: JobContext,
  { board, rules, actions }: RatQuestion & { actions: string },
): PlayedRun {
  const puzzle = open(board);
  let run: RecordedRun;
  try {
    run = recordRun(puzzle, { actions, rules });
  } catch (error) {
    if (!(error instanceof MazelabError)) throw error;
    run = recordRun(puzzle, { actions: untilTheEnd(puzzle, actions, { rules }), rules });
  }
  const succeeds = (action: RatAction): boolean =>
    recordRun(puzzle, { actions: run.actions + action, rules }).record.successes.at(-1) === 1;
  return { ...run, possible: run.over ? [] : (["g", "e", "d", "x"] as const).filter(succeeds) };
}

export interface BotScore {
  bot: string;
  score: number;
  moves: number;
  exited: boolean;
}

/** The score of each of `bots`, or else of every bot in the catalogue. */
export function ratScores(
  { engine, open }: JobContext,
  { board, rules, bots }: RatQuestion & { bots?: BotOptions[] },
): BotScore[] {
  const puzzle = open(board);
  return (bots ?? ratCatalogue(engine).bots.map(({ name }) => ({ bot: name }))).map((options) => {
    const { bot, score, moves, exited } = runBot(puzzle, { ...options, rules });
    return { bot, score, moves, exited };
  });
}
