import type { JSX } from "preact";
import type { MazelabError } from "../../engine/errors.ts";
import type { Solved } from "../../engine/jobs/solving.ts";
import { Answer } from "../../ui/controls/Answer.tsx";
import type { Figure } from "../../ui/kind.ts";
import { inPageWords, sayFailure } from "../../ui/page-words.ts";
import { useLab } from "../../ui/state/hooks.ts";
import type { Search } from "../../ui/state/search.ts";
import { formatNumber } from "../../ui/wording.ts";
import { answerFigure, sayResult } from "../problems/answer.ts";

const requests: Record<string, string> = {
  "no-start": "There is no start yet: click or tap where it should be.",
  "no-goal": "There is no goal yet: click or tap where it should be.",
};

export function sayError(error: MazelabError): string {
  return requests[error.code] ?? sayFailure(error.message);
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

function costOf({ cost, steps }: Solved["result"]): Figure {
  if (cost === null) return { label: "Cost", value: "No way" };
  return { label: cost === steps ? "Steps" : "Cost", value: formatNumber(cost) };
}

/** Whether every number that a sentence states is among the figures. */
function repeats(sentence: string, figures: Figure[]): boolean {
  const shown = figures.map(({ label, value }) => `${label} ${value}`).join(" ");
  const numbersIn = (text: string): string[] => text.replaceAll(",", "").match(/\d+(\.\d+)?/g) ?? [];
  return numbersIn(sentence).every((number) => numbersIn(shown).includes(number));
}

export function SearchAnswer({ search }: { search: Search }): JSX.Element {
  const kind = useLab().kind.value!;
  const [solved, error] = [search.solved.value, search.error.value];
  const waiting = search.isCancelled.value ? "The search was cancelled." : "Searching…";
  if (!solved) return <Answer figures={[]} sentence={error ? sayError(error) : waiting} />;
  const { result } = solved;
  const answer = kind.figures ? undefined : answerFigure(result);
  const leading = result.outOfBudget
    ? [{ label: "Answer", value: "Unknown" }]
    : (kind.figures?.(result) ?? [answer ?? costOf(result)]);
  const steps: Figure[] =
    kind.figures || answer || result.steps === null || result.steps === result.cost
      ? []
      : [{ label: "Steps", value: formatNumber(result.steps) }];
  const figures = [...leading, ...steps, { label: "Expanded", value: formatNumber(result.expanded) }];
  const sentence = result.outOfBudget ? "No answer within the budget." : sayResult(kind, result);
  return (
    <Answer
      figures={figures}
      leading={leading.length}
      sentence={sentence}
      isEcho={result.found && repeats(sentence, figures)}
    >
      {result.caveat && <p class="notice">{`${inPageWords(result.caveat)} ${sayMiss(solved)}`}</p>}
      {error && <p class="notice bad">{sayError(error)}</p>}
    </Answer>
  );
}
