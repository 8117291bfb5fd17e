import type { JSX } from "preact";
import { useLab } from "../../ui/state/hooks.ts";
import type { Search } from "../../ui/state/search.ts";
import { counted, formatCost, formatNumber, sentenceCase } from "../../ui/wording.ts";
import { heldAt, sayHeld } from "./facets.ts";
import { statesAt } from "./inspection.ts";
import { filterOf, readSlice } from "./slices.ts";

const mostListed = 6;

/** The states of one cell, in place of the inspector's one label. */
export function CellStates({ search, place }: { search: Search; place: number }): JSX.Element {
  const lab = useLab();
  const [traced, step] = [search.traced.value, lab.timeline.step.value];
  const trace = traced!.trace.byState!;
  const all = statesAt(trace, place, step);
  const isInSlice = filterOf(
    trace,
    readSlice(lab.extras.value.slice, { traced, solved: search.solved.value }),
  );
  const shown = all.filter(({ state }) => isInSlice(state));
  return (
    <div class="inspected cell-states">
      <p>
        <b>{lab.look.value?.describe(place)}</b>:{" "}
        {all.length === 0 ? "not reached" : `${counted(all.length, "state")} reached`}
        {shown.length < all.length && `, ${formatNumber(shown.length)} shown`}
      </p>
      {shown.length > 0 && (
        <table class="table">
          <thead>
            <tr>
              <th>State</th>
              <th>g</th>
              {trace.estimateWeight > 0 && <th>f</th>}
              <th>Expanded</th>
            </tr>
          </thead>
          <tbody>
            {shown.slice(0, mostListed).map(({ state, g, f }) => (
              <tr key={state}>
                <td>{sentenceCase(sayHeld(heldAt(trace.facets, state)))}</td>
                <td>{formatCost(g)}</td>
                {trace.estimateWeight > 0 && <td>{formatCost(f)}</td>}
                <td>{trace.expandedAt[state] <= step ? formatNumber(trace.expandedAt[state]) : "waits"}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {shown.length > mostListed && (
        <p class="muted">… and {formatNumber(shown.length - mostListed)} that cost as much or more.</p>
      )}
    </div>
  );
}
