import type { JSX } from "preact";
import type { SolveOptions } from "../../engine/options.ts";
import { lazy } from "../../ui/controls/lazy.tsx";
import { TimelineBar } from "../../ui/controls/TimelineBar.tsx";
import { Working } from "../../ui/controls/Working.tsx";
import type { Mode } from "../../ui/kind.ts";
import { algorithmLabels } from "../../ui/page-words.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { AidToggles, WithAids } from "../aids/WithAids.tsx";
import { Posed } from "../problems/Posed.tsx";
import { PlaceGlance, QueueGlance } from "./Glance.tsx";
import { Inspector } from "./Inspector.tsx";
import { AlgorithmSelect, MethodSettings } from "./MethodForm.tsx";
import { methods } from "./methods.ts";
import { describeStep } from "./narration.ts";
import { Overlays } from "./Overlays.tsx";
import { SearchAnswer } from "./SearchAnswer.tsx";
import { SearchFigure } from "./SearchBoard.tsx";
import { useNames } from "./use-names.ts";
import { stateViewsFor } from "./state-views.ts";

export function NarratedTimeline(): JSX.Element {
  const { search, timeline } = useLab();
  const current = (): number | undefined => {
    const order = search.traced.value?.trace.order;
    return order?.[Math.min(timeline.step.value, order.length) - 1];
  };
  const nameOf = useNames(search, () => (current() === undefined ? [] : [current()!]));
  const traced = search.traced.value;
  const step = Math.min(timeline.step.value, traced?.trace.order.length ?? 0);
  const name = stateViewsFor(search)?.nameOfStep(traced, step) ?? nameOf(current() ?? 0);
  return <TimelineBar caption={traced ? describeStep(traced, step, name) : ""} />;
}

const SearchTree = lazy(async () => (await import("./SearchTree.tsx")).SearchTree);

function Stage(): JSX.Element {
  const { search, overlays } = useLab();
  const figure = <SearchFigure search={search} racing={false} />;
  const SliceBar = stateViewsFor(search)?.SliceBar;
  return (
    <>
      <WithAids>
        {overlays.value.includes("tree") ? (
          <div class="beside-tree">
            <div>{figure}</div>
            <SearchTree />
          </div>
        ) : (
          figure
        )}
      </WithAids>
      <Working queries={search.queries} />
      <PlaceGlance search={search} />
      {SliceBar && <SliceBar found={{ solved: search.solved.value, traced: search.traced.value }} />}
      <NarratedTimeline />
      <QueueGlance search={search} />
    </>
  );
}

function Panel(): JSX.Element {
  const lab = useLab();
  const { Rules, Strategy, Details } = lab.kind.value!;
  const form = { options: lab.options.value, onChange: (changes: SolveOptions) => lab.setOptions(changes) };
  const algorithm = form.options.algorithm ?? lab.search.solved.value?.result.algorithm ?? "bfs";
  return (
    <>
      <SearchAnswer search={lab.search} />
      <Posed />
      <Inspector search={lab.search} />
      <div class="section">
        <AlgorithmSelect {...form} />
        <p class="muted">
          {!form.options.algorithm && `${algorithmLabels[algorithm]}. `}
          {methods[algorithm]?.blurb}
        </p>
        <AidToggles />
        <MethodSettings {...form} />
        {Rules && <Rules />}
        {Strategy && <Strategy {...form} />}
      </div>
      {Details && <Details search={lab.search} />}
      <Overlays />
    </>
  );
}

export const solveMode: Mode = { name: "solve", label: "Solve", Stage, Panel, edits: true, traces: true };
