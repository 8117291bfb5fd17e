import { parse } from "node:path";
import { type Command, Option } from "commander";
import { createEngine, type Engine } from "../../engine/engine.ts";
import { explain, MazelabError } from "../../engine/errors.ts";
import { isLink } from "../../engine/links/index.ts";
import type { Puzzle } from "../../engine/puzzle.ts";
import { bestRun, ratCatalogue, type RatRun, replayRun, runBot } from "../../engine/rat/index.ts";
import { formatNumber } from "../../ui/wording.ts";
import { addReadingFlags, inputHelp } from "../flags.ts";
import { openInput } from "../input.ts";
import { printJson } from "../output.ts";
import {
  addRuleFlags,
  addSwitchFlags,
  type RuleFlags,
  rulesOf,
  type SwitchFlags,
  switchesOf,
} from "../rat-flags.ts";
import { isScript, runScript } from "../rat-script.ts";
import { printable } from "../terminal/printable.ts";
import { describeProgress } from "../terminal/progress.ts";

interface Flags extends RuleFlags, SwitchFlags {
  bot?: string;
  replay?: string;
  list?: boolean;
  json?: boolean;
}

interface Row {
  maze: string;
  bot: string;
  score: number;
  best: number;
  moves: number;
  actions: string;
  exited: boolean;
  /** Only where `best` is the score of a good run, not known to be the best. */
  upperBound?: number;
}

async function play(puzzle: Puzzle, flags: Flags, rules: RuleFlags): Promise<RatRun & { bot: string }> {
  if (flags.replay !== undefined) return { ...replayRun(puzzle, flags.replay, { rules }), bot: "replay" };
  if (isScript(flags.bot)) return runScript(puzzle, flags.bot, { rules });
  return runBot(puzzle, { bot: flags.bot, switches: switchesOf(flags), rules });
}

async function rowFor(engine: Engine, input: string, flags: Flags): Promise<Row> {
  const { puzzle, options } = await openInput(engine, input, { ...flags, kind: "rat" });
  const rules = { ...options.rules, ...rulesOf(flags) };
  try {
    const { bot, score, moves, actions, exited, over, limit } = await play(puzzle, flags, rules);
    const best = bestRun(puzzle, { rules });
    const maze = isLink(input) ? "link" : parse(input).name;
    if (over && !exited)
      console.error(`${maze}: the limit of ${limit} ended the game; --limit none lifts it.`);
    const upperBound = best.exact ? undefined : best.upperBound;
    return { maze, bot, score, best: Math.max(best.score, score), moves, actions, exited, upperBound };
  } finally {
    puzzle.dispose();
  }
}

function printTable(rows: Row[]): void {
  const line = (maze: string, bot: string, part: Row[]): string[] => {
    const [score, best, moves] = (["score", "best", "moves"] as const).map((name) =>
      part.reduce((sum, row) => sum + row[name], 0),
    );
    const atLeast = part.some((row) => row.upperBound !== undefined) ? "≥" : "";
    const figures = [score, best, best - score, moves].map(formatNumber);
    return [maze, bot, figures[0], atLeast + figures[1], atLeast + figures[2], figures[3]];
  };
  const lines = [
    ["Maze", "Bot", "Score", "Best", "Regret", "Moves"],
    ...rows.map((row) => line(printable(row.maze), printable(row.bot), [row])),
    ...(rows.length > 1 ? [line("Total", "", rows)] : []),
  ];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  for (const cells of lines) {
    console.log(
      cells.map((cell, at) => (at < 2 ? cell.padEnd(widths[at]) : cell.padStart(widths[at]))).join("  "),
    );
  }
  for (const { maze, upperBound } of rows) {
    if (upperBound === undefined) continue;
    console.log(`${maze} has too many pieces for an exact best: it is at most ${formatNumber(upperBound)}.`);
  }
}

function printBots(engine: Engine, flags: Flags): void {
  if (flags.json) return printJson(ratCatalogue(engine));
  for (const bot of ratCatalogue(engine).bots) {
    console.log(`${bot.name}: ${bot.summary}`);
    for (const { name, on, summary } of bot.switches) {
      console.log(`  ${name.padEnd(20)}${on ? "on " : "off"}  ${summary}`);
    }
  }
}

async function rat(inputs: string[], flags: Flags, command: Command): Promise<void> {
  const engine = await createEngine();
  if (flags.list) return printBots(engine, flags);
  if (inputs.length === 0) command.error("error: missing required argument 'input'");
  if (isScript(flags.bot) && (flags.with || flags.without))
    command.error("error: a bot in a file has no switches");
  const rows: Row[] = [];
  for (const input of inputs) {
    if (inputs.length > 1) describeProgress(`maze ${rows.length + 1} of ${inputs.length}`);
    const row = await rowFor(engine, input, flags).catch((error: unknown) => {
      if (inputs.length === 1 || !(error instanceof MazelabError) || error.code === "unreadable") throw error;
      throw new MazelabError({ code: error.code, message: `${input}: ${explain(error)}` });
    });
    if (flags.json) printJson(row);
    rows.push(row);
  }
  if (!flags.json) printTable(rows);
}

export default function addRat(program: Command): void {
  const command = program
    .command("rat")
    .description("let a bot play rat and cheese, and set its score beside the best")
    .argument("[input...]", inputHelp)
    .option(
      "--bot <name>",
      "the bot that plays, or a JavaScript file with your own (default: the first in --list)",
    )
    .option("--list", "list the bots and their switches")
    .addOption(
      new Option("--replay <letters>", "score these actions in place of a bot's").conflicts([
        "bot",
        "with",
        "without",
      ]),
    );
  addRuleFlags(addSwitchFlags(addReadingFlags(command)))
    .option("--json", "print a line of JSON for each maze")
    .action(rat);
}
