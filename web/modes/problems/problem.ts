import { computed } from "@preact/signals";
import type { RuleOptions } from "../../engine/generated/declarations.ts";
import type { Problem } from "../../engine/problems.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { Query } from "../../ui/state/query.ts";

const listOf = perLab((lab) => {
  const isWanted = computed(() => lab.board.value?.problem !== undefined);
  const query = new Query(lab.client, "problems", () => (isWanted.value ? null : undefined));
  lab.onDispose(query.dispose);
  return query.answer;
});

/** The problem whose input the lab's board is, once the engine has listed it. */
export function problemOf(lab: Lab): Problem | undefined {
  return listOf(lab).value?.output.find(({ id }) => id === lab.board.value?.problem);
}

/** The rules that hold where no option says otherwise. */
export function usualRules(lab: Lab): RuleOptions {
  const board = lab.board.value;
  const breaks = board?.kind === "maze" && board.problem ? board.k : undefined;
  return { ...problemOf(lab)?.parts[(lab.options.value.part ?? 1) - 1]?.rules, breaks };
}

export function rulesInForce(lab: Lab): RuleOptions {
  return { ...usualRules(lab), ...lab.options.value };
}
