import type { JSX } from "preact";
import type { Estimates } from "../../engine/estimates.ts";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import { formatNumber } from "../../ui/wording.ts";

const mostListed = 6;

/** The engine's judgement of h, where the graph has one. Moving a node does not put it out of date. */
export function useEstimates(): Estimates | undefined {
  const lab = useLab();
  const { answer, error } = useQuery("estimates", () => {
    const board = lab.board.value;
    return board?.kind === "graph" && board.h.length > 0 ? { board, options: lab.options.value } : undefined;
  });
  const [asked, board] = [answer.value?.input.board, lab.boardOf("graph")];
  const isCurrent = asked?.kind === "graph" && asked.h === board.h && asked.from === board.from;
  return isCurrent && !error.value ? answer.value?.output : undefined;
}

export function EstimateReport(): JSX.Element | null {
  const estimates = useEstimates();
  if (!estimates) return null;
  const { admissible, consistent, faults } = estimates;
  return (
    <section class="section graph-estimates" aria-label="The estimate">
      <p>
        <b>
          h is{" "}
          {consistent && admissible
            ? "admissible and consistent"
            : admissible
              ? "admissible, but inconsistent"
              : "inadmissible"}
          .
        </b>
      </p>
      <ul>
        {faults.slice(0, mostListed).map(({ reason }) => (
          <li key={reason}>{reason}</li>
        ))}
        {faults.length > mostListed && <li>And {formatNumber(faults.length - mostListed)} more.</li>}
      </ul>
    </section>
  );
}
