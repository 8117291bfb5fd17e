import type { Board } from "../../engine/boards.ts";
import type { GenerateOptions } from "../../engine/generators.ts";
import type { SolveOptions } from "../../engine/options.ts";

/** How a puzzle is being looked at. It is plain JSON. */
export interface Setting {
  title: string;
  options: SolveOptions;
  mode: string;
  /** `null` keeps to the timeline's end. */
  step: number | null;
  overlays: string[];
  /** What each mode wants restored, under a name of its own. It may come from a link: check before use. */
  extras: Record<string, unknown>;
}

/** All that a link or a saved puzzle restores. */
export interface Scene extends Setting {
  board: Board;
  /** What generated the board, as long as it is unedited. */
  recipe?: GenerateOptions;
}

export const plainSetting: Setting = {
  title: "",
  options: {},
  mode: "",
  step: null,
  overlays: [],
  extras: {},
};
