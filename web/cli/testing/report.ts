import { encodeLink } from "../../engine/links/index.ts";
import { answerOf, headlineOf, sayFailure, sayPassed } from "../../engine/testing/report.ts";
import type { TestOptions, TestResult } from "../../engine/testing/test-program.ts";
import type { Outcome } from "../../engine/testing/trials.ts";
import type { Ask } from "../../engine/worker/protocol.ts";

/** What `--json` prints. */
export interface Report {
  passed: boolean;
  runs: number;
  puzzle: string | null;
  expected: number | string | null;
  got: number | string | null;
  cause?: Outcome["cause"];
  part?: number;
  link?: string;
  headline: string;
  reason: string;
  notes: string[];
}

export async function reportOf(
  ask: Ask,
  result: TestResult,
  { subject }: TestOptions,
  base: string,
): Promise<Report> {
  const { runs, failure, notes } = result;
  if (!failure) {
    const reason = sayPassed(result);
    return { passed: true, runs, puzzle: null, expected: null, got: null, headline: "Passed", reason, notes };
  }
  const { trial, judgement, rules, cause } = failure;
  const { expected, part } = judgement;
  const noWay = (await ask("problems", null)).find(({ id }) => id === subject.problem)?.noWay ?? null;
  const { board } = trial.own ?? (await ask("read", { source: trial.puzzle, options: subject }));
  return {
    passed: false,
    runs,
    puzzle: trial.input,
    expected: expected ?? noWay,
    got: answerOf(failure) ?? noWay,
    cause,
    part,
    link: await encodeLink({ board, options: { ...rules, part } }, base),
    headline: `${headlineOf(failure)} on ${trial.own ? "your input" : "this puzzle"}`,
    reason: sayFailure(failure),
    notes,
  };
}

const longestPuzzleShown = 8000;

export function printReport({ passed, puzzle, headline, reason, link, notes, cause }: Report): void {
  if (passed) console.log(`${headline}. ${reason}`);
  else if (puzzle && puzzle.length <= longestPuzzleShown)
    console.log(`${headline}:\n\n${puzzle.trimEnd()}\n\n${reason}\n${link}`);
  else console.log(`${headline}, which is too large to show: --json has it.\n${reason}`);
  if (cause === "no-answer")
    console.log("A program gets the puzzle on standard input, as input.txt, and by its path in place of {}.");
  for (const note of notes) console.log(note);
}
