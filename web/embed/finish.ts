import { computed, type ReadonlySignal } from "@preact/signals";
import type { Place } from "../engine/boards.ts";
import { gameOf as ratGameOf } from "../kinds/rat/game.ts";
import { gameOf } from "../modes/play/game.ts";
import type { Lab } from "../ui/state/lab.ts";

/** How the reader did: a walk to the goal, or a rat's game up to its exit. */
export type Finish =
  | { cost: number; best: number; optimal: boolean; steps: number; path: Place[] }
  | { score: number; moves: number; actions: string };

/** Has a value while the reader's game stands finished. */
export function finishOf(lab: Lab): ReadonlySignal<Finish | undefined> {
  const [walk, run] = [gameOf(lab).progress, ratGameOf(lab).own.answer];
  return computed(() => {
    if (walk.value?.finished) {
      const { cost, best = cost, astray, path } = walk.value;
      return { cost, best, optimal: astray === undefined, steps: path.length - 1, path };
    }
    if (!run.value?.exited) return undefined;
    const { score, moves, actions } = run.value;
    return { score, moves, actions };
  });
}
