import { isGrid } from "../../engine/boards.ts";
import { labelAt } from "../../engine/trace.ts";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import type { Search } from "../../ui/state/search.ts";
import { formatCost } from "../../ui/wording.ts";
import { stateViewsFor } from "./state-views.ts";
import { useNameToShow } from "./use-names.ts";

export type QueueRow = Record<"name" | "g" | "h" | "f", string>;

/** The head of the queue, while the timeline is paused. */
export function useQueue(search: Search): QueueRow[] {
  const { timeline } = useLab();
  const toShow = useNameToShow();
  const isPaused = (): boolean => !timeline.playing.value && !timeline.atEnd.value;
  const peek = useQuery(
    "queue",
    () => {
      const traced = search.traced.value;
      return traced && !(traced.trace.byState && isGrid(traced.board)) && isPaused()
        ? { board: traced.board, options: traced.options, step: timeline.step.value }
        : undefined;
    },
    { inputs: [search], delayMs: 60 },
  );
  const [answer, traced] = [peek.answer.value, search.traced.value];
  const ofStates = traced && isPaused() && stateViewsFor(search)?.nextStates(traced, timeline.step.value);
  const head =
    ofStates || (answer && traced && { ...answer.output, step: answer.input.step, trace: traced.trace });
  if (!head) return [];
  return head.names.flatMap((name, index) => {
    const label = labelAt(head.trace, head.states[index], head.step);
    if (!label) return [];
    const h = head.trace.estimateWeight > 0 ? formatCost(label.h) : "–";
    return { name: toShow(name), g: formatCost(label.g), h, f: formatCost(label.f) };
  });
}
