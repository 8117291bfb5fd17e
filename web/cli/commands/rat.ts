import { parse } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { createEngine, type Engine } from "../../engine/engine.ts";
import { explain, MazelabError } from "../../engine/errors.ts";
import { isLink } from "../../engine/links/index.ts";
import type { Puzzle } from "../../engine/puzzle.ts";
import {
  bestRun,
  ratCatalogue,
  type RatRun,
  replayRun,
  type RulesOptions,
  runBot,
} from "../../engine/rat/index.ts";
import { formatNumber } from "../../ui/wording.ts";
import { addReadingFlags, inputHelp, parseNumber } from "../flags.ts";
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
import { printComparison, printScores, type Row } from "../rat-tables.ts";
import { isScript, runScript } from "../rat-script.ts";
import { describeProgress } from "../terminal/progress.ts";

interface Flags extends RuleFlags, SwitchFlags {
  bot?: string[];
  mazes?: number;
  size: string;
  seed: number;
  replay?: string;
  list?: boolean;
  json?: boolean;
}

interface Maze {
  name: string;
  /** What an error calls it. */
  source: string;
  open(): Promise<{ puzzle: Puzzle; options: RulesOptions }>;
}

const mazesToCompare = 100;
const mostMazes = 100_000;

function parseCount(text: string): number {
  const count = parseNumber(text);
  if (Number.isInteger(count) && count >= 1 && count <= mostMazes) return count;
  throw new InvalidArgumentError(`Expected a whole number from 1 to ${formatNumber(mostMazes)}.`);
}

function parseSize(text: string): string {
  if (/^\d+[x×]\d+$/.test(text)) return text;
  throw new InvalidArgumentError("Expected a width and a height, as in 31x21.");
}

/** The inputs, and then the mazes that the page's Tournament generates. */
function mazesFor(engine: Engine, inputs: string[], flags: Flags): Maze[] {
  const given = inputs.map((input) => ({
    name: isLink(input) ? "link" : parse(input).name,
    source: input,
    open: () => openInput(engine, input, { ...flags, kind: "rat" }),
  }));
  const [width, height] = flags.size.split(/[x×]/).map(Number);
  const count = flags.mazes ?? (inputs.length === 0 ? mazesToCompare : 0);
  const generated = Array.from({ length: count }, (_, index) => {
    const seed = flags.seed + index;
    const open = async () => ({
      puzzle: engine.generate({ generator: "rat", width, height, seed }),
      options: {},
    });
    return { name: `seed ${seed}`, source: `the maze of seed ${seed}`, open };
  });
  return [...given, ...generated];
}

async function play(
  puzzle: Puzzle,
  bot: string | undefined,
  flags: Flags,
  rules: RuleFlags,
): Promise<RatRun & { bot: string }> {
  if (flags.replay !== undefined) return { ...replayRun(puzzle, flags.replay, { rules }), bot: "replay" };
  if (isScript(bot)) return runScript(puzzle, bot, { rules, isQuiet: isComparison(flags) });
  return runBot(puzzle, { bot, switches: switchesOf(flags), rules });
}

const isComparison = ({ bot = [] }: Flags): boolean => bot.length > 1;

/** A row for each bot. */
async function rowsFor({ name: maze, open }: Maze, flags: Flags): Promise<Row[]> {
  const { puzzle, options } = await open();
  const rules = { ...options.rules, ...rulesOf(flags) };
  const bots = flags.bot ?? [undefined];
  try {
    const runs = [];
    // The switches are the first bot's alone, so that a bot can be compared with itself.
    const unswitched = { ...flags, with: undefined, without: undefined };
    for (const bot of bots) runs.push(await play(puzzle, bot, runs.length === 0 ? flags : unswitched, rules));
    const found = bestRun(puzzle, { rules });
    const best = Math.max(found.score, ...runs.map(({ score }) => score));
    const upperBound = found.exact ? undefined : found.upperBound;
    return runs.map(({ bot, score, moves, actions, exited, over, limit }) => {
      if (over && !exited && !isComparison(flags))
        console.error(`${maze}: the limit of ${limit} ended the game; --limit none lifts it.`);
      return { maze, bot, score, best, moves, actions, exited, upperBound };
    });
  } finally {
    puzzle.dispose();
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
  if (inputs.length === 0 && !flags.mazes && !isComparison(flags))
    command.error("error: missing required argument 'input'");
  if (isScript(flags.bot?.[0]) && (flags.with || flags.without))
    command.error("error: a bot in a file has no switches");
  const mazes = mazesFor(engine, inputs, flags);
  const rounds: Row[][] = [];
  for (const maze of mazes) {
    if (mazes.length > 1) describeProgress(`maze ${rounds.length + 1} of ${mazes.length}`);
    const rows = await rowsFor(maze, flags).catch((error: unknown) => {
      if (mazes.length === 1 || !(error instanceof MazelabError) || error.code === "unreadable") throw error;
      throw new MazelabError({ code: error.code, message: `${maze.source}: ${explain(error)}` });
    });
    if (flags.json) rows.forEach((row) => printJson(row));
    rounds.push(rows);
  }
  if (isComparison(flags)) printComparison(rounds, flags.json);
  else if (!flags.json) printScores(rounds.flat());
}

export default function addRat(program: Command): void {
  const command = program
    .command("rat")
    .description("let a bot play rat and cheese, and set its score beside the best")
    .argument("[input...]", inputHelp)
    .option(
      "--bot <name>",
      "the bot that plays, or a JavaScript or Python file with your own; twice, to compare them (default: the first in --list)",
      (name: string, earlier: string[] = []) => [...earlier, name],
    )
    .option(
      "--mazes <n>",
      `play on this many generated mazes (default: ${mazesToCompare} to compare without input)`,
      parseCount,
    )
    .option("--size <WxH>", "of generated mazes", parseSize, "31x21")
    .option("--seed <n>", "of the first generated maze", parseNumber, 1)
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
