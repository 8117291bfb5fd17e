import { useComputed } from "@preact/signals";
import { isGrid, pointOf } from "../../engine/boards.ts";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import type { Search } from "../../ui/state/search.ts";

export function useNameToShow(): (name: string) => string {
  const { kind, board } = useLab();
  return (name) => kind.value?.nameToShow?.(name, board.value!) ?? name;
}

/** Names for some states of a traced search. `choose` may read signals. Codes and words come a moment later. */
export function useNames(search: Search, choose: () => number[]): (state: number) => string {
  const board = useComputed(() => search.traced.value?.board);
  const asked = useQuery(
    "names",
    () => (board.value && !isGrid(board.value) ? { board: board.value, states: choose() } : undefined),
    { inputs: [search] },
  );
  const toShow = useNameToShow();
  const [shown, answer] = [board.value, asked.answer.value];
  return (state) =>
    shown && isGrid(shown)
      ? `(${pointOf(state, shown.width).join(", ")})`
      : toShow(answer?.output[answer.input.states.indexOf(state)] ?? "…");
}
