import type { JSX } from "preact";
import { labelAt, never } from "../../engine/trace.ts";
import { useLab } from "../../ui/state/hooks.ts";
import type { Search } from "../../ui/state/search.ts";
import { formatCost, formatNumber } from "../../ui/wording.ts";
import { stateViewsFor } from "./state-views.ts";
import { useNames } from "./use-names.ts";
import { useQueue } from "./use-queue.ts";

function PointedState({ search }: { search: Search }): JSX.Element | null {
  const lab = useLab();
  const labelOfPointed = () => {
    const [trace, state] = [search.traced.value?.trace, lab.pointed.value];
    return trace && state !== undefined ? labelAt(trace, state, lab.timeline.step.value) : undefined;
  };
  const nameOf = useNames(search, () =>
    [lab.pointed.value ?? never, labelOfPointed()?.parent ?? never].filter(
      (state) => state < (search.traced.value?.trace.reachedAt.length ?? 0),
    ),
  );
  const [trace, state, label] = [search.traced.value?.trace, lab.pointed.value, labelOfPointed()];
  if (state === undefined && lab.kind.value?.showsOnePlace) return null;
  if (!trace || state === undefined)
    return (
      <p class="inspected muted">
        <span class="for-mouse">Point at</span>
        <span class="for-finger">Tap</span> a place to see what the search knows of it.
      </p>
    );
  const CellStates = trace.byState && stateViewsFor(search)?.CellStates;
  if (CellStates) return <CellStates search={search} place={state} />;
  const when = (step: number): string =>
    step <= lab.timeline.step.value ? `step ${formatNumber(step)}` : "not yet";
  const rows = label && [
    ["g", formatCost(label.g)],
    ["h", trace.estimateWeight > 0 ? formatCost(label.h) : "–"],
    ["f", formatCost(label.f)],
    ["parent", label.parent === never ? "none" : nameOf(label.parent)],
    ["reached", when(trace.reachedAt[state])],
    ["expanded", trace.expandedAt[state] === never ? "never" : when(trace.expandedAt[state])],
  ];
  return (
    <div class="inspected">
      <p>
        <b>{lab.look.value?.describe(state) ?? nameOf(state)}</b>
        {!label && ": not reached"}
      </p>
      {rows && (
        <dl class="facts">
          {rows.map(([term, value]) => (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}

function QueueHead({ search }: { search: Search }): JSX.Element | null {
  const queue = useQueue(search);
  if (queue.length === 0) return null;
  return (
    <table class="table">
      <thead>
        <tr>
          <th>Next in the queue</th>
          <th>g</th>
          <th>h</th>
          <th>f</th>
        </tr>
      </thead>
      <tbody>
        {queue.map(({ name, g, h, f }, index) => (
          <tr key={index}>
            <td>{name}</td>
            <td>{g}</td>
            <td>{h}</td>
            <td>{f}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Inspector({ search }: { search: Search }): JSX.Element {
  return (
    <section class="section inspector" aria-label="Inspector">
      <PointedState search={search} />
      <QueueHead search={search} />
    </section>
  );
}
