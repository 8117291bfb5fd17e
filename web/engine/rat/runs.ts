import type { Engine } from "../engine.ts";
import { unwrap } from "../native.ts";
import type { Puzzle } from "../puzzle.ts";
import type { RecordedRun } from "./record.ts";
import type { BestRun, BotOptions, RatCatalogue, RatRun, RulesOptions } from "./types.ts";

/** The bots, their switches and the contest's rules. */
export function ratCatalogue(engine: Engine): RatCatalogue {
  return unwrap(engine.module.ratCatalogue(null));
}

/** Lets a bot play a whole game. */
export function runBot(
  puzzle: Puzzle,
  { bot, switches, rules }: BotOptions & RulesOptions = {},
): RatRun & { bot: string } {
  return unwrap(puzzle.module.ratRun(puzzle.native, { bot, switches, rules }));
}

/** Plays a string of action letters. */
export function replayRun(puzzle: Puzzle, actions: string, { rules }: RulesOptions = {}): RatRun {
  return unwrap(puzzle.module.ratRun(puzzle.native, { actions: actions ?? "", rules }));
}

/** The best run with the map known. */
export function bestRun(puzzle: Puzzle, { rules }: RulesOptions = {}): BestRun {
  return unwrap(puzzle.module.ratBest(puzzle.native, { rules }));
}

/** Plays `actions`, or else a bot, and records every moment. */
export function recordRun(
  puzzle: Puzzle,
  options: BotOptions & RulesOptions & { actions?: string } = {},
): RecordedRun {
  return unwrap(puzzle.module.ratRun(puzzle.native, { ...options, record: true }));
}
