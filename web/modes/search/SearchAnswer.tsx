import type { JSX } from "preact";
import type { MazelabError } from "../../engine/errors.ts";
import type { Solved } from "../../engine/jobs/solving.ts";
import { Answer } from "../../ui/controls/Answer.tsx";
import type { Figure } from "../../ui/kind.ts";
import { useLab } from "../../ui/state/hooks.ts";
import type { Search } from "../../ui/state/search.ts";
import { formatCost, formatNumber, sentenceCase } from "../../ui/wording.ts";

const requests: Record<string, string> = {
  "no-start": "This board has no start: click or tap a cell to place it.",
  "no-goal": "This board has no goal: click or tap a cell to place it.",
};

export function sayError({ code, message }: MazelabError): string {
  return (
    requests[code] ?? `${/^(jps|bfs|dfs|astar|idastar)\b/.test(message) ? message : sentenceCase(message)}.`
  );
}

/** By how much an inexact search missed the best. */
export function excessOf({ result, best }: Solved): number | undefined {
  return result.cost === null || best === null ? undefined : Number((result.cost - best).toFixed(3));
}

function sayMiss(solved: Solved): string {
  const [excess, best] = [excessOf(solved), solved.best];
  if (excess === undefined || best === null) return "";
  if (excess === 0) return "Here it found a best path all the same.";
  return `It missed the best, ${formatNumber(best)}, by ${formatNumber(excess)} (${formatNumber(Number(((100 * excess) / best).toFixed(1)))}%).`;
}

export function SearchAnswer({ search }: { search: Search }): JSX.Element {
  const kind = useLab().kind.value!;
  const [solved, error] = [search.solved.value, search.error.value];
  const isCancelled = search.queries.some(({ state }) => state.value === "cancelled");
  const waiting = isCancelled ? "The search was cancelled." : "Searching…";
  if (!solved) return <Answer figures={[]} sentence={error ? sayError(error) : waiting} />;
  const { result } = solved;
  const cost: Figure = {
    label: "Cost",
    value: result.cost === null ? "No way" : formatCost(result.cost),
  };
  const steps: Figure[] =
    kind.figures || result.steps === null ? [] : [{ label: "Steps", value: formatNumber(result.steps) }];
  const leading = result.outOfBudget
    ? [{ label: "Answer", value: "Unknown" }]
    : (kind.figures?.(result) ?? [cost]);
  return (
    <Answer
      figures={[...leading, ...steps, { label: "Expanded", value: formatNumber(result.expanded) }]}
      leading={leading.length}
      sentence={result.outOfBudget ? "No answer within the budget." : kind.say(result)}
    >
      {result.caveat && <p class="notice">{`${result.caveat} ${sayMiss(solved)}`}</p>}
      {error && <p class="notice bad">{sayError(error)}</p>}
    </Answer>
  );
}
