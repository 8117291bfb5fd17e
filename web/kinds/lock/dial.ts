import { batch, computed, signal } from "@preact/signals";
import { askedBoard } from "../../ui/editing/named-ends.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { Playback } from "../../ui/state/playback.ts";
import type { Search } from "../../ui/state/search.ts";
import { codeOf } from "./map.ts";

const msForATurn = 600;

/** What the wheels show: the code pointed at, else the one turned to, else the one that the search is at. */
export class Dial extends Playback {
  readonly turnedTo = signal<string | undefined>();
  readonly path = computed(() => this.#search.solved.value?.names ?? []);
  readonly code = computed(() => {
    const board = askedBoard(this.#lab, "lock");
    const { pointed, timeline } = this.#lab;
    if (pointed.value !== undefined) return codeOf(board, pointed.value);
    if (this.turnedTo.value) return this.turnedTo.value;
    if (timeline.atEnd.value) return this.path.value.at(-1) ?? board.start;
    const current = this.#search.traced.value?.trace.order[timeline.step.value - 1];
    return current === undefined ? board.start : codeOf(board, current);
  });
  readonly #lab: Lab;
  readonly #search: Search;

  constructor(lab: Lab, search: Search) {
    super(lab.timeline, msForATurn);
    this.#lab = lab;
    this.#search = search;
    const scene = computed(() => {
      const board = lab.board.value;
      const wheels = board?.kind === "lock" && [board.start.length, board.symbols];
      return String([lab.shown.value, lab.timeline.position.value, wheels]);
    });
    this.follow(
      () => scene.value,
      () => (this.turnedTo.value = undefined),
    );
  }

  turnTo(code: string): void {
    batch(() => {
      this.pause();
      this.#lab.pointed.value = undefined;
      this.turnedTo.value = code;
    });
  }

  protected advance(): boolean {
    const [path, isUnderWay] = [this.path.peek(), this.playing.peek()];
    const shown = path.indexOf((isUnderWay && this.turnedTo.peek()) || this.code.peek());
    // An edit may have left the wheels off the new solution.
    if (path.length === 0 || (isUnderWay && shown < 0)) return false;
    const next = (shown + 1) % path.length;
    this.turnTo(path[next]);
    return next < path.length - 1;
  }
}
