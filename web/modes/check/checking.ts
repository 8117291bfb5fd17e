import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Point } from "../../engine/boards.ts";
import type { Cause, Check, CheckOptions } from "../../engine/check.ts";
import type { MazelabError } from "../../engine/errors.ts";
import { sayFailure } from "../../ui/page-words.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { Query } from "../../ui/state/query.ts";
import { rulesOf } from "../play/game.ts";

/** The causes, and then the possible ones. */
export const mistakesIn = ({ causes, possibleCauses }: Check): Cause[] => [...causes, ...possibleCauses];

/** Check cannot edit the board, so a missing end is not asked for as it is in Solve. */
export function sayRefusal(error: MazelabError): string {
  if (error.code !== "no-start" && error.code !== "no-goal") return sayFailure(error.message);
  const end = error.code === "no-start" ? "start" : "goal";
  return `This puzzle has no ${end}. If its problem is offered above the board, choose it. Otherwise place the ${end} in Solve.`;
}

/** What Check's stage and panel share. */
export const checkingOf = perLab((lab: Lab) => {
  const textExtra = (name: string): ReadonlySignal<string> =>
    computed(() => (typeof lab.extras.value[name] === "string" ? lab.extras.value[name] : ""));
  /** What was handed in, and the value chosen of the kind's `checkChoice`. Both are kept in links. */
  const [answer, choice] = [textExtra("answer"), textExtra("answerIs")];

  const checksProgram = computed(
    () =>
      lab.mode.value?.name === "check" && lab.extras.value.checks === "program" && !!lab.setup.programCheck,
  );
  const options = computed<CheckOptions>(() => {
    const chosen = lab.kind.value?.checkChoice?.choices.find(({ name }) => name === choice.value);
    const rules = rulesOf(lab.options.value);
    return lab.kind.value?.checkChoice ? { ...rules, part: undefined, ...chosen?.options } : rules;
  });
  const query = new Query(lab.client, "check", () =>
    lab.mode.value?.name === "check" && answer.value.trim() !== ""
      ? { board: lab.board.value!, options: options.value, answer: answer.value }
      : undefined,
  );
  /** Only the verdict on what is handed in now: one on another answer or board would mislead. */
  const result = computed<Check | undefined>(() =>
    query.state.value === "idle" ? query.answer.value?.output : undefined,
  );

  const shownCause = signal(0);
  const cause = computed<Cause | undefined>(() => result.value && mistakesIn(result.value)[shownCause.value]);
  const revealed = signal(false);
  /** A cell to zoom in on. */
  const closeUp = signal<Point | undefined>();
  const stopResetting = effect(() => {
    const check = result.value;
    if (check)
      lab.answered.value = { question: "check", reply: answer.peek(), correct: check.correct, check };
    shownCause.value = 0;
    revealed.value = false;
    closeUp.value = undefined;
  });

  const best = new Query(lab.client, "bestWalk", () =>
    revealed.value && result.value && result.value.width === undefined
      ? {
          board: lab.board.value!,
          options: { ...options.value, part: cause.value?.part ?? result.value.part },
        }
      : undefined,
  );
  lab.onDispose(() => (query.dispose(), best.dispose(), stopResetting()));
  const handIn = (text: string): void => lab.setExtra("answer", text || undefined);
  return {
    answer,
    choice,
    checksProgram,
    options,
    handIn,
    query,
    result,
    shownCause,
    cause,
    revealed,
    closeUp,
    best,
  };
});
