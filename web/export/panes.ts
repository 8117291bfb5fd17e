import { isGrid, type Place, pointOf } from "../engine/boards.ts";
import type { Scene } from "../engine/scene.ts";
import { wayAt } from "../engine/trace.ts";
import type { JobInput, JobName, JobOutput } from "../engine/worker/protocol.ts";
import { kinds } from "../kinds/index.ts";
import type { Picture } from "../render/picture.ts";
import type { LegendEntry } from "../ui/board/Legend.tsx";
import { racingOptions, runnerName, runnersIn } from "../modes/search/race.ts";
import { pictureOf, searchLegend, searchPicture } from "../modes/search/search-picture.ts";
import { formatNumber } from "../ui/wording.ts";

/** Runs a job, in the page's worker or on the command's own engine. */
export type RunJob = <Name extends JobName>(name: Name, input: JobInput<Name>) => Promise<JobOutput<Name>>;

/** One search or run, as it is exported. */
export interface Pane {
  /** The answer in words. */
  caption: string;
  steps: number;
  /** There is none for a puzzle that is not drawn as cells. */
  pictureAt?(step: number): Picture;
  /** Where the puzzle is no grid: the codes or words of the way that it has at a step. */
  chainAt?(step: number): Promise<string[]>;
  legendAt(step: number): LegendEntry[];
  path(): Place[];
}

async function searchPane(scene: Scene, run: RunJob, name?: string): Promise<Pane> {
  const { board, options, overlays } = scene;
  const kind = kinds[board.kind];
  const look = kind.look?.(board, options);
  const traced = await run("trace", { board, options });
  const passes = overlays.includes("shortest")
    ? (await run("shortestPaths", { board, options })).passes
    : undefined;
  const { result, names } = traced;
  const steps = traced.trace.order.length;
  const moment = (step: number) => ({
    solved: traced,
    traced,
    step: Math.min(step, steps),
    overlays,
    passes,
  });
  const answer = result.outOfBudget ? "No answer." : kind.say(result);
  const chainAt = async (step: number): Promise<string[]> => {
    if (step >= steps) return names;
    const { trace } = traced;
    return run("names", { board, states: wayAt(trace, trace.order[Math.max(0, step - 1)], step) });
  };
  return {
    caption: name ? `${name}: ${answer} Expanded ${formatNumber(result.expanded)}.` : answer,
    steps,
    pictureAt: look && ((step) => searchPicture(look, moment(step))),
    chainAt: isGrid(board) ? undefined : chainAt,
    legendAt: (step) => (look ? [...look.legend, ...searchLegend(moment(step), look.pathLabel)] : []),
    path: () => (isGrid(board) ? Array.from(result.states, (state) => pointOf(state, board.width)) : names),
  };
}

/** The scene's search, or each search of its race. */
export async function searchPanes(scene: Scene, run: RunJob): Promise<Pane[]> {
  if (scene.mode !== "race") return [await searchPane(scene, run)];
  const entered = runnersIn(scene.extras).map((method) =>
    searchPane({ ...scene, options: racingOptions(scene.options, method) }, run, runnerName(method)),
  );
  return Promise.all(entered);
}

/** The puzzle with nothing of its answer. */
export async function unsolvedPane({ board, options }: Scene, run: RunJob): Promise<Pane> {
  const look = kinds[board.kind].look?.(board, options);
  return {
    caption: look ? "" : await run("write", { board }),
    steps: 0,
    pictureAt: look && (() => pictureOf(look)),
    legendAt: () => look?.legend ?? [],
    path: () => [],
  };
}
