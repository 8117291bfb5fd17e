import type { JSX } from "preact";
import { isGrid, pointOf } from "../../engine/boards.ts";
import type { Watched } from "../../engine/jobs/debugging.ts";
import { labelAt, wayAt } from "../../engine/trace.ts";
import { checkingOf } from "../../modes/check/checking.ts";
import { SearchFigure } from "../../modes/search/SearchBoard.tsx";
import type { LegendEntry } from "../../ui/board/legend-entry.ts";
import { Legend } from "../../ui/board/Legend.tsx";
import { TimelineBar } from "../../ui/controls/TimelineBar.tsx";
import { useLab, useOwned, useQuery, useTimelineLength } from "../../ui/state/hooks.ts";
import { Search } from "../../ui/state/search.ts";
import { counted, formatCost, formatNumber } from "../../ui/wording.ts";
import { useCarriedProgram } from "./own-program.ts";
import { InChain, OnBoard, stepOf } from "./ProgramSearch.tsx";
import { ProgramEditor } from "./ProgramEditor.tsx";
import { watchingOf } from "./watching.ts";

/** The names of the places on the way to the one that the present step took. */
function useWay(): string[] {
  const lab = useLab();
  const states = (): number[] => {
    const watched = watchingOf(lab).watched.value;
    const step = watched ? stepOf(watched, lab.timeline.step.value) : 0;
    return watched && step > 0 ? wayAt(watched.trace, watched.trace.order[step - 1], step) : [];
  };
  const board = lab.board.value!;
  const names = useQuery("names", () =>
    isGrid(lab.board.value!) ? undefined : { board: lab.board.value!, states: states() },
  );
  if (!isGrid(board)) return names.answer.value?.output ?? [];
  return states()
    .slice(-1)
    .map((state) => `(${pointOf(state, board.width).join(", ")})`);
}

function captionOf(watched: Watched, position: number, name: string | undefined): string {
  const [{ trace }, step] = [watched, stepOf(watched, position)];
  // On a phone the panel is out of sight.
  if (position === watched.fault?.step) return watched.fault.reason;
  if (step === 0)
    return `Nothing is taken yet: ${counted(trace.reachedIn[0], "place waits", "places wait")}.`;
  const cost = labelAt(trace, trace.order[step - 1], step)?.g ?? 0;
  const queued = trace.reachedIn[step] > 0 ? counted(trace.reachedIn[step], "new place") : "nothing new";
  return `Took ${name ?? "…"} at cost ${formatCost(cost)}, and reached ${queued}.`;
}

function Lane({
  name,
  steps,
  children,
}: {
  name: string;
  steps: number;
  children: JSX.Element;
}): JSX.Element {
  const step = useLab().timeline.step.value;
  return (
    <section class="lane" aria-label={name}>
      <h2>
        {name}
        <span class={step >= steps ? "lane-state done" : "lane-state"}>
          {step >= steps ? `done after ${formatNumber(steps)}` : formatNumber(step)}
        </span>
      </h2>
      {children}
    </section>
  );
}

function useRival(): Search {
  const lab = useLab();
  const { watched, isRacing } = watchingOf(lab);
  const ask = () => {
    const options = {
      ...checkingOf(lab).options.value,
      part: watched.value?.part,
      algorithm: "astar" as const,
    };
    return isRacing.value && watched.value ? { board: lab.board.value!, options } : undefined;
  };
  return useOwned(() => new Search(lab.client, ask, () => true));
}

const searchLegend: LegendEntry[] = [
  { label: "way so far", colors: ["path"], shape: "line" },
  { label: "current", colors: ["current"] },
  { label: "expanded", colors: ["expanded"] },
  { label: "frontier", colors: ["frontier"] },
];

function Replay(): JSX.Element {
  const lab = useLab();
  const [watched, look, rival, way] = [watchingOf(lab).watched.value, lab.look.value, useRival(), useWay()];
  const [steps, rivalSteps] = [watched?.trace.order.length ?? 0, rival.traced.value?.trace.order.length];
  useTimelineLength(Math.max(steps, rivalSteps ?? 0));
  const own = look ? <OnBoard look={look} /> : <InChain way={way} />;
  const isWide = look !== undefined && look.width >= look.height;
  return (
    <div class="bot-replay program-replay">
      {rivalSteps === undefined ? (
        own
      ) : (
        <div class={`lanes of-2 ${isWide ? "wide" : ""}`}>
          <Lane name="Yours" steps={steps}>
            {own}
          </Lane>
          <Lane name="Our A*" steps={rivalSteps}>
            <SearchFigure search={rival} racing />
          </Lane>
        </div>
      )}
      {look && <Legend entries={watched?.reading ? searchLegend : look.legend} />}
      {watched?.reading && <TimelineBar caption={captionOf(watched, lab.timeline.step.value, way.at(-1))} />}
    </div>
  );
}

export function Stage(): JSX.Element {
  useCarriedProgram();
  return (
    <div class="bot-stage">
      <ProgramEditor />
      <Replay />
    </div>
  );
}
