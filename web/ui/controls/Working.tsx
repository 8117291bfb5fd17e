import type { JSX } from "preact";
import type { JobName } from "../../engine/worker/protocol.ts";
import type { Query } from "../state/query.ts";
import { formatNumber } from "../wording.ts";

type AnyQuery = Pick<Query<JobName>, "state" | "progress" | "cancel" | "retry">;

/** Progress and a cancel button. They fade in only when the work takes long enough to notice. */
export function Working({
  queries,
  what = "Searching",
}: {
  queries: AnyQuery[];
  what?: string;
}): JSX.Element | null {
  const cancelled = queries.filter(({ state }) => state.value === "cancelled");
  if (cancelled.length > 0) {
    return (
      <div class="working stopped">
        Cancelled.
        <button class="button" onClick={() => cancelled.forEach((query) => query.retry())}>
          Start again
        </button>
      </div>
    );
  }
  if (!queries.some(({ state }) => state.value === "working")) return null;
  const done = queries.reduce((sum, { progress }) => sum + progress.value, 0);
  return (
    <div class="working">
      <progress aria-label={what} />
      {what}
      {done > 0 ? `: ${formatNumber(done)} steps` : "…"}
      <button class="button" onClick={() => queries.forEach((query) => query.cancel())}>
        Cancel
      </button>
    </div>
  );
}
