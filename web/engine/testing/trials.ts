import type { Board } from "../boards.ts";
import type { CheckOptions } from "../check.ts";
import type { Judgement, SuiteRequest, TestCase } from "../jobs/testing.ts";
import type { Run, RunError } from "../python/protocol.ts";
import type { Ask } from "../worker/protocol.ts";

/** Runs the program under test on one input. A failure of the program's own is the run's `error`. */
export type Runner = (input: string, seconds: number) => Promise<Run>;

export interface Progress {
  phase: "testing" | "shrinking";
  runs: number;
  /** While testing: the share of the puzzles or of the time that is used up. */
  share?: number;
}

export interface Trial extends TestCase {
  /** The user's own input, with all that they asked of it. */
  own?: { board: Board; rules: CheckOptions };
}

export interface Outcome {
  trial: Trial;
  run: Run;
  judgement: Judgement;
  /** The rules that it was judged by. */
  rules: CheckOptions;
  /** Absent where the answer is right. */
  cause?: "wrong" | "no-answer" | RunError["cause"];
}

/** Runs one program on puzzles, and judges what it prints. */
export class Trials {
  readonly ask: Ask;
  readonly request: SuiteRequest;
  runs = 0;
  /** How long the quickest run took that ended by itself, in seconds. */
  quickest = Infinity;
  readonly #runner: Runner;
  readonly #clock: () => number;
  readonly #began: number;

  constructor(ask: Ask, runner: Runner, request: SuiteRequest, clock = () => performance.now()) {
    this.ask = ask;
    this.request = request;
    this.#runner = runner;
    this.#clock = clock;
    this.#began = clock();
  }

  get elapsed(): number {
    return (this.#clock() - this.#began) / 1000;
  }

  async attempt(trial: Trial, seconds: number, choice: CheckOptions = {}): Promise<Outcome> {
    const before = this.elapsed;
    const run = await this.#runner(trial.input, seconds);
    this.runs++;
    if (run.error?.cause !== "time") this.quickest = Math.min(this.quickest, this.elapsed - before);
    return this.judge(trial, run, choice);
  }

  /** `choice` settles what the request leaves open, such as the part. */
  async judge(trial: Trial, run: Run, choice: CheckOptions): Promise<Outcome> {
    const rules = { ...(trial.own ?? this.request).rules, ...choice };
    const source = trial.own?.board ?? trial.puzzle;
    const judgement = await this.ask("judgeRun", { subject: this.request.subject, source, rules, run });
    const fault = judgement.verdict ? "wrong" : "no-answer";
    return {
      trial,
      run,
      judgement,
      rules,
      cause: run.error?.cause ?? (judgement.correct ? undefined : fault),
    };
  }
}
