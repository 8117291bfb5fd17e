import { type Point, pointOf } from "../../engine/boards.ts";
import { showing } from "../../render/view.ts";
import type { Drag } from "./gesture.ts";
import type { Surface } from "./surface.ts";

export const arrowSteps: Record<string, Point> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

const longStep = 10;

/** Does by keyboard all that a pointer does: arrows move a cell cursor, Enter presses, and Shift drags. */
export class Cursor {
  readonly #surface: Surface;
  #cell: Point = [0, 0];
  #drag: Drag | undefined;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  /** Whether the key was the cursor's. */
  press({ key, shiftKey, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
    const step = arrowSteps[key];
    if (altKey || metaKey) return false;
    if (step) {
      this.#move([0, 0]);
      if (shiftKey) this.#drag ??= this.#begin(false);
      else this.release();
      this.#move(ctrlKey ? [step[0] * longStep, step[1] * longStep] : step);
      this.#drag?.move([this.#middle]);
    } else if (key === "Enter" || key === "Delete" || key === "Backspace") {
      this.#move([0, 0]);
      this.#begin(key !== "Enter")?.end?.();
    } else if (key === "Escape" && this.#drag) {
      this.#drag.cancel?.();
      this.#drag = undefined;
    } else return false;
    return true;
  }

  release(): void {
    this.#drag?.end?.();
    this.#drag = undefined;
  }

  show(): void {
    this.#move([0, 0]);
  }

  // A little off the middle, so that among thin walls a press means the east side.
  get #middle(): Point {
    return [this.#cell[0] + 0.55, this.#cell[1] + 0.5];
  }

  #begin(secondary: boolean): Drag | undefined {
    return this.#surface.gesture?.({ at: this.#middle, scale: Infinity, secondary });
  }

  #move([across, down]: Point): void {
    const { board, window, view, pointed } = this.#surface;
    const state = pointed.peek();
    const [x, y] = state === undefined ? this.#cell : pointOf(state, board.width);
    const within = (cell: number, cells: number): number => Math.max(0, Math.min(cells - 1, cell));
    this.#cell = [within(x + across, board.width), within(y + down, board.height)];
    this.#surface.pointAt(this.#cell);
    view.value = showing(view.peek(), board, window, ...this.#cell);
  }
}
