import type { Kind, Mode } from "../ui/kind.ts";
import { playMode } from "./play/play-mode.ts";
import { raceMode } from "./search/race-mode.tsx";
import { solveMode } from "./search/solve-mode.tsx";

const searchModes = [solveMode, raceMode, playMode];

/** The modes that page and element share. */
export function modesOf(kind: Kind): Mode[] {
  return kind.modes ?? searchModes;
}
