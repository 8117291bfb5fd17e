import { effect, signal } from "@preact/signals";
import type { Timeline } from "./timeline.ts";

/** Plays a solution move by move, at the timeline's speed. */
export abstract class Playback {
  readonly playing = signal(false);
  readonly #timeline: Timeline;
  readonly #msForAMove: number;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stopFollowing: (() => void) | undefined;

  constructor(timeline: Timeline, msForAMove: number) {
    this.#timeline = timeline;
    this.#msForAMove = msForAMove;
  }

  /** Shows the next move, or the start after the last. Whether there are more to come. */
  protected abstract advance(): boolean;

  /** Pauses and calls `rewind` whenever a signal that `read` reads changes. */
  protected follow(read: () => unknown, rewind: () => void): void {
    this.#stopFollowing = effect(() => {
      read();
      this.pause();
      rewind();
    });
  }

  play(): void {
    this.#timeline.seek(Infinity);
    const hasMore = this.advance();
    this.pause();
    if (!hasMore) return;
    this.playing.value = true;
    this.#timer = setTimeout(() => this.play(), this.#msForAMove / this.#timeline.speed.peek());
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.playing.value = false;
  }

  dispose(): void {
    this.pause();
    this.#stopFollowing?.();
  }
}
