import type { JSX } from "preact";
import type { Layer } from "../../render/picture.ts";
import { smallestCellForArrows, smallestCellForNumbers } from "../../render/search-layers.ts";
import { BoardView } from "../../ui/board/BoardView.tsx";
import type { Gesture } from "../../ui/board/gesture.ts";
import { Legend } from "../../ui/board/Legend.tsx";
import { editGesture } from "../../ui/editing/gesture.ts";
import { useLab, useQuery } from "../../ui/state/hooks.ts";
import type { Search } from "../../ui/state/search.ts";
import { describeLabel } from "./narration.ts";
import { drawSearch, type SearchMoment } from "./search-picture.ts";
import { stateViewsFor } from "./state-views.ts";

interface Props {
  search: Search;
  racing: boolean;
  /** In place of the brush in hand. */
  gesture?: Gesture;
  above?: Layer[];
}

const zoomHints = {
  numbers: { below: smallestCellForNumbers, text: "Zoom in to see the numbers" },
  parents: { below: smallestCellForArrows, text: "Zoom in to see the arrows" },
};

/** A search on its kind's look, at the timeline's step. */
export function SearchBoard({ search, racing, gesture, above = [] }: Props): JSX.Element | null {
  const lab = useLab();
  const [look, overlays] = [lab.look.value, lab.overlays.value];
  const shortest = useQuery(
    "shortestPaths",
    () => (lab.overlays.value.includes("shortest") ? search.question.value : undefined),
    { inputs: [search] },
  );
  if (!look) return null;
  const states = look.width * look.height;
  const passes = shortest.answer.value?.output.passes;
  const traced = search.traced.value;
  const moment: SearchMoment = {
    solved: search.solved.value,
    traced: traced && traced.trace.reachedAt.length <= states ? traced : undefined,
    step: Math.min(lab.timeline.position.value ?? Infinity, traced?.trace.order.length ?? 0),
    overlays,
    passes: passes && passes.length <= states ? passes : undefined,
  };
  const views = stateViewsFor(search);
  const { picture, legend } = views
    ? views.drawStates(look, moment, racing ? undefined : lab.extras.value.slice, views.hazardsOf(lab))
    : drawSearch(look, moment);
  return (
    <>
      <BoardView
        picture={{ ...picture, layers: [...picture.layers, ...above] }}
        gesture={lab.editable.value ? (gesture ?? editGesture(lab)) : undefined}
        describe={(state) =>
          `${lab.look.peek()?.describe(state)}. ${traced ? (views?.describeStates(traced.trace, state, moment.step) ?? describeLabel(traced.trace, state, moment.step)) : ""}`
        }
        zoomHint={Object.entries(zoomHints).find(([name]) => overlays.includes(name))?.[1]}
      />
      {!racing && <Legend entries={[...look.legend, ...legend]} />}
    </>
  );
}

export function SearchFigure(props: { search: Search; racing: boolean }): JSX.Element {
  const Figure = useLab().kind.value?.Figure ?? SearchBoard;
  return <Figure {...props} />;
}
