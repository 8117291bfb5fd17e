import { basename, dirname, resolve } from "node:path";
import type { Command } from "commander";
import type { CheckOptions } from "../../engine/check.ts";
import { type Debugged, debugLog, debugRun, type Replayed, sayError } from "../../engine/debug.ts";
import { createEngine } from "../../engine/engine.ts";
import { MazelabError } from "../../engine/errors.ts";
import type { OpenOptions } from "../../engine/options.ts";
import { programInput } from "../../engine/python/input.ts";
import { languageOf } from "../../engine/python/language.ts";
import { pythonLimits } from "../../engine/python/protocol.ts";
import { formatNumber, sayFigure } from "../../ui/wording.ts";
import { addPuzzleFlags, inputHelp, parseNumber } from "../flags.ts";
import { openInput, readInput } from "../input.ts";
import { printJson } from "../output.ts";
import { runInSystemPython } from "../python.ts";

type Flags = OpenOptions & CheckOptions & { json?: boolean; seconds: number };

const isPythonFile = (name: string): boolean => /\.py$/i.test(name);

function sayAnswer({ answer, error, correct }: Debugged, isProgram: boolean): string {
  if (!isProgram) return correct ? "No step of the log is wrong." : "";
  if (!answer) return error ? "" : "The program printed no answer.";
  if (answer.correct) return `${answer.headline}.`;
  const given = answer.given === undefined ? "" : `the program gives ${sayFigure(answer.given)}, and `;
  return `${answer.headline}: ${given}the right answer is ${sayFigure(answer.expected)}.`;
}

function print(result: Debugged, name: string, source: string | undefined, subject: string): void {
  const { fault, doubt, error, remark, reading } = result;
  const wrong = fault ?? doubt;
  const quoted = wrong && !wrong.file && source?.split("\n")[wrong.line - 1]?.trim();
  const lines = [
    sayAnswer(result, source !== undefined),
    error && sayError(error, name),
    error?.module &&
      `Install ${error.module}, or if it is your own, put ${error.module}.py beside the program.`,
    fault && `The first wrong step is step ${formatNumber(fault.step)}. ${fault.reason}`,
    doubt && `Another input may go wrong. ${doubt.reason}`,
    quoted && `  ${wrong.line} | ${quoted}`,
    remark,
    reading &&
      `Read as ${reading}.${Array.isArray(wrong?.to) ? " Places are given here as (x, y) from 0." : ""}`,
    !result.correct &&
      source !== undefined &&
      `To find a small puzzle on which it fails: mazelab test ${subject} -- python3 PROGRAM`,
  ];
  for (const line of lines) if (line) console.log(line);
}

async function debug(input: string, file: string, { json, seconds, ...flags }: Flags): Promise<void> {
  if (input === "-" && file === "-")
    throw new MazelabError({ code: "bad-option", message: "only one of the input and the program can be -" });
  if (isPythonFile(input) && !isPythonFile(file))
    throw new MazelabError({ code: "bad-option", message: "give the puzzle first, and then the program" });
  const { puzzle, options, source: given } = await openInput(await createEngine(), input, flags);
  const text = programInput(await readInput(file)) ?? "";
  const language = isPythonFile(file) ? "python" : languageOf(text);
  const isProgram = language === "python";
  if (language && !isProgram) {
    const message =
      "only Python can be watched: have this program print the places that it visits and give that log, or use `mazelab test`";
    throw new MazelabError({ code: "not-applicable", message });
  }
  const program = { source: text, name: isPythonFile(file) ? basename(file) : undefined };
  const judgeProgram = async (): Promise<Debugged & Replayed> => {
    const request = { ...program, input: programInput(given) ?? puzzle.text(), seconds, record: true };
    return debugRun(
      puzzle,
      program,
      await runInSystemPython({ ...request, folder: dirname(resolve(file)) }),
      options,
    );
  };
  // A puzzle that cannot be checked is refused before anything runs.
  puzzle.check(null, options);
  const {
    log: _log,
    placeCount: _count,
    stepLines: _lines,
    ...result
  } = isProgram ? await judgeProgram() : debugLog(puzzle, text, options);
  const { problem } = puzzle.board();
  const subject = problem ? `--problem ${problem}` : `--kind ${puzzle.kind}`;
  if (json) printJson(result);
  else print(result, program.name ?? "", isProgram ? text : undefined, subject);
  process.exitCode = result.correct ? 0 : 1;
}

export default function addDebug(program: Command): void {
  const command = program
    .command("debug")
    .description("watch a Python program's search, or read any program's log, and show the first wrong step")
    .argument("<input>", inputHelp)
    .argument("<program>", "a Python file, which runs with your own rights; or a log of visits or distances");
  addPuzzleFlags(command)
    .option("--seconds <n>", "how long the program may run", parseNumber, pythonLimits.seconds)
    .option("--json", "print {correct, fault} and the rest of the result")
    .action(debug);
}
