import { batch, computed, effect, signal } from "@preact/signals";
import type { Lab } from "../../ui/state/lab.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { Query } from "../../ui/state/query.ts";
import { type Beat, beatsOf, queueAt } from "./beats.ts";
import { methodOf } from "./code/method.ts";
import { namingIn } from "./naming.ts";

/** Replaying a step costs a search up to it, so a long search is replayed only while it is paused. */
const mostStepsReplayedInPlay = 5000;

/** Moves through a lab's search line by line. */
class Stepper {
  /** How many views show it. With none, it asks the engine nothing. */
  readonly viewers = signal(0);
  readonly method = computed(() => {
    const traced = this.#lab.search.traced.value;
    return traced && methodOf(traced);
  });
  readonly steps = computed(() => this.#lab.search.traced.value?.trace.order.length ?? 0);
  readonly step = computed(() => Math.min(this.#lab.timeline.step.value, this.steps.value));
  readonly replay = computed(() => this.#query.answer.value?.output);
  readonly error = computed(() => this.#query.error.value);
  readonly #beats = computed(() => {
    const [replay, method] = [this.replay.value, this.method.value];
    return replay && method ? beatsOf(replay, method, namingIn(this.#lab)) : [];
  });
  /** A line of a step, or how to find it once the step has been replayed. Without one, the step shows whole. */
  readonly #cursor = signal<{ step: number; find(beats: Beat[]): number } | undefined>();
  readonly #isCurrent = computed(() => this.#query.answer.value?.input.step === this.step.value);
  readonly #index = computed(() => {
    const [cursor, beats] = [this.#cursor.value, this.#beats.value];
    const found = cursor?.step === this.step.value ? cursor.find(beats) : -1;
    return found < 0 ? beats.length - 1 : Math.min(found, beats.length - 1);
  });
  readonly beat = computed<Beat | undefined>(() =>
    this.#isCurrent.value && (this.#cursor.value || this.step.value === 0)
      ? this.#beats.value[this.#index.value]
      : undefined,
  );
  readonly queue = computed(() => {
    const [replay, beat, method] = [this.replay.value, this.beat.value, this.method.value];
    return replay && beat && method ? queueAt(replay, beat, method) : replay?.after;
  });
  readonly #lab: Lab;
  readonly #query: Query<"replayStep">;
  /** Moves that were asked for while a step was on its way. */
  readonly #owed = signal(0);

  constructor(lab: Lab) {
    this.#lab = lab;
    this.#query = new Query(lab.client, "replayStep", () => {
      const traced = this.viewers.value > 0 ? lab.search.traced.value : undefined;
      if (!traced || (lab.timeline.playing.value && this.steps.value > mostStepsReplayedInPlay))
        return undefined;
      return { board: traced.board, options: traced.options, step: this.step.value };
    });
    lab.onDispose(this.#query.dispose);
    lab.onDispose(
      effect(() => {
        if (this.#cursor.peek()?.step !== this.step.value || lab.timeline.playing.value)
          this.#cursor.value = undefined;
      }),
    );
    lab.onDispose(
      effect(() => {
        const lines = this.#owed.value;
        if (lines !== 0 && this.#isCurrent.value) queueMicrotask(() => this.#payOne());
      }),
    );
  }

  move(lines: 1 | -1): void {
    this.#owed.value += lines;
  }

  goTo(step: number, find: (beats: Beat[]) => number): void {
    batch(() => {
      this.#lab.timeline.seek(step);
      this.#cursor.value = { step, find };
    });
  }

  #payOne(): void {
    const direction = Math.sign(this.#owed.peek());
    if (direction === 0 || !this.#isCurrent.peek()) return;
    const [step, index] = [this.step.peek(), this.#index.peek() + direction];
    batch(() => {
      this.#owed.value -= direction;
      if (index >= 0 && index < this.#beats.peek().length) this.goTo(step, () => index);
      else if (index < 0 && step > 0) this.goTo(step - 1, () => Infinity);
      else if (index > 0 && step < this.steps.peek()) this.goTo(step + 1, () => 0);
    });
  }
}

export const stepperOf = perLab((lab) => new Stepper(lab));
