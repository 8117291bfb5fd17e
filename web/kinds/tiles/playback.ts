import { batch, computed, signal } from "@preact/signals";
import type { Lab } from "../../ui/state/lab.ts";
import { Playback } from "../../ui/state/playback.ts";
import type { Search } from "../../ui/state/search.ts";

const msForASlide = 450;

/** How far along the solution the tray is. It goes back to the start when the puzzle or the timeline changes. */
export class SlidePlayback extends Playback {
  readonly slide = signal(0);
  /** The solution's positions, once it is that of the present board. */
  readonly path = computed(() => {
    const solved = this.#search.solved.value;
    return solved && solved.board === this.#lab.board.value ? solved.names : [];
  });
  readonly #lab: Lab;
  readonly #search: Search;

  constructor(lab: Lab, search: Search) {
    super(lab.timeline, msForASlide);
    this.#lab = lab;
    this.#search = search;
    this.follow(
      () => [search.question.value, lab.timeline.position.value],
      () => (this.slide.value = 0),
    );
  }

  show(slide: number): void {
    this.#lab.timeline.seek(Infinity);
    batch(() => {
      this.pause();
      this.slide.value = slide;
    });
  }

  protected advance(): boolean {
    const { length } = this.path.peek();
    this.slide.value = this.slide.peek() + 1 < length ? this.slide.peek() + 1 : 0;
    return this.slide.peek() < length - 1;
  }
}
