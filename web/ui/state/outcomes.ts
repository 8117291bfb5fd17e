import type { Place } from "../../engine/boards.ts";
import type { Check } from "../../engine/check.ts";

/** How the player did: a walk to the goal, or a rat's game up to its exit. */
export type Finish =
  | { cost: number; best: number; optimal: boolean; steps: number; path: Place[] }
  | { score: number; moves: number; actions: string };

/** A reply that has been marked, in Predict or in Check. */
export type Answered = { reply: string; correct: boolean } & (
  | { question: "check"; check: Check }
  | {
      question: "next" | "cost";
      step: number;
      expected: string | number;
      /** The score so far is `right` of `replied`. */
      right: number;
      replied: number;
      done: boolean;
    }
);
