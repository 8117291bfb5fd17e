import type { CheckOptions } from "../check.ts";
import type { Outcome, Trials } from "./trials.ts";

/** One question is taken to be meant once it alone has been answered this many times more than the other. */
const decisiveLead = 4;

/**
 * Works out which question a program answers, where Check accepts either: part 1 or 2, or a ladder's words or
 * changes. A program must keep to one of them.
 */
export class Intent {
  readonly #trials: Trials;
  #choices: CheckOptions[] = [];
  /** For each choice, the runs that were right only under the other. */
  readonly #misses: Outcome[][] = [[], []];

  constructor(trials: Trials) {
    this.#trials = trials;
  }

  /** The question that has been answered more often. Nothing, while no run has told them apart. */
  get likeliest(): CheckOptions {
    return this.#misses.flat().length > 0 ? this.#choices[this.#leader] : {};
  }

  get isDecided(): boolean {
    return Math.abs(this.#misses[0].length - this.#misses[1].length) >= decisiveLead;
  }

  /** A run that was right only for the question that the program does not seem to answer. */
  get lapse(): Outcome | undefined {
    return this.#misses[this.#leader].toSorted((one, other) => one.trial.size - other.trial.size)[0];
  }

  get #leader(): number {
    return Number(this.#misses[1].length < this.#misses[0].length);
  }

  /** Takes note of a run that was right. */
  async note({ trial, run, judgement }: Outcome): Promise<void> {
    const { subject, rules } = this.#trials.request;
    if (judgement.part && !rules.part) this.#choices = [{ part: 1 }, { part: 2 }];
    if (subject.kind === "ladder" && !rules.count) this.#choices = [{ count: "words" }, { count: "changes" }];
    if (trial.isLarge) return;
    const outcomes = await Promise.all(this.#choices.map((choice) => this.#trials.judge(trial, run, choice)));
    if (outcomes.every(({ cause }) => cause)) return;
    for (const [index, outcome] of outcomes.entries()) if (outcome.cause) this.#misses[index].push(outcome);
  }
}
