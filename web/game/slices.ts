import { refuse } from "../engine/errors.ts";
import { budgetOf } from "./arguments.ts";

/** Work that is done a slice at a time. */
export interface Sliced<Result> {
  /** Works for about `budget` steps. Gives the result once there is one, and `undefined` until then. */
  advance(budget: number): Result | undefined;
  /** Gives the work up, so that no other spends its budget on it. */
  cancel(): void;
}

interface Work<Result> {
  result?: Result;
  /** How many edits there had been when it was done. */
  edits?: number;
  isCollected?: boolean;
  isCancelled?: boolean;
}

/**
 * Lets any number of sliced works share the memory of one. The first to advance keeps the memory until it is
 * done, and the others spend their budgets on it meanwhile. So one that is forgotten holds nobody up for long.
 */
export class Turns<Result> {
  #holder?: Work<Result>;
  #edits = 0;

  constructor(readonly step: (budget: number) => Result | undefined) {}

  /** A result that another's budget finished, and that nobody has collected, is out of date after this. */
  noteEdit(): void {
    this.#edits++;
  }

  add(begin: () => void): Sliced<Result> {
    const work: Work<Result> = {};
    return {
      advance: (budget) => {
        if (work.isCancelled) refuse("cancelled", "this search has been cancelled");
        if (!work.isCollected && work.edits !== this.#edits) work.result = undefined;
        if (work.result === undefined) this.#advance(work, begin, budgetOf(budget));
        work.isCollected = work.result !== undefined;
        return work.result;
      },
      cancel: () => {
        work.isCancelled = true;
        if (this.#holder === work) this.#holder = undefined;
      },
    };
  }

  #advance(work: Work<Result>, begin: () => void, budget: number): void {
    if (!this.#holder) begin();
    const holder = this.#holder ?? work;
    // A step that throws leaves the memory free.
    this.#holder = undefined;
    holder.result = this.step(budget);
    holder.edits = this.#edits;
    if (holder.result === undefined) this.#holder = holder;
    else if (holder !== work)
      this.#advance(work, begin, budget === Infinity ? budget : Math.ceil(budget / 2));
  }
}
