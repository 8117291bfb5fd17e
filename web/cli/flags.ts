import { type Command, InvalidArgumentError } from "commander";
import type { Place } from "../engine/boards.ts";
import { algorithms, heuristics, moveRules, strategies, tieBreaks } from "../engine/options.ts";
import { kinds } from "../kinds/index.ts";
import { addReadingFlags } from "./reading.ts";

export const inputHelp = "a file, a link, or - for standard input";

export function parseNumber(text: string): number {
  if (text.trim() === "" || !Number.isFinite(Number(text)))
    throw new InvalidArgumentError("Expected a number.");
  return Number(text);
}

function parsePlace(text: string): Place {
  const pair = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text);
  return pair ? [Number(pair[1]), Number(pair[2])] : text;
}

/** The flags that say how to read a puzzle and what is asked of it. */
export function addPuzzleFlags(command: Command): Command {
  return addReadingFlags(command)
    .option("--kind <kind>", `${Object.keys(kinds).join(", ")} (default: detected)`)
    .option("--moves <rule>", `${moveRules.join(", ")} (default: 4)`)
    .option("--from <x,y>", "the start, in place of the marked one", parsePlace)
    .option("--to <x,y>", "the goal, in place of the marked one", parsePlace)
    .option("--part <n>", "the part of a hill whose path is wanted: 1 or 2", parseNumber);
}

/** The flags that say how to search. */
export function addSearchFlags(command: Command): Command {
  return command
    .option("--algorithm <name>", `${algorithms.join(", ")} (default: the fastest exact one)`)
    .option("--heuristic <name>", `${heuristics.join(", ")} (default: suits the moves)`)
    .option("--weight <w>", "multiplies the heuristic", parseNumber)
    .option("--tie-break <rule>", tieBreaks.join(", "))
    .option("--budget <n>", "the most expansions that idastar may spend", parseNumber)
    .option("--strategy <name>", `for part 2 of a hill: ${strategies.join(", ")}`);
}
