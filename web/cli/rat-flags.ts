import type { Command } from "commander";
import type { BotOptions, RatRules } from "../engine/rat/types.ts";
import { parseNumber } from "./flags.ts";

export type RuleFlags = Partial<RatRules>;

export interface SwitchFlags {
  with?: string[];
  without?: string[];
}

const parseLimit = (text: string): number | string => (/^[-+.\d]/.test(text) ? parseNumber(text) : text);
const collectNames = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.split(",")];

/** The flags that change the rules of the rat's game. */
export function addRuleFlags(command: Command): Command {
  return command
    .option("--limit <n>", "the most actions in a game: a number, none, or contest (the default)", parseLimit)
    .option("--action-cost <n>", "what every action costs", parseNumber)
    .option("--move-cost <n>", "what a move costs besides", parseNumber)
    .option("--eat-points <n>", "the points for eating a piece", parseNumber)
    .option("--drop-points <n>", "the points for delivering a piece", parseNumber)
    .option("--exit-points <n>", "the points for exiting", parseNumber)
    .option("--smell-range <n>", "how many steps a smell reaches", parseNumber);
}

export function rulesOf(flags: RuleFlags): RuleFlags {
  const { limit, actionCost, moveCost, eatPoints, dropPoints, exitPoints, smellRange } = flags;
  const rules = { limit, actionCost, moveCost, eatPoints, dropPoints, exitPoints, smellRange };
  return Object.fromEntries(Object.entries(rules).filter(([, value]) => value !== undefined));
}

export function addSwitchFlags(command: Command): Command {
  return command
    .option("--with <switches>", "turn on these of the bot's switches, separated by commas", collectNames)
    .option("--without <switches>", "turn them off", collectNames);
}

export function switchesOf(flags: SwitchFlags): BotOptions["switches"] {
  const setting = (names: string[] = [], on: boolean) => names.map((name) => [name, on]);
  return Object.fromEntries([...setting(flags.with, true), ...setting(flags.without, false)]);
}
