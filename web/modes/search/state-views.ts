import { isGrid } from "../../engine/boards.ts";
import type { Solved, Traced } from "../../engine/jobs/solving.ts";
import { onDemand } from "../../ui/state/on-demand.ts";
import type { Search } from "../../ui/state/search.ts";

/** Whether there is more to show than a search over cells has. */
export function hasStates({ result }: Solved, traced?: Traced): boolean {
  return Boolean(result.facets ?? result.marked ?? traced?.trace.byState?.facets);
}

const views = onDemand(() => import("../states/views.ts"));

/** The views of states, where a search on a grid needs them and they have come. */
export function stateViewsFor({ solved, traced }: Search): ReturnType<typeof views> {
  return solved.value && isGrid(solved.value.board) && hasStates(solved.value, traced.value)
    ? views()
    : undefined;
}
