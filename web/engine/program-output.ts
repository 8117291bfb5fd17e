import type { Check, CheckOptions } from "./check.ts";
import { MazelabError } from "./errors.ts";
import type { Puzzle } from "./puzzle.ts";
import type { Run } from "./python/protocol.ts";

const loneFigure = /^([a-z][\w ]*[:=]? ?)?-?\d+(\.\d+)?$/i;
const ofExample = /\b(test|example|sample)/i;
const ofSecondPart = /\b(part|p|star|task)\W?(2|two|b|ii)\b|\bsecond\b/i;

function tryCheck(puzzle: Puzzle, lines: string[], options: CheckOptions): Check | undefined {
  try {
    return lines.length > 0 ? puzzle.check(lines.join("\n"), options) : undefined;
  } catch (error) {
    if (error instanceof MazelabError && error.code === "bad-answer") return undefined;
    throw error;
  }
}

/** Judges a program's answer, which may stand among drawings, notes and the answers to its own examples. */
export function checkOutput(
  puzzle: Puzzle,
  { output, returned }: Run,
  options: CheckOptions,
): Check | undefined {
  const judge = (lines: string[]): Check | undefined => tryCheck(puzzle, lines, options);
  if (returned !== undefined) return judge([returned]);
  const printed = output.split("\n").filter((line) => line.trim());
  const own = printed.filter((line) => !ofExample.test(line));
  const lines = own.some((line) => /\d/.test(line)) ? own : printed;
  const figures = lines.filter((line) => loneFigure.test(line.trim()));
  const whole = judge(lines) ?? judge(lines.slice(-2)) ?? judge(lines.slice(-1));
  if (whole?.correct) return whole;
  // A drawing is for the eye, and may be no path at all.
  if (!whole || whole.states) return judge(figures.slice(-2)) ?? judge(figures.slice(-1)) ?? whole;
  // Two figures are two parts, unless the last is right for the first part: then the other was an example's.
  const last = options.part || ofSecondPart.test(output) ? undefined : judge(figures.slice(-1));
  return last?.correct && last.part === 1 ? last : whole;
}
