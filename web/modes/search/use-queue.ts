import { labelAt } from "../../engine/trace.ts";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import type { Search } from "../../ui/state/search.ts";
import { formatCost } from "../../ui/wording.ts";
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
      return traced && isPaused()
        ? { board: traced.board, options: traced.options, step: timeline.step.value }
        : undefined;
    },
    { inputs: [search], delayMs: 60 },
  );
  const [answer, trace] = [peek.answer.value, search.traced.value?.trace];
  if (!answer || !trace) return [];
  return answer.output.names.flatMap((name, index) => {
    const label = labelAt(trace, answer.output.states[index], answer.input.step);
    if (!label) return [];
    const h = trace.estimateWeight > 0 ? formatCost(label.h) : "–";
    return { name: toShow(name), g: formatCost(label.g), h, f: formatCost(label.f) };
  });
}
