import type { Signal } from "@preact/signals";
import type { Point } from "../../engine/boards.ts";
import { panned, place, type Placement, type Size, type View, zoomed } from "../../render/view.ts";
import type { Gesture } from "./gesture.ts";

/** A board in its window, as the pointer and the keyboard meet it. */
export class Surface {
  board: Size = { width: 1, height: 1 };
  window: Size = { width: 0, height: 0 };
  gesture: Gesture | undefined;
  readonly view: Signal<View>;
  readonly pointed: Signal<number | undefined>;

  constructor(view: Signal<View>, pointed: Signal<number | undefined>) {
    this.view = view;
    this.pointed = pointed;
  }

  get placement(): Placement {
    return place(this.view.peek(), this.board, this.window, devicePixelRatio);
  }

  placeAt([x, y]: Point): Point {
    const { left, top, scale } = this.placement;
    return [(x - left) / scale, (y - top) / scale];
  }

  holds([x, y]: Point): boolean {
    return x >= 0 && y >= 0 && x < this.board.width && y < this.board.height;
  }

  pointAt(at: Point): void {
    this.pointed.value = this.holds(at)
      ? Math.floor(at[1]) * this.board.width + Math.floor(at[0])
      : undefined;
  }

  pan(across: number, down: number): void {
    this.view.value = panned(this.view.peek(), this.board, this.window, across, down);
  }

  zoom(factor: number, [x, y]: Point = [this.window.width / 2, this.window.height / 2]): void {
    this.view.value = zoomed(this.view.peek(), this.board, this.window, factor, x, y);
  }
}
