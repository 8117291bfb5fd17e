import type { Kind, Mode } from "../ui/kind.ts";
import { checkMode } from "./check/check-mode.ts";
import { playMode } from "./play/play-mode.ts";
import { raceMode } from "./search/race-mode.tsx";
import { solveMode } from "./search/solve-mode.tsx";

const sharedModes = [solveMode, raceMode, playMode, checkMode];

/** A kind's own modes, then those that suit it among the shared ones and `others`. */
export function modesOf(kind: Kind, others: Mode[] = []): Mode[] {
  const suiting = [...sharedModes, ...others].filter((mode) => mode.suits?.(kind) ?? !kind.modes);
  return [...(kind.modes ?? []), ...suiting];
}
