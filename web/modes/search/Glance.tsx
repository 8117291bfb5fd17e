import type { JSX } from "preact";
import { useLab } from "../../ui/state/hooks.ts";
import type { Search } from "../../ui/state/search.ts";
import { describeLabel } from "./narration.ts";
import { stateViewsFor } from "./state-views.ts";
import { useNames } from "./use-names.ts";
import { useQueue } from "./use-queue.ts";

// The inspector in two lines under the board, for a screen on which the panel is out of sight.
// A screen reader has the inspector itself.

export function PlaceGlance({ search }: { search: Search }): JSX.Element | null {
  const { pointed, look, timeline } = useLab();
  const nameOf = useNames(search, () =>
    pointed.value === undefined || look.value || !search.traced.value ? [] : [pointed.value],
  );
  const [state, trace] = [pointed.value, search.traced.value?.trace];
  if (state === undefined || !trace) return null;
  return (
    <p class="glance of-place" aria-hidden>
      <b>{look.value?.describe(state) ?? nameOf(state)}.</b>{" "}
      {stateViewsFor(search)?.describeStates(trace, state, timeline.step.value) ??
        describeLabel(trace, state, timeline.step.value)}
    </p>
  );
}

export function QueueGlance({ search }: { search: Search }): JSX.Element {
  const queue = useQueue(search).map(({ name, h, f }) => `${name} ${h === "–" ? "g" : "f"} = ${f}`);
  return (
    <p class="glance of-queue" aria-hidden>
      {queue.length > 0 && `Next: ${queue.join(" · ")}`}
    </p>
  );
}
