import { computed, type ReadonlySignal } from "@preact/signals";
import type { RatQuestion } from "../../engine/jobs/rat.ts";
import type { RatBoard } from "../../engine/rat/types.ts";
import type { JobInput, JobName, JobOutput } from "../../engine/worker/protocol.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { Query } from "../../ui/state/query.ts";
import { sameShape } from "../../ui/state/search.ts";

/** The maze and its rules, while the lab shows a rat. */
export const questionOf = perLab((lab) => {
  const rules = computed(() => lab.options.value.rules);
  return computed<OnBoard<RatQuestion> | undefined>(() =>
    lab.board.value?.kind === "rat" ? { board: lab.board.value, rules: rules.value } : undefined,
  );
});

/** An answer with the board that it is about, which may be an edit behind. */
export type OnBoard<Output> = Output & { board: RatBoard };

export interface Asked<Name extends JobName> {
  query: Query<Name>;
  answer: ReadonlySignal<OnBoard<JobOutput<Name>> | undefined>;
}

/** Asks about the lab's maze whenever `details` gives any. */
export function askAboutMaze<Name extends "ratBest" | "ratWatch" | "ratPlay">(
  lab: Lab,
  name: Name,
  details: () => Omit<JobInput<Name>, "board"> | undefined,
  delayMs = 0,
): Asked<Name> {
  const question = questionOf(lab);
  const written = computed(() => JSON.stringify(details()));
  const ask = (): JobInput<Name> | undefined =>
    question.value && written.value && { ...question.value, ...JSON.parse(written.value) };
  const query = new Query(lab.client, name, ask, () => delayMs);
  lab.onDispose(query.dispose);
  const last = computed(() => {
    const answered = query.answer.value;
    const board = answered?.input.board;
    return answered && board?.kind === "rat" ? { ...answered.output, board } : undefined;
  });
  const fits = (): boolean => !!last.value && sameShape(last.value.board, lab.board.value!);
  return { query, answer: computed(() => (fits() ? last.value : undefined)) };
}

/** It waits for the pen to rest, since many pieces take a second. */
export const bestOf = perLab((lab) => askAboutMaze(lab, "ratBest", () => ({}), 120));

export const catalogueOf = perLab((lab) => {
  const query = new Query(lab.client, "ratBots", () => null);
  lab.onDispose(query.dispose);
  return computed(() => query.answer.value?.output);
});
