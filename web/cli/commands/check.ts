import { existsSync } from "node:fs";
import type { Command } from "commander";
import type { Answer, Check, CheckOptions, Misreading } from "../../engine/check.ts";
import { createEngine } from "../../engine/engine.ts";
import { MazelabError } from "../../engine/errors.ts";
import type { OpenOptions } from "../../engine/options.ts";
import { sayFigure } from "../../ui/wording.ts";
import { addPuzzleFlags, inputHelp } from "../flags.ts";
import { openInput, readInput } from "../input.ts";
import { printJson } from "../output.ts";

type Flags = OpenOptions & CheckOptions & { json?: boolean; tests?: boolean };

function readAnswer(answer: string): Answer | Promise<Answer> {
  // A number is never a file, even where one has that name; a misspelt file's name is never an answer.
  const isNumber = /^-?[\d.]+$/.test(answer);
  const looksLikeFile = /^[\w./\\-]*\w\.[a-z]{2,4}$/i.test(answer);
  return answer === "-" || looksLikeFile || (!isNumber && existsSync(answer)) ? readInput(answer) : answer;
}

function printTest({ title, part, test }: Misreading): void {
  if (!test) return;
  console.log(`\n${title}${part ? ` (part ${part})` : ""}\n${test.text.trimEnd()}`);
  console.log(`Right: ${sayFigure(test.expected)}. With the mistake: ${sayFigure(test.mistaken)}.`);
}

function print(result: Check, withTests: boolean): void {
  const nextStep = "To find the first wrong step of your program: mazelab debug INPUT PROGRAM";
  console.log(result.nextStep ? result.explanation.replace(result.nextStep, nextStep) : result.explanation);
  if (result.otherProblem) console.log(`To switch, add --problem ${result.otherProblem.id}.`);
  if (!result.correct && result.rules) console.log(`Judged by: ${result.rules}`);
  if (!result.correct)
    console.log(`Expected${result.part ? ` for part ${result.part}` : ""}: ${sayFigure(result.expected)}.`);
  const named = [...result.causes, ...result.possibleCauses];
  if (withTests) (result.blindSpots ?? named).forEach(printTest);
  else if (named.length > 0) console.log("Add --tests for a small puzzle that shows each mistake.");
}

async function check(input: string, answer: string, flags: Flags): Promise<void> {
  if (input === "-" && answer === "-") {
    throw new MazelabError({ code: "bad-option", message: "only one of the input and the answer can be -" });
  }
  const { puzzle, options } = await openInput(await createEngine(), input, flags);
  const result = puzzle.check(await readAnswer(answer), options);
  if (flags.json) printJson(result);
  else print(result, flags.tests === true);
  process.exitCode = result.correct ? 0 : 1;
}

export default function addCheck(program: Command): void {
  const command = program
    .command("check")
    .description("judge an answer, and say why it is wrong")
    .argument("<input>", inputHelp)
    .argument("<answer>", "a number or a path, a file that holds one, or - for standard input");
  addPuzzleFlags(command)
    .option(
      "--tests",
      "print a small puzzle for each mistake found, or each that this input would not expose",
    )
    .option("--json", "print the library's result")
    .action(check);
}
