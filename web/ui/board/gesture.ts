import type { Point } from "../../engine/boards.ts";

/** Places are in fractions of a cell, and may lie off the board. */
export interface Press {
  at: Point;
  /** CSS pixels for each cell. */
  scale: number;
  /** The right button, or a pen's eraser. */
  secondary: boolean;
  finger?: boolean;
}

export interface Drag {
  /** It has picked something up, so a finger moves that, and never scrolls the page round the board. */
  grabs?: boolean;
  /** Every place since the last call. */
  move(places: Point[]): void;
  end?(): void;
  /** The press was the first finger of a pinch, or Escape was pressed. */
  cancel?(): void;
}

/** What a press on the board does, by pointer or by keyboard. With no drag, the press pans. */
export type Gesture = (press: Press) => Drag | undefined;

/** Whether a finger has stayed near enough to where it pressed for a tap, which always slips a little. */
export function isWithinTap([x, y]: Point, [toX, toY]: Point, scale: number): boolean {
  return Math.hypot(toX - x, toY - y) * scale < 10;
}
