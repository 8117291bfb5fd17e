import { signal } from "@preact/signals";
import type { GraphBoard, Point } from "../../engine/boards.ts";
import { sayFailure } from "../../ui/page-words.ts";
import type { Lab } from "../../ui/state/lab.ts";
import type { EditOptions } from "../../ui/state/scene-state.ts";
import { joined, moved, pinned, withNode } from "./edits.ts";
import { type Frame, layoutOf } from "./layout.ts";

export type Selection =
  { node: number; edge?: undefined; joins?: boolean } | { edge: number; node?: undefined; joins?: undefined };

/** What is selected and under way while a graph is edited. */
export class GraphEditor {
  readonly selection = signal<Selection | undefined>();
  /** Why the last typed change was refused. */
  readonly problem = signal("");
  /** The frame keeps still during a drag, or the node would run from the pointer. */
  readonly heldFrame = signal<Frame | undefined>();
  readonly #lab: Lab;

  constructor(lab: Lab) {
    this.#lab = lab;
  }

  select(selection: Selection | undefined): void {
    this.selection.value = selection;
    this.problem.value = "";
  }

  edit(change: (board: GraphBoard) => GraphBoard, options?: EditOptions): void {
    const board = this.#lab.boardOf("graph");
    this.#lab.edit(change(pinned(board, layoutOf(board)?.nodes ?? [])), options);
  }

  /** For what was typed, which the engine checks first. */
  async editChecked(change: (board: GraphBoard) => GraphBoard, options?: EditOptions): Promise<void> {
    const shown = this.#lab.shown.peek();
    try {
      await this.#lab.client.run("tidy", change(this.#lab.boardOf("graph")));
      this.problem.value = "";
      if (this.#lab.shown.peek() === shown) this.edit(change, options);
    } catch (error) {
      this.problem.value = sayFailure(error);
    }
  }

  /** The numbers of what is left change, so nothing stays selected. */
  remove(change: (board: GraphBoard) => GraphBoard): void {
    this.select(undefined);
    this.edit(change, { replaces: ["from", "to"] });
  }

  addNode(point: Point): void {
    this.edit((board) => withNode(board, point));
    this.select({ node: this.#lab.boardOf("graph").nodes.length - 1 });
  }

  /** Selects the node, or ends a join there. */
  pick(node: number, joins = false): void {
    const from = this.selection.peek();
    if (from?.node === undefined || !(joins || from.joins) || from.node === node)
      return this.select(from?.node === node ? undefined : { node });
    this.edit((board) => joined(board, from.node, node));
    this.select({ edge: this.#lab.boardOf("graph").from.length - 1 });
  }

  move(node: number, to: Point, continues: boolean): void {
    this.edit((board) => moved(board, node, to), { continues });
  }
}
