import type { Board } from "./boards.ts";
import type { GenerateOptions } from "./generators.ts";
import type { OpenOptions, SolveOptions } from "./options.ts";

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
export interface Scene<B extends Board = Board> extends Setting {
  board: B;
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

/** The fields of an extra, whatever a link put there. */
export function fieldsOf(extra: unknown): Record<string, unknown> {
  return typeof extra === "object" ? { ...extra } : {};
}

/** What a link is made of: a board or a recipe, and any part of a setting. */
export type Linkable = Partial<Scene> & ({ board: Board } | { recipe: GenerateOptions });

/** What a link holds: a setting, and one of `board`, `recipe` and `text`. */
export interface Linked extends Setting {
  board?: Board;
  recipe?: GenerateOptions;
  text?: string;
  /** How to read `text`. */
  reading?: OpenOptions;
}
