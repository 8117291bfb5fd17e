import type { Point } from "../../engine/boards.ts";

/** Places are in fractions of a cell, and may lie off the board. */
export interface Press {
  at: Point;
  /** CSS pixels for each cell. */
  scale: number;
  /** The right button, or a pen's eraser. */
  secondary: boolean;
}

export interface Drag {
  /** Every place since the last call. */
  move(places: Point[]): void;
  end?(): void;
  /** The press was the first finger of a pinch, or Escape was pressed. */
  cancel?(): void;
}

/** What a press on the board does, by pointer or by keyboard. With no drag, the press pans. */
export type Gesture = (press: Press) => Drag | undefined;
