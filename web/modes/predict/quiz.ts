import { computed, effect, signal, untracked } from "@preact/signals";
import { fieldsOf } from "../../engine/scene.ts";
import type { MarkedStep } from "../../engine/teaching.ts";
import type { AnyLayout } from "../../engine/trace.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { Query } from "../../ui/state/query.ts";

const usualCount = 5;
export const mostCount = 50;

const wholeOr = (value: unknown, usual: number): number =>
  typeof value === "number" && Number.isInteger(value) && value >= 0 ? value : usual;

/** The first step after which more than one state waits, as a question with one choice teaches nothing. */
export function firstStepWithChoice({ reachedIn, order }: AnyLayout): number {
  let waiting = reachedIn[0];
  for (let step = 1; step < order.length; step++) {
    waiting += reachedIn[step] - 1;
    if (waiting > 1) return step;
  }
  return 1;
}

/**
 * What Predict's stage and panel share. The extra `predict` says which steps are asked about, and `replies` holds
 * two replies for each. Marks are never kept: the engine gives them anew.
 */
class Quiz {
  readonly #lab: Lab;
  readonly #asked = computed(() => fieldsOf(this.#lab.extras.value.predict));
  readonly #steps = computed(() => this.#lab.search.traced.value?.trace.order.length ?? 0);
  readonly #usualAfter = computed(() => {
    const trace = this.#lab.search.traced.value?.trace;
    return trace ? firstStepWithChoice(trace.byState ?? trace) : 1;
  });
  /** The expansions made before the first question. */
  readonly after = computed(() =>
    Math.max(0, Math.min(wholeOr(this.#asked.value.after, this.#usualAfter.value), this.#steps.value - 1)),
  );
  readonly count = computed(() =>
    Math.min(
      wholeOr(this.#asked.value.count, usualCount) || 1,
      mostCount,
      this.#steps.value - this.after.value,
    ),
  );
  readonly replies = computed(() => {
    const { replies } = this.#lab.extras.value;
    return Array.isArray(replies) ? replies.slice(0, 2 * this.count.value).map(String) : [];
  });
  readonly query: Query<"predictions">;
  /** The step in hand is the last. */
  readonly marked = computed<MarkedStep[]>(() => this.query.answer.value?.output ?? []);
  readonly isMarking = computed(() => this.query.state.value === "working");
  readonly score = computed(() => {
    const marks = this.marked.value.flatMap(({ choice, cost }) => [choice ?? [], cost ?? []].flat());
    return { right: marks.filter(({ isRight }) => isRight).length, replied: marks.length };
  });
  /** The number of replies at which the student went on from a marked step to the next. */
  readonly #wentOnAt = signal(0);
  #hasJustReplied = false;

  constructor(lab: Lab) {
    this.#lab = lab;
    const stepsShown = computed(() => {
      const { length } = this.replies.value;
      const shown = Math.ceil(length / 2) + Number(length === 0 || length === this.#wentOnAt.value);
      return Math.min(shown, this.count.value);
    });
    const replies = computed(() => JSON.stringify(this.replies.value));
    this.query = new Query(lab.client, "predictions", () => {
      const traced = lab.mode.value?.name === "predict" ? lab.search.traced.value : undefined;
      void replies.value;
      const [after, count] = [this.after.value, stepsShown.value];
      return (
        traced && { board: traced.board, options: traced.options, after, count, replies: this.replies.peek() }
      );
    });
    lab.onDispose(this.query.dispose);
    lab.onDispose(effect(() => this.#announce(this.marked.value)));
  }

  reply(text: string): void {
    if (this.isMarking.peek()) return;
    this.#hasJustReplied = true;
    this.#lab.setExtra("replies", [...this.replies.peek(), text]);
  }

  goOn(): void {
    this.#wentOnAt.value = this.replies.peek().length;
  }

  /** Drops the replies, and may ask about other steps. */
  restart(asked: { after?: number; count?: number } = {}): void {
    this.#wentOnAt.value = 0;
    this.#lab.setExtra("replies", undefined);
    this.#lab.setExtra("predict", { ...this.#asked.peek(), ...asked });
  }

  #announce(marked: MarkedStep[]): void {
    const last = marked.at(-1);
    const mark = last?.cost ?? last?.choice;
    if (!last || !mark || !this.#hasJustReplied) return;
    this.#hasJustReplied = false;
    untracked(() => {
      this.#lab.answered.value = {
        question: last.cost ? "cost" : "next",
        step: this.after.value + marked.length,
        reply: this.replies.value.at(-1)!,
        expected: last.cost ? last.queue.head[0].g : last.queue.head[0].name,
        correct: mark.isRight,
        ...this.score.value,
        done: this.score.value.replied === 2 * this.count.value,
      };
    });
  }
}

export const quizOf = perLab((lab) => new Quiz(lab));
