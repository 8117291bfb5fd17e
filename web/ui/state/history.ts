import { computed, signal } from "@preact/signals";
import { isGrid } from "../../engine/boards.ts";
import type { Shown } from "./shown.ts";

const mostEntries = 500;
const mostCells = 1 << 28;

/** What a change altered besides the board. Undo puts that back, and leaves all else as it is by then. */
export type Extent = "board" | "ends" | "puzzle" | "everything";

export interface Moment extends Shown {
  /** The same for the edits of one puzzle. */
  puzzle: number;
  extent: Extent;
}

/** Moments to go back and forth between. Boards are never changed in place, so a scene is its own snapshot. */
export class History {
  readonly #past = signal<Moment[]>([]);
  readonly #future = signal<Moment[]>([]);
  readonly canUndo = computed(() => this.#past.value.length > 0);
  readonly canRedo = computed(() => this.#future.value.length > 0);

  remember(moment: Moment): void {
    const past = [...this.#past.peek(), moment].slice(-mostEntries);
    let cells = 0;
    const oldest = past.findLastIndex(
      ({ scene: { board } }) => (cells += isGrid(board) ? board.cells.length : 0) > mostCells,
    );
    this.#past.value = past.slice(oldest + 1);
    this.#future.value = [];
  }

  /** The moment before or after `present`, which takes its place on the other side. */
  travel(direction: "back" | "forth", present: Omit<Moment, "extent">): Moment | undefined {
    const [from, to] = direction === "back" ? [this.#past, this.#future] : [this.#future, this.#past];
    const moment = from.peek().at(-1);
    if (!moment) return undefined;
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), { ...present, extent: moment.extent }];
    return moment;
  }

  /** Gives a function that makes the history as it is now, with all that there is to redo. */
  bookmark(): () => void {
    const [past, future] = [this.#past.peek(), this.#future.peek()];
    return () => {
      this.#past.value = past;
      this.#future.value = future;
    };
  }
}
