import { sayError } from "../debug.ts";
import type { TestResult } from "./test-program.ts";
import type { Outcome } from "./trials.ts";

type Figure = number | string | null;

const longestOutputQuoted = 200;

/** The last of what a program printed, without a terminal's colours. */
function endOfOutput({ run }: Outcome): string {
  // oxlint-disable-next-line no-control-regex -- colour codes begin with the escape character
  const plain = run.output.replaceAll(/\x1b\[[\d;]*m/g, "").trim();
  return plain.length > longestOutputQuoted ? `…${plain.slice(-longestOutputQuoted)}` : plain;
}

/** The program's answer as it was read: `null` for no way, or else its output. */
export function answerOf(failure: Outcome): Figure {
  const { given } = failure.judgement;
  return given === undefined ? endOfOutput(failure) : given;
}

export const sayFigure = (figure: Figure): string =>
  typeof figure === "number" ? String(Number(figure.toFixed(6))) : (figure ?? "no way");

export function headlineOf({ cause }: Outcome): string {
  if (cause === "wrong") return "A wrong answer";
  if (cause === "no-answer") return "No answer";
  return cause === "time" ? "A time-out" : "A crash";
}

function sayRight({ judgement: { expected, part }, rules: { count } }: Outcome): string {
  if (expected === null) return `There is no way${part ? ` in part ${part}` : ""}.`;
  return `The right answer${part ? ` to part ${part}` : ""} is ${sayFigure(expected)}${count ? `, counting ${count}` : ""}.`;
}

function sayDeed(failure: Outcome): string {
  const { error } = failure.run;
  const { given, verdict, detail } = failure.judgement;
  if (error) return sayError(error, error.file);
  if (given === null) return "The program finds no way.";
  if (given !== undefined) return `The program gives ${sayFigure(given)}.`;
  if (verdict) return `The program’s path is wrong. ${detail}`;
  const printed = endOfOutput(failure);
  return `The program prints ${printed ? `${JSON.stringify(printed)}, which is no answer` : "nothing"}.`;
}

/** What the program did, and the right answer, as sentences. */
export function sayFailure(failure: Outcome, hidesAnswer = false): string {
  return hidesAnswer ? sayDeed(failure) : `${sayDeed(failure)} ${sayRight(failure)}`;
}

export function sayPassed({ runs, choice }: TestResult): string {
  const which = choice.part ? `, for part ${choice.part}` : choice.count ? `, counting ${choice.count}` : "";
  return `No failure in ${runs} run${runs === 1 ? "" : "s"}${which}.`;
}
