import { batch, computed, effect, signal } from "@preact/signals";
import type { Lab } from "../../ui/state/lab.ts";
import type { Search } from "../../ui/state/search.ts";

const msForASlide = 450;

/** How far along the solution the tray is. It goes back to the start when the puzzle or the timeline changes. */
export class Playback {
  readonly slide = signal(0);
  readonly playing = signal(false);
  /** The solution's positions, once it is that of the present board. */
  readonly path = computed(() => {
    const solved = this.#search.solved.value;
    return solved && solved.board === this.#lab.board.value ? solved.names : [];
  });
  readonly #lab: Lab;
  readonly #search: Search;
  readonly #stopFollowing: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(lab: Lab, search: Search) {
    this.#lab = lab;
    this.#search = search;
    this.#stopFollowing = effect(() => {
      void [search.question.value, lab.timeline.position.value];
      this.pause();
      this.slide.value = 0;
    });
  }

  show(slide: number): void {
    this.#lab.timeline.seek(Infinity);
    batch(() => {
      this.pause();
      this.slide.value = slide;
    });
  }

  /** Plays on from the position shown, or from the start if that is the last. */
  play(): void {
    const { length } = this.path.peek();
    this.show((this.slide.peek() + 1) % length);
    if (this.slide.peek() === length - 1) return;
    this.playing.value = true;
    this.#timer = setTimeout(() => this.play(), msForASlide / this.#lab.timeline.speed.peek());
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
