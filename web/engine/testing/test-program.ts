import type { Board } from "../boards.ts";
import type { CheckOptions } from "../check.ts";
import { MazelabError } from "../errors.ts";
import type { Subject, Suite, SuiteRequest } from "../jobs/testing.ts";
import type { Ask } from "../worker/protocol.ts";
import { Intent } from "./intent.ts";
import { testLimits } from "./limits.ts";
import { Shrinker } from "./shrink.ts";
import { type Outcome, type Progress, type Runner, type Trial, Trials } from "./trials.ts";

export interface TestOptions {
  subject: Subject;
  rules: CheckOptions;
  /** The user's own input, as the program reads it. */
  own?: { input: string; board: Board };
  seed?: number;
  /** The limit of every run. With it, a time-out is a failure on large puzzles too. */
  seconds?: number;
  /** The time in milliseconds, by which testing and shrinking are cut short. */
  clock?: () => number;
  onProgress?(progress: Progress): void;
}

export interface TestResult {
  runs: number;
  failure?: Outcome;
  /** The question that the program was found to answer, where that was left open. */
  choice: CheckOptions;
  /** What was assumed or left untested, as sentences. */
  notes: string[];
}

/** The characters up to which any sound program is quick on an input of the user's. */
const longestSmallInput = 400;

class Test {
  readonly notes: string[] = [];
  readonly intent: Intent;
  readonly #trials: Trials;
  readonly #options: TestOptions;
  readonly #suite: Suite;
  #next = 0;
  #secondsOnLarge = 0;
  #hasMetSmall = false;
  #overrun: Outcome | undefined;

  constructor(trials: Trials, suite: Suite, options: TestOptions) {
    this.#trials = trials;
    this.#suite = suite;
    this.#options = options;
    this.intent = new Intent(trials);
  }

  async findFailure(): Promise<Outcome | undefined> {
    const own = this.#ownTrial();
    const onOwn = own && (await this.#failureOn(own));
    if (onOwn) return onOwn;
    const { length } = this.#suite;
    for await (const trial of this.#casesUpTo(length)) {
      const share = Math.max(this.#next / length, this.#trials.elapsed / testLimits.testing);
      this.#options.onProgress?.({ phase: "testing", runs: this.#trials.runs, share });
      const failure = await this.#failureOn(trial);
      if (failure) return failure;
      if (this.#trials.elapsed > testLimits.testing) break;
    }
    if (!Number.isFinite(this.#trials.quickest)) return this.#overrun;
    if (this.#overrun) {
      const which = this.#overrun.trial.own ? "your input" : "a puzzle of full size";
      this.notes.push(`It had not finished ${which} when time ran out, so that was not judged.`);
    }
    return this.intent.lapse;
  }

  async shrink(failure: Outcome): Promise<Outcome> {
    const { onProgress, seconds = testLimits.run } = this.#options;
    const onRun = (): void => onProgress?.({ phase: "shrinking", runs: this.#trials.runs });
    const shrinker = new Shrinker(this.#trials, failure, this.intent.likeliest, seconds, onRun);
    onRun();
    await shrinker.lookAmong(this.#casesUpTo(3 * this.#suite.length));
    await shrinker.shrink();
    return shrinker.confirmed(failure);
  }

  async *#casesUpTo(end: number): AsyncGenerator<Trial> {
    const { ask, request } = this.#trials;
    while (this.#next < end) {
      const trial = await ask("testCase", { ...request, seed: this.#options.seed ?? 1, index: this.#next++ });
      if (trial) yield trial;
    }
  }

  #ownTrial(): Trial | undefined {
    const { own, rules } = this.#options;
    if (!own) return undefined;
    const { input, board } = own;
    const asText = { puzzle: "", size: input.length, isLarge: input.length > longestSmallInput };
    return { ...asText, ...this.#suite.sample, input, own: { board, rules } };
  }

  /** 0 where there is no time for it. */
  #secondsFor({ isLarge, own }: Trial): number {
    if (this.#options.seconds) return this.#options.seconds;
    if (!isLarge) return testLimits.run;
    if (this.#overrun) return 0;
    const inAll = testLimits.testing + testLimits.run - 1 - this.#trials.elapsed;
    const hasSmallToo = this.#hasMetSmall || (own && this.#suite.length > 0);
    const left = hasSmallToo ? Math.min(inAll, testLimits.largeRuns - this.#secondsOnLarge) : inAll;
    const isFirst = this.#secondsOnLarge === 0;
    return isFirst || left > testLimits.largeRuns / 2 ? Math.ceil(left) : 0;
  }

  async #failureOn(trial: Trial): Promise<Outcome | undefined> {
    const [seconds, before] = [this.#secondsFor(trial), this.#trials.elapsed];
    if (seconds <= 0) return undefined;
    const outcome = await this.#trials.attempt(trial, seconds);
    if (!trial.isLarge) this.#hasMetSmall = true;
    else if (this.#hasMetSmall) this.#secondsOnLarge += this.#trials.elapsed - before;
    if (outcome.cause === "time" && trial.isLarge && !this.#options.seconds) {
      this.#overrun = outcome;
      return undefined;
    }
    if (outcome.cause) {
      const asMeant = await this.#trials.judge(trial, outcome.run, this.intent.likeliest);
      return asMeant.cause ? asMeant : outcome;
    }
    await this.intent.note(outcome);
    return this.intent.isDecided ? this.intent.lapse : undefined;
  }
}

export function subjectOf({ problem, kind }: { problem?: string; kind?: string }): Subject {
  if (problem) return { problem };
  if (kind && kind !== "rat") return { kind };
  const message = kind
    ? "a rat’s bot has no right answer: compare it with `mazelab rat --bot`"
    : "say what the program solves, with --problem or --kind; `mazelab problems` lists the problems";
  throw new MazelabError({ code: "bad-option", message });
}

/** Places belong to the puzzle that they were given for. */
function withoutPlaces(rules: CheckOptions): CheckOptions {
  return Object.fromEntries(
    Object.entries(rules).filter(([name]) => !["from", "to", "stops"].includes(name)),
  );
}

/** A bare matrix has its ends only as options. */
function withEnds(board: Board, { from, to }: CheckOptions): Board {
  const hasPoints = board.kind === "maze" && Array.isArray(from) && Array.isArray(to);
  return hasPoints ? { ...board, start: from, goals: [to] } : board;
}

/** Runs a program on the user's input and on test puzzles, and shrinks its first failure. */
export async function testProgram(ask: Ask, runner: Runner, options: TestOptions): Promise<TestResult> {
  const { subject, rules, own } = options;
  const sample = own && {
    input: own.input,
    puzzle: await ask("write", { board: withEnds(own.board, rules) }),
  };
  const request: SuiteRequest = { subject, rules: withoutPlaces(rules), sample };
  const suite = await ask("describeSuite", request);
  const trials = new Trials(ask, runner, request, options.clock);
  const test = new Test(trials, suite, options);
  const found = await test.findFailure();
  const failure = found && (await test.shrink(found));
  const notes = [...suite.assumed.map((words) => `Like yours, the test puzzles ${words}.`), ...test.notes];
  if (suite.length === 0)
    notes.push("Test puzzles cannot be written in the form of yours, so only yours was tried.");
  return { runs: trials.runs, failure, choice: test.intent.likeliest, notes };
}
