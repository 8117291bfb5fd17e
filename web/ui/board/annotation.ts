import type { ColorName } from "../../render/palette.ts";

/** A ring round a place; with `to`, an arrow from it; with `text`, a note on it. */
export interface Annotation {
  place: number;
  to?: number;
  text?: string;
  color?: ColorName;
}

/** Where a board shows a place, in CSS pixels from its top left. A long name is wider than its radius. */
export type Locate = (
  place: number,
) => { x: number; y: number; radius: number; halfWidth?: number } | undefined;
