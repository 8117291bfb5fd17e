import type { Board } from "../boards.ts";
import type { Check, CheckOptions } from "../check.ts";
import { checkOutput } from "../program-output.ts";
import { unwrap } from "../native.ts";
import type { Run } from "../python/protocol.ts";
import type { JobContext } from "./job.ts";

/** What a program solves. */
export type Subject = { problem: string; kind?: undefined } | { kind: string; problem?: undefined };

export interface SuiteRequest {
  subject: Subject;
  rules: CheckOptions;
  /** The user's own input, and the same in the puzzle's own form. Test puzzles are made like it. */
  sample?: { input: string; puzzle: string };
}

export interface TestCase {
  /** What the program is given, and the same in the form that the engine opens. */
  input: string;
  puzzle: string;
  /** Its cells, or the items of its list. */
  size: number;
  /** A sound program may take long over it. */
  isLarge: boolean;
}

export interface Suite {
  /** 0 where the sample is in a form that cannot be written. */
  length: number;
  /** What the puzzles take over from the sample, as in "have a wall all round". */
  assumed: string[];
  /** The sample, if it can be shrunk. */
  sample?: TestCase | null;
}

export interface Judgement extends Pick<Check, "correct" | "expected" | "given" | "part" | "detail"> {
  /** Absent where the output could not be read. */
  verdict?: Check["verdict"];
}

export function describeSuite({ engine }: JobContext, request: SuiteRequest): Suite {
  return unwrap(engine.module.describeSuite(request));
}

export function testCase(
  { engine }: JobContext,
  request: SuiteRequest & { seed: number; index: number },
): TestCase | null {
  return unwrap(engine.module.testCase(request));
}

/** The first smaller puzzle that keeps the guarantees, among the edits from number `edit` on. */
export function smallerCase(
  { engine }: JobContext,
  request: SuiteRequest & { puzzle: string; edit: number },
): (TestCase & { edit: number }) | null {
  return unwrap(engine.module.smallerCase(request));
}

export function judgeRun(
  { engine, keep }: JobContext,
  { source, subject, rules, run }: SuiteRequest & { source: string | Board; run: Run },
): Judgement {
  const puzzle = keep(engine.open(source, subject));
  const check = run.error ? undefined : checkOutput(puzzle, run, rules);
  const { correct, expected, given, part, detail, verdict } = check ?? puzzle.check(null, rules);
  if (check) return { correct, expected, given, part, detail, verdict };
  // A search that prints when it arrives says nothing where there is no way.
  return { correct: correct && !run.error && !run.output.trim(), expected, part, detail: "" };
}
