import { writeFile } from "node:fs/promises";
import { type Command, InvalidArgumentError } from "commander";
import type { CheckOptions } from "../../engine/check.ts";
import { createEngine, type Engine } from "../../engine/engine.ts";
import { MazelabError } from "../../engine/errors.ts";
import { askInPlace } from "../../engine/jobs/perform.ts";
import { type OpenOptions, pickOptions } from "../../engine/options.ts";
import { programInput } from "../../engine/python/input.ts";
import { testLimits } from "../../engine/testing/limits.ts";
import { subjectOf, type TestOptions, testProgram } from "../../engine/testing/test-program.ts";
import type { Progress } from "../../engine/testing/trials.ts";
import type { Ask } from "../../engine/worker/protocol.ts";
import { counted } from "../../ui/wording.ts";
import { addPuzzleFlags, parseNumber, usualBase } from "../flags.ts";
import { openInput } from "../input.ts";
import { printJson } from "../output.ts";
import { exitOnSignals } from "../process-group.ts";
import { describeProgress } from "../terminal/progress.ts";
import { csvOf, printClass, type Row, submissionsIn } from "../testing/class.ts";
import { printReport, type Report, reportOf } from "../testing/report.ts";
import { runnerFor } from "../testing/runners.ts";

interface Flags extends OpenOptions, CheckOptions {
  problem?: string;
  input?: string;
  seed: number;
  seconds?: number;
  each?: string;
  csv?: string;
  base: string;
  json?: boolean;
}

const refusal = (message: string): MazelabError => new MazelabError({ code: "bad-option", message });

function parseSeconds(text: string): number {
  const seconds = parseNumber(text);
  if (seconds <= 0 || seconds > 3600)
    throw new InvalidArgumentError("Expected more than 0, and 3600 at most.");
  return seconds;
}

async function optionsOf(engine: Engine, flags: Flags): Promise<TestOptions> {
  const { seed, seconds, input } = flags;
  const opened = input === undefined ? undefined : await openInput(engine, input, flags);
  const board = opened?.puzzle.board();
  const subject = subjectOf({ ...board, ...pickOptions(flags, "reading") });
  const own = opened && board && { input: programInput(opened.source) ?? opened.puzzle.text(), board };
  return { subject, rules: pickOptions(opened?.options ?? flags, "rule"), own, seed, seconds };
}

async function testOne(
  ask: Ask,
  command: string[],
  options: TestOptions,
  base: string,
  name = "",
): Promise<Report> {
  const onProgress = ({ phase, runs }: Progress): void =>
    describeProgress(`${name}${phase === "shrinking" ? "shrinking a failure, " : ""}${counted(runs, "run")}`);
  return reportOf(ask, await testProgram(ask, runnerFor(command), { ...options, onProgress }), options, base);
}

async function testEach(
  ask: Ask,
  folder: string,
  words: string[],
  options: TestOptions,
  flags: Flags,
): Promise<Row[]> {
  const submissions = submissionsIn(folder, words);
  const rows: Row[] = [];
  // The file is written as the work goes on, so a bad path shows at once and Ctrl+C loses nothing.
  const save = async (): Promise<void> => {
    if (flags.csv !== undefined) await writeFile(flags.csv, csvOf(rows));
  };
  await save();
  console.error("The submissions run with your own rights: they can read and change your files.");
  for (const { name, command } of submissions) {
    const progress = `${rows.length + 1} of ${submissions.length}, ${name}, `;
    const report = command
      ? await testOne(ask, command, options, flags.base, progress).catch((error: unknown) => {
          if (error instanceof MazelabError && error.code === "bad-command") return { reason: error.message };
          throw error;
        })
      : { reason: "It is not known how to run this: give a command." };
    rows.push({ submission: name, ...report });
    if (flags.json) printJson(rows.at(-1));
    await save();
  }
  if (!flags.json) printClass(rows);
  return rows;
}

async function test(command: string[], flags: Flags): Promise<void> {
  if (flags.each === undefined && command.length === 0)
    throw refusal("give the command to test after --, as in: -- python3 solution.py");
  if (flags.each === undefined && flags.csv !== undefined) throw refusal("--csv goes with --each");
  exitOnSignals();
  const engine = await createEngine();
  const [ask, options] = [askInPlace(engine), await optionsOf(engine, flags)];
  if (flags.each !== undefined) {
    const rows = await testEach(ask, flags.each, command, options, flags);
    process.exitCode = rows.every(({ passed }) => passed) ? 0 : 1;
    return;
  }
  const report = await testOne(ask, command, options, flags.base);
  (flags.json ? printJson : printReport)(report);
  process.exitCode = report.passed ? 0 : 1;
}

export default function addTest(program: Command): void {
  const command = program
    .command("test")
    .usage("(--problem <id> | --kind <name>) [options] -- command…")
    .description("run a program in any language on test puzzles, and shrink its first failure")
    .argument(
      "[command...]",
      "it runs with your own rights, and gets each puzzle on standard input, as input.txt, and in place of {}",
    )
    .option("--input <file>", "your own input, which is tried first")
    .option("--seed <n>", "chooses the test puzzles", parseNumber, 1)
    .option(
      "--seconds <n>",
      `how long any one run may take (default: ${testLimits.run} on a small puzzle)`,
      parseSeconds,
    )
    .option("--each <folder>", "test every submission in it, in place of {program} in the command")
    .option("--csv <file>", "with --each: write the table there too, with each failure's puzzle")
    .option("--base <url>", "where the page is served, for the link", usualBase)
    .option("--json", "print {passed, runs, puzzle, expected, got} and the rest of the result");
  addPuzzleFlags(command).action(test);
}
