import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { RecordedRun } from "../../engine/rat/record.ts";
import type { RatBoard } from "../../engine/rat/types.ts";
import { middleOf } from "../../render/rat-layers.ts";
import type { View } from "../../render/view.ts";
import { BoardView, type BoardViewProps } from "../../ui/board/BoardView.tsx";
import type { Gesture } from "../../ui/board/gesture.ts";
import { Legend } from "../../ui/board/Legend.tsx";
import { TimelineBar } from "../../ui/controls/TimelineBar.tsx";
import { editGesture } from "../../ui/editing/gesture.ts";
import { pictureOf } from "../../modes/search/search-picture.ts";
import { useLab, useTimelineLength } from "../../ui/state/hooks.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { formatNumber } from "../../ui/wording.ts";
import { describeMoment } from "./narration.ts";
import { runLegend, runPicture, type RunStyle, runStyles } from "./run-picture.ts";
import { bestOf, type OnBoard } from "./state.ts";

export type ShownRun = OnBoard<RecordedRun>;

const actionsEachSecond = 24;

export function viewOn({ width, height }: RatBoard, state: number, zoom: number): View {
  const [x, y] = middleOf(state, width);
  return { zoom, x: x / width, y: y / height };
}

interface BoardProps extends Omit<BoardViewProps, "picture"> {
  run?: ShownRun;
  step: number;
  style: RunStyle;
  /** Keeps the rat in the middle of a board that is zoomed in. */
  follows?: boolean;
}

/** A run at a step. With no run, it is the bare maze. */
export function RunBoard({ run, step, style, follows, ...view }: BoardProps): JSX.Element {
  const lab = useLab();
  const [look, board] = [lab.look.value!, lab.boardOf("rat")];
  const position = run?.record.positions[Math.min(step, run.actions.length)];
  useLayoutEffect(() => {
    const { zoom } = lab.view.peek();
    if (follows && position !== undefined && zoom > 1) lab.view.value = viewOn(board, position, zoom);
  }, [position]);
  const picture = run
    ? runPicture({ ...board, cheese: run.board.cheese }, run, step, { ...style, ground: look.ground })
    : pictureOf(look);
  return <BoardView picture={picture} {...view} />;
}

export function setOverlay(lab: Lab, name: string, on: boolean): void {
  lab.overlays.value = [...lab.overlays.peek().filter((other) => other !== name), ...(on ? [name] : [])];
}

/** Nobody means to draw blind, so a stroke thins the fog. */
function editInSight(lab: Lab): Gesture {
  return (press) => {
    const drag = editGesture(lab)(press);
    if (!drag || lab.timeline.atEnd.peek()) return drag;
    const overlays = lab.overlays.peek();
    setOverlay(lab, "whole", true);
    return { ...drag, cancel: () => (drag.cancel?.(), (lab.overlays.value = overlays)) };
  };
}

export function bestName({ exact }: { exact: boolean }): string {
  return exact ? "Best run" : "A good run";
}

/** A run on the timeline, with the best run beside it when that is asked for. */
export function RunStage({ name, run }: { name: string; run?: ShownRun }): JSX.Element {
  const lab = useLab();
  const [overlays, { width, height }] = [lab.overlays.value, lab.look.value!];
  const best = bestOf(lab).answer.value;
  const beside = overlays.includes("best") && run !== best ? best : undefined;
  useTimelineLength(Math.max(run?.actions.length ?? 0, beside?.actions.length ?? 0), actionsEachSecond);
  const step = lab.timeline.position.value ?? Infinity;
  const gesture = lab.editable.value ? editInSight(lab) : undefined;
  const { own: style, beside: besideStyle } = runStyles(overlays, run === best);
  const timeIn = ({ actions }: ShownRun): number => Math.min(step, actions.length);
  const heading = (title: string, shown?: ShownRun): JSX.Element | undefined =>
    beside && (
      <h2>
        {title}
        <span class={shown && step >= shown.actions.length ? "lane-state done" : "lane-state"}>
          {shown && formatNumber(shown.record.scores[timeIn(shown)])}
        </span>
      </h2>
    );
  return (
    <>
      <div class={width > 1.3 * height ? "rat-lanes stacked" : "rat-lanes"}>
        <div class="lane">
          {heading(name, run)}
          <RunBoard {...{ run, step, style, gesture }} follows={lab.timeline.playing.value} />
        </div>
        {beside && (
          <div class="lane">
            {heading(`${bestName(beside)}, with the map known`, beside)}
            <RunBoard run={beside} label={bestName(beside)} style={besideStyle} {...{ step, gesture }} />
          </div>
        )}
      </div>
      <Legend entries={run ? runLegend(run, style) : []} />
      <TimelineBar noun="Action" caption={run ? describeMoment(run, timeIn(run), width) : ""} />
    </>
  );
}
