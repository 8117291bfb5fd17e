import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Question } from "../../engine/jobs/solving.ts";
import type { SolveOptions } from "../../engine/options.ts";
import type { Scenario } from "../../engine/scenarios.ts";
import { sayFailure } from "../../ui/page-words.ts";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import { counted, formatNumber } from "../../ui/wording.ts";

export const countedQueries = (count: number): string => counted(count, "query", "queries");

export function RunAll({
  scenarios,
  onPick,
}: {
  scenarios: Scenario[];
  onPick(index: number): void;
}): JSX.Element {
  const lab = useLab();
  const asked = useSignal<Question | undefined>(undefined);
  const batch = useQuery("runAllScenarios", () => asked.value && { ...asked.value, scenarios });
  const [board, { from: _from, to: _to, ...chosen }] = [lab.board.value!, lab.options.value];
  // Left unsaid, the moves would be those of the file and not those on the page.
  const options: SolveOptions = { moves: "4", ...chosen };
  // A result holds only for the board and the algorithm that gave it.
  useEffect(() => void (asked.value = undefined), [board, JSON.stringify(options)]);

  if (batch.state.value === "working") {
    return (
      <>
        <progress aria-label="Queries run" value={batch.progress.value} max={scenarios.length} />
        <button class="button" onClick={() => (asked.value = undefined)}>
          Stop
        </button>
      </>
    );
  }
  const results = batch.answer.value?.output;
  if (!results) {
    return (
      <>
        <button class="button" onClick={() => (asked.value = { board, options })}>
          Run all
        </button>
        {batch.error.value && <span>{sayFailure(batch.error.value)}</span>}
      </>
    );
  }
  const firstWrong = results.findIndex((result) => !result.agrees);
  return (
    <>
      <strong>
        {formatNumber(results.filter((result) => result.agrees).length)} of {countedQueries(results.length)}{" "}
        gave the stated length.
      </strong>
      {firstWrong >= 0 && (
        <button class="button" onClick={() => onPick(firstWrong)}>
          Show the first that did not
        </button>
      )}
    </>
  );
}
