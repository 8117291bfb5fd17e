import { batch, computed, signal } from "@preact/signals";

export const speeds = [0.01, 0.1, 0.25, 0.5, 1, 2, 4];

const usualSeconds = 12;
const demonstrationSeconds = 4;
const slowestUsualRate = 3;

/** A place in anything that has steps: a search, a race, a rat's run. */
export class Timeline {
  readonly length = signal(0);
  /** `null` keeps to the end, however the length changes. */
  readonly position = signal<number | null>(null);
  readonly step = computed(() => Math.min(this.position.value ?? Infinity, this.length.value));
  readonly atEnd = computed(() => this.step.value === this.length.value);
  readonly playing = signal(false);
  /** Whether it plays unasked, as on arrival. */
  readonly demonstrating = signal(false);
  /** The position that links and reloads keep: a demonstration is none of the user's doing. */
  readonly keptPosition = computed(() => (this.demonstrating.value ? null : this.position.value));
  readonly speed = signal(1);
  /** The most steps in a second at speed 1, for a replay that should be followed by eye. */
  fastestUsualRate = Infinity;
  #frame = 0;

  seek(step: number): void {
    batch(() => {
      this.pause();
      this.#moveTo(step);
    });
  }

  move(steps: number): void {
    this.seek(this.step.peek() + steps);
  }

  demonstrate(): void {
    this.demonstrating.value = true;
    this.play();
  }

  play(): void {
    if (this.playing.peek() || this.length.peek() === 0) return;
    if (this.atEnd.peek()) this.#moveTo(0);
    this.playing.value = true;
    let exact = this.step.peek();
    let before = performance.now();
    const advance = (now: number): void => {
      const seconds = this.demonstrating.peek() ? demonstrationSeconds : usualSeconds;
      const rate = Math.min(this.fastestUsualRate, Math.max(slowestUsualRate, this.length.peek() / seconds));
      exact += (Math.max(0, Math.min(now - before, 200)) / 1000) * rate * this.speed.peek();
      before = now;
      this.#moveTo(Math.floor(exact));
      if (this.atEnd.peek()) this.pause();
      else if (this.playing.peek()) this.#frame = requestAnimationFrame(advance);
    };
    this.#frame = requestAnimationFrame(advance);
  }

  pause(): void {
    if (this.playing.peek()) cancelAnimationFrame(this.#frame);
    this.playing.value = this.demonstrating.value = false;
  }

  toggle(): void {
    if (this.playing.peek()) this.pause();
    else this.play();
  }

  #moveTo(step: number): void {
    this.position.value = step >= this.length.peek() ? null : Math.max(0, Math.round(step));
  }
}
