import type { Traced } from "../../engine/jobs/solving.ts";
import { labelAt, type AnyLayout } from "../../engine/trace.ts";
import { roundAt } from "../../render/search-layers.ts";
import { sayFailure } from "../../ui/page-words.ts";
import { counted, formatCost, formatNumber } from "../../ui/wording.ts";

function rankOf(trace: AnyLayout, state: number, step: number): string {
  const { g, h, f } = labelAt(trace, state, step)!;
  if (trace.estimateWeight === 0) return `g = ${formatCost(g)}`;
  if (trace.costWeight === 0) return `h = ${formatCost(h)}`;
  const weight = trace.estimateWeight === 1 ? "" : `${trace.estimateWeight} × `;
  return `f = ${formatCost(g)} + ${weight}${formatCost(h)} = ${formatCost(f)}`;
}

/** What one step did. `name` is that of the state it expanded. */
export function describeStep(
  { trace: byPlace, result, revisedIn, untraced }: Traced,
  step: number,
  name: string,
): string {
  const trace = byPlace.byState ?? byPlace;
  const { reachedIn } = trace;
  if (untraced) return `${sayFailure(untraced)} The answer was found without watching.`;
  if (trace.order.length === 0) return "There was nothing to search.";
  if (step === 0)
    return `Nothing is expanded yet: ${counted(reachedIn[0], "state waits", "states wait")} in the queue.`;
  const state = trace.order[step - 1];
  const round = roundAt(trace, step);
  const bound = trace.roundBounds[round] >= 0 ? `, bound ${formatCost(trace.roundBounds[round])}` : "";
  const opening =
    round >= 0
      ? `Round ${formatNumber(round + 1)}${bound}: took`
      : trace.backward[state]
        ? "From the goal: took"
        : "Took";
  const took = `${opening} ${name} from the queue, with ${rankOf(trace, state, step - 1 < trace.reachedAt[state] ? step : step - 1)}`;
  if (step === trace.order.length) {
    if (result.outOfBudget) return `${took}, and the budget was spent.`;
    if (!result.found) return `${took}. The queue is empty, so there is no way.`;
    const isEnd = [result.states[0], result.states.at(-1)].includes(byPlace.order[step - 1]);
    return isEnd && trace.backward.length === 0
      ? `${took}. That is where it was heading: done.`
      : `${took}. No better way is left: done.`;
  }
  const reached =
    reachedIn[step] > 0 ? `reached ${counted(reachedIn[step], "new state")}` : "reached nothing new";
  return `${took}, and ${reached}${revisedIn[step] > 0 ? `; found another way to ${counted(revisedIn[step], "state")}` : ""}.`;
}

/** What the search knew of a state at a step. */
export function describeLabel(trace: AnyLayout, state: number, step: number): string {
  if (!labelAt(trace, state, step)) return "Not reached.";
  return `${trace.expandedAt[state] <= step ? "Expanded" : "In the queue"}, ${rankOf(trace, state, step)}.`;
}
