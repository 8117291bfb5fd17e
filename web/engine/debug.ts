import type { Place } from "./boards.ts";
import type { Check, CheckOptions } from "./check.ts";
import type { EventLog } from "./event-log.ts";
import { unwrap } from "./native.ts";
import { checkOutput } from "./program-output.ts";
import type { Puzzle } from "./puzzle.ts";
import {
  defaultName,
  type Program,
  type ProgramLog,
  type RecordedSearch,
  type Run,
  type RunError,
} from "./python/protocol.ts";

export interface WrongStep {
  kind: "wrong-start" | "illegal-step" | "missed-step" | "wrong-order" | "wrong-cost" | "wrong-report";
  /** The expansions made by then; 0 is before the first. */
  step: number;
  /** Of the program, of the helper module `file`, or of a pasted log. */
  line: number;
  file?: string;
  from: Place | null;
  to: Place | null;
  reason: string;
}

export interface Debugged {
  correct: boolean;
  fault: WrongStep | null;
  /** An illegal step of a program whose answer is right all the same. */
  doubt: WrongStep | null;
  /** How the search was read, in words; empty where none was recognised. */
  reading: string;
  /** What there is to say where no step is at fault. */
  remark: string;
  /** The program's answer, if it gave one. */
  answer?: Pick<Check, "correct" | "headline" | "given" | "expected">;
  /** The part of the puzzle that the search was judged for. */
  part?: 1 | 2;
  /** What stopped the program. */
  error?: RunError;
}

/** The search, for a timeline. */
export interface Replayed {
  log: EventLog;
  placeCount: number;
  /** For each step from 0: an index into the lines of a program's log, or a pasted log's line. */
  stepLines: Uint32Array;
}

type Verdict = Pick<Debugged, "fault" | "doubt" | "reading" | "remark"> & Replayed & { fit: number };

/** In fit, which runs from 0 to about 6. */
const clearlyBetter = 0.2;

/** The line that first had the program's answer. */
function reportLineOf({ reports, takeLine }: RecordedSearch, given: unknown): number {
  const hasAnswer = (text: string): boolean =>
    text
      .match(/-?\d+(\.\d+)?/g)
      ?.map(Number)
      .includes(Number(given)) ?? false;
  return (reports.find(({ text }) => hasAnswer(text)) ?? reports.at(0))?.line ?? takeLine;
}

function packed({ lines, searches, cut }: ProgramLog, name: string, given: unknown): object {
  return {
    cut,
    lines: lines.map(({ file, line }) => ({ file: file === name ? "" : file, line })),
    searches: searches.map((search) => ({
      ...search,
      reportLine: reportLineOf(search, given),
      parents: Uint32Array.from(search.parents),
      lines: Uint32Array.from(search.lines),
      takes: Uint32Array.from(search.takes),
      numbers: search.numbers.map((column) => Float64Array.from(column, (number) => number ?? NaN)),
    })),
  };
}

function remarkOn(
  { fault, reading, remark }: Omit<Verdict, "fit">,
  check: Check | undefined,
  run: Run,
): string {
  if (fault || remark) return remark;
  const hasRun = run.error?.cause !== "import" && !run.error?.message.startsWith("SyntaxError");
  if (!reading) return hasRun ? "No frontier was recognised, so the search itself was not judged." : "";
  return check?.correct && !run.error ? "" : "No wrong step was found in what was recorded.";
}

/** Judges a recorded run: its answer, and then its search for the first wrong step. */
export function debugRun(
  puzzle: Puzzle,
  { source, name = defaultName }: Program,
  run: Run,
  asked: CheckOptions = {},
): Debugged & Replayed {
  const isLeetCodeLadder = puzzle.kind === "ladder" && /\bdef ladderLength\b/.test(source);
  const options: CheckOptions = { ...(isLeetCodeLadder && { count: "words" }), ...asked };
  const check = checkOutput(puzzle, run, options);
  const log = packed(run.log ?? { lines: [], searches: [], cut: false }, name, check?.given);
  const referee = (part: 1 | 2 | undefined): Verdict & { part?: 1 | 2 } => {
    const figure = (value: unknown): number | undefined =>
      value === null ? Infinity : typeof value === "number" ? value : undefined;
    const expected = figure(
      part === check?.part ? check?.expected : puzzle.check(null, { ...options, part }).expected,
    );
    const report = { isRight: check?.correct ?? false, given: figure(check?.given), expected };
    return {
      ...unwrap<Verdict>(puzzle.module.refereeLog(puzzle.native, { ...options, part, log, report })),
      part,
    };
  };

  const part = options.part ?? check?.part ?? puzzle.check(null, options).part;
  const first = referee(part);
  // A lone wrong answer may be to either part, and its search shows which.
  const isLone = (): boolean => checkOutput(puzzle, run, { ...options, part: 2 })?.given === check?.given;
  const second = part === 1 && !options.part && !check?.correct && isLone() ? referee(2) : first;
  const { fit: _fit, ...verdict } = second.fit > first.fit + clearlyBetter ? second : first;
  const answer = check && {
    correct: check.correct,
    headline: check.headline,
    given: check.given,
    expected: check.expected,
  };
  const correct = check?.correct === true && !run.error;
  return { correct, ...verdict, remark: remarkOn(verdict, check, run), answer, error: run.error };
}

/** Judges what any program printed of its search: its visits, with or without costs, or a table of distances. */
export function debugLog(puzzle: Puzzle, pasted: string, options: CheckOptions = {}): Debugged & Replayed {
  const referee = (part?: 1 | 2): Debugged & Replayed => {
    const { fit: _fit, ...verdict } = unwrap<Verdict>(
      puzzle.module.refereeLog(puzzle.native, { ...options, part, pasted }),
    );
    return { correct: !verdict.fault, ...verdict, part };
  };
  const first = referee(options.part);
  if (first.correct || options.part || puzzle.kind !== "hill") return first;
  // The log may be of either part: it is of the one that it suits for longer.
  const second = referee(2);
  return !second.fault || second.fault.step > (first.fault?.step ?? 0) + 1 ? second : first;
}

export function sayError({ cause, message, file, line }: RunError, name = defaultName): string {
  const place = line ? ` at line ${line}${file && file !== name ? ` of ${file}` : ""}` : "";
  const sentence = `The program ${cause === "error" || cause === "import" ? "failed" : "was stopped"}${place}: ${message}`;
  return /[.?]$/.test(sentence) ? sentence : `${sentence}.`;
}
