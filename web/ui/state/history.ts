import { computed, signal } from "@preact/signals";
import { isGrid } from "../../engine/boards.ts";
import type { Scene } from "../../engine/scene.ts";

const mostEntries = 500;
const mostCells = 1 << 28;

/** Scenes to go back and forth between. Boards are never changed in place, so a scene is its own snapshot. */
export class History {
  readonly #past = signal<Scene[]>([]);
  readonly #future = signal<Scene[]>([]);
  readonly canUndo = computed(() => this.#past.value.length > 0);
  readonly canRedo = computed(() => this.#future.value.length > 0);

  remember(scene: Scene): void {
    const past = [...this.#past.peek(), scene].slice(-mostEntries);
    let cells = 0;
    const oldest = past.findLastIndex(
      ({ board }) => (cells += isGrid(board) ? board.cells.length : 0) > mostCells,
    );
    this.#past.value = past.slice(oldest + 1);
    this.#future.value = [];
  }

  /** The scene before or after `present`, which takes its place on the other side. */
  travel(direction: "back" | "forth", present: Scene): Scene | undefined {
    const [from, to] = direction === "back" ? [this.#past, this.#future] : [this.#future, this.#past];
    const scene = from.peek().at(-1);
    if (!scene) return undefined;
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), present];
    return scene;
  }
}
