import { computed, type ReadonlySignal } from "@preact/signals";
import { withoutMethod } from "../../engine/options.ts";
import type { SolveOptions } from "../../engine/options.ts";
import type { Setting } from "../../engine/scene.ts";
import { algorithmLabels } from "../../ui/page-words.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { perLab } from "../../ui/state/per-lab.ts";
import { Query } from "../../ui/state/query.ts";
import { Search } from "../../ui/state/search.ts";
import { strategyLabels } from "./methods.ts";

export const fewestRunners = 2;
export const mostRunners = 4;

const usualRunners: SolveOptions[] = [{ algorithm: "dijkstra" }, { algorithm: "astar" }];

/** How each runner searches: the extra named `race`. */
export function runnersIn({ race: given }: Setting["extras"], usual = usualRunners): SolveOptions[] {
  const isRunner = (entry: unknown): boolean => typeof entry === "object" && entry !== null;
  return Array.isArray(given) && given.length >= fewestRunners && given.every(isRunner)
    ? given.slice(0, mostRunners)
    : usual;
}

export function runnersOf(lab: Lab): SolveOptions[] {
  const board = lab.board.value;
  return runnersIn(lab.extras.value, board && lab.kind.value?.runners?.(board));
}

/** A runner's method, without a strategy where the question has no use for one. */
export function applicable(options: SolveOptions, { strategy, ...method }: SolveOptions): SolveOptions {
  return withoutMethod(options).part === 2 && strategy ? { ...method, strategy } : method;
}

/** What is asked of the puzzle, by one runner's method. */
export function racingOptions(options: SolveOptions, method: SolveOptions): SolveOptions {
  return { ...withoutMethod(options), ...applicable(options, method) };
}

export function runnerName({ algorithm, heuristic, weight, tieBreak, strategy }: SolveOptions): string {
  const details = [
    strategy && strategyLabels[strategy]?.toLowerCase(),
    heuristic,
    weight !== undefined && `× ${weight}`,
    tieBreak && `${tieBreak} first`,
  ];
  return [algorithmLabels[algorithm!] ?? "Fastest exact", ...details.filter(Boolean)].join(", ");
}

export interface Runner {
  method: ReadonlySignal<SolveOptions | undefined>;
  search: Search;
  timing: Query<"time">;
}

function openLane(lab: Lab, index: number): Runner {
  const entered = computed(() => (lab.mode.value?.name === "race" ? runnersOf(lab)[index] : undefined));
  const method = computed(() => entered.value && applicable(lab.options.value, entered.value));
  const search = new Search(
    lab.client,
    () => {
      if (!method.value || !lab.board.value) return undefined;
      return { board: lab.board.value, options: racingOptions(lab.options.value, method.value) };
    },
    () => true,
  );
  const timing = new Query(
    lab.client,
    "time",
    () => (search.traced.value ? search.question.value : undefined),
    () => 300,
  );
  lab.onDispose(() => (search.dispose(), timing.dispose()));
  return { method, search, timing };
}

const allLanesOf = perLab((lab) => Array.from({ length: mostRunners }, (_, index) => openLane(lab, index)));

/** The lanes in use, which stage and panel share. The others stay idle until the lab has a runner for them. */
export function lanesOf(lab: Lab): Runner[] {
  return allLanesOf(lab).filter(({ method }) => method.value);
}
