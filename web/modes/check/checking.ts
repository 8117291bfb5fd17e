import { computed, effect, signal } from "@preact/signals";
import type { Point } from "../../engine/boards.ts";
import type { Cause, Check, CheckOptions } from "../../engine/check.ts";
import { rulesOf } from "../play/game.ts";
import { Query } from "../../ui/state/query.ts";
import { lab } from "../../app/page.ts";

function textExtra(name: string): { readonly value: string } {
  return computed(() => (typeof lab.extras.value[name] === "string" ? lab.extras.value[name] : ""));
}

/** What was handed in, and the value chosen of the kind's `checkChoice`. Both are kept in links. */
export const answer = textExtra("answer");
export const choice = textExtra("answerIs");

const options = computed<CheckOptions>(() => {
  const chosen = lab.kind.value?.checkChoice?.choices.find(({ name }) => name === choice.value);
  return { ...rulesOf(lab.options.value), part: undefined, ...chosen?.options };
});

export const checking = new Query(lab.client, "check", () =>
  lab.mode.value?.name === "check" && answer.value.trim() !== ""
    ? { board: lab.board.value!, options: options.value, answer: answer.value }
    : undefined,
);

/** Only the verdict on what is handed in now: one on another answer or board would mislead. */
export const result = computed<Check | undefined>(() =>
  checking.state.value === "idle" ? checking.answer.value?.output : undefined,
);

export const shownCause = signal(0);
export const cause = computed<Cause | undefined>(() => result.value?.causes[shownCause.value]);
export const revealed = signal(false);
/** A cell to zoom in on. */
export const closeUp = signal<Point | undefined>();

effect(() => {
  void result.value;
  shownCause.value = 0;
  revealed.value = false;
  closeUp.value = undefined;
});

export const best = new Query(lab.client, "bestWalk", () =>
  revealed.value && result.value
    ? { board: lab.board.value!, options: { ...options.value, part: cause.value?.part ?? result.value.part } }
    : undefined,
);
