import type { Setting } from "../engine/scene.ts";
import { type Kind, type Mode, modeNamed } from "../ui/kind.ts";
import { checkMode } from "./check/check-mode.ts";
import { coveredMode } from "./covered/covered-mode.ts";
import { playMode } from "./play/play-mode.ts";
import { predictMode } from "./predict/predict-mode.ts";
import { raceMode } from "./search/race-mode.tsx";
import { solveMode } from "./search/solve-mode.tsx";

const sharedModes = [solveMode, raceMode, playMode, checkMode, predictMode, coveredMode];

/** A kind's own modes, then those that suit it among the shared ones and `others`. */
export function modesOf(kind: Kind, others: Mode[] = []): Mode[] {
  const suiting = [...sharedModes, ...others].filter((mode) => mode.suits?.(kind) ?? !kind.modes);
  return [...(kind.modes ?? []), ...suiting];
}

/** The one question that every preview, export, snippet and thumbnail asks. */
export function hidesAnswer(kind: Kind, { mode = "" }: Partial<Setting>): boolean {
  return modeNamed(modesOf(kind), mode)?.hidesAnswer ?? false;
}
