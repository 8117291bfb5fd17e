import type { CheckOptions } from "../check.ts";
import { testLimits } from "./limits.ts";
import type { Outcome, Trial, Trials } from "./trials.ts";

/** Any puzzle up to this size can be traced by hand. */
const smallEnough = 40;
const leastSecondsToHang = 0.5;

/** Makes a failure smaller, and keeps its cause: a wrong answer does not turn into some other crash. */
export class Shrinker {
  best: Outcome;
  readonly #trials: Trials;
  readonly #choice: CheckOptions;
  readonly #seconds: number;
  readonly #onRun: () => void;
  readonly #tried = new Set<string>();

  constructor(trials: Trials, failure: Outcome, choice: CheckOptions, seconds: number, onRun: () => void) {
    this.best = failure;
    this.#trials = trials;
    this.#choice = choice;
    this.#seconds = seconds;
    this.#onRun = onRun;
  }

  /** A large failure seldom shrinks as well as a small one is found, so more test puzzles are tried first. */
  async lookAmong(cases: AsyncIterable<Trial>): Promise<void> {
    const until = this.#trials.elapsed + testLimits.shrinking;
    for await (const trial of cases) {
      if (this.best.trial.size <= smallEnough || this.#trials.elapsed > until) return;
      if (trial.size < this.best.trial.size && !trial.isLarge) await this.#failsOn(trial);
    }
  }

  /** Goes through the engine's edits, again and again, until none keeps the failure. */
  async shrink(): Promise<void> {
    const { ask, request } = this.#trials;
    const until = this.#trials.elapsed + testLimits.shrinking;
    let [edit, hasShrunk] = [0, false];
    while (this.best.trial.puzzle && this.#trials.elapsed < until) {
      const smaller = await ask("smallerCase", { ...request, puzzle: this.best.trial.puzzle, edit });
      if (!smaller && !hasShrunk) return;
      if (!smaller) [edit, hasShrunk] = [0, false];
      else if (await this.#failsOn(smaller)) [edit, hasShrunk] = [smaller.edit, true];
      else edit = smaller.edit + 1;
    }
  }

  /** A time-out was shrunk under a short limit. It stands only if the whole limit is overrun too. */
  async confirmed(original: Outcome): Promise<Outcome> {
    if (original.cause !== "time" || this.best === original) return this.best;
    const again = await this.#trials.attempt(this.best.trial, this.#seconds, this.#choice);
    return again.cause ? again : original;
  }

  async #failsOn(trial: Trial): Promise<boolean> {
    if (this.#tried.has(trial.puzzle)) return false;
    this.#tried.add(trial.puzzle);
    const { quickest } = this.#trials;
    const toHang = Math.max(leastSecondsToHang, Number.isFinite(quickest) ? 4 * quickest : 0);
    const seconds = this.best.cause === "time" ? Math.min(toHang, this.#seconds) : this.#seconds;
    const outcome = await this.#trials.attempt(trial, seconds, this.#choice);
    this.#onRun();
    if (outcome.cause === this.best.cause) this.best = outcome;
    return this.best === outcome;
  }
}
