import { batch, computed, effect, signal } from "@preact/signals";
import { askedBoard } from "../../ui/editing/named-ends.ts";
import type { Lab } from "../../ui/state/lab.ts";
import type { Search } from "../../ui/state/search.ts";
import { codeOf } from "./map.ts";

const msForATurn = 600;

/** What the wheels show: the code pointed at, else the one turned to, else the one that the search is at. */
export class Dial {
  readonly turnedTo = signal<string | undefined>();
  readonly playing = signal(false);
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
  readonly #stopFollowing: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(lab: Lab, search: Search) {
    this.#lab = lab;
    this.#search = search;
    const scene = computed(() => {
      const board = lab.board.value;
      const wheels = board?.kind === "lock" && [board.start.length, board.symbols];
      return String([lab.shown.value, lab.timeline.position.value, wheels]);
    });
    this.#stopFollowing = effect(() => {
      void scene.value;
      this.pause();
      this.turnedTo.value = undefined;
    });
  }

  turnTo(code: string): void {
    batch(() => {
      this.pause();
      this.#lab.pointed.value = undefined;
      this.turnedTo.value = code;
    });
  }

  /** Plays the solution on from the code shown, or from its start. */
  play(): void {
    const path = this.path.peek();
    const show = (turn: number): void => {
      if (this.path.peek().at(-1) !== path.at(-1) || turn >= path.length) return this.pause();
      this.turnTo(path[turn]);
      this.playing.value = turn + 1 < path.length;
      this.#timer = setTimeout(() => show(turn + 1), msForATurn / this.#lab.timeline.speed.peek());
    };
    this.#lab.timeline.seek(Infinity);
    show((path.indexOf(this.code.peek()) + 1) % path.length);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.playing.value = false;
  }

  dispose(): void {
    this.pause();
    this.#stopFollowing();
  }
}
