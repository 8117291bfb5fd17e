import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { pointOf } from "../../engine/boards.ts";
import type { Path } from "../../game/index.ts";
import { MoveRule } from "../../kinds/maze/MazeRules.tsx";
import { pictureOf } from "../../modes/search/search-picture.ts";
import { distanceStops, smallestCellForArrows } from "../../render/search-layers.ts";
import { BoardView } from "../../ui/board/BoardView.tsx";
import type { LegendEntry } from "../../ui/board/legend-entry.ts";
import { Legend } from "../../ui/board/Legend.tsx";
import { Answer } from "../../ui/controls/Answer.tsx";
import { Segments, Toggle } from "../../ui/controls/Choices.tsx";
import { editGesture } from "../../ui/editing/gesture.ts";
import { useLab, useStandIn } from "../../ui/state/hooks.ts";
import { formatNumber } from "../../ui/wording.ts";
import { fieldLayer, unitLayer } from "./layers.ts";
import type { Plan } from "./planner.ts";
import { sizes, unitsOf } from "./state.ts";

export function Stage(): JSX.Element | null {
  const lab = useLab();
  const { settings, outcome } = unitsOf(lab);
  const [look, latest, showsField] = [lab.look.value, outcome.value, settings.value.field];
  const plan = typeof latest !== "string" && latest.field.width === look?.width ? latest : undefined;
  const layers = useMemo(
    () => (plan ? [...(showsField ? [fieldLayer(plan)] : []), unitLayer(plan)] : []),
    [plan, showsField],
  );
  if (!look) return null;

  const legend: LegendEntry[] = [
    plan?.path.status === "nearest"
      ? { label: "as near as it can get", colors: ["path"], shape: "dashes" }
      : { label: "path", colors: ["path"], shape: "line" },
  ];
  if (showsField) legend.push({ label: "near the goal to far", colors: distanceStops });
  function describe(state: number): string {
    const cost = plan?.field.costAt(...pointOf(state, plan.field.width)) ?? Infinity;
    return `${look?.describe(state)}. ${cost < Infinity ? `${formatNumber(cost)} to the goal.` : "No way to the goal."}`;
  }
  return (
    <>
      <BoardView
        picture={pictureOf(look, layers)}
        gesture={lab.editable.value ? editGesture(lab) : undefined}
        describe={describe}
        zoomHint={
          showsField ? { below: smallestCellForArrows, text: "Zoom in to see the arrows" } : undefined
        }
      />
      <Legend entries={[...look.legend, ...legend]} />
    </>
  );
}

function say({ status }: Path, size: number): string {
  const unit = `A unit of ${size}×${size}`;
  if (status === "found") return `${unit} gets to the goal.`;
  if (status === "nearest") return `${unit} cannot get to the goal, so it goes as near as it can.`;
  return `${unit} does not fit at the start, which is its top left cell.`;
}

function PlanAnswer({ plan: { path, question } }: { plan: Plan }): JSX.Element {
  const points = path.points.length / 2;
  const figures = [
    { label: "Cost", value: formatNumber(path.cost) },
    question.smooth
      ? { label: "Waypoints", value: formatNumber(points) }
      : { label: "Steps", value: formatNumber(points - 1) },
  ];
  return <Answer figures={points > 0 ? figures : []} sentence={say(path, question.size)} />;
}

export function Panel(): JSX.Element {
  const lab = useLab();
  const { settings, outcome, change } = unitsOf(lab);
  const { size, smooth, field } = settings.value;
  useStandIn(
    () => ({
      setting: { mode: "solve", extras: {} },
      note: "Only a link holds a unit. This is the maze and its plain path.",
    }),
    [],
  );
  return (
    <>
      {typeof outcome.value === "string" ? (
        <Answer figures={[]} sentence={outcome.value} />
      ) : (
        <PlanAnswer plan={outcome.value} />
      )}
      <div class="section">
        <div class="field">
          <span aria-hidden>Unit size</span>
          <Segments
            label="Unit size"
            value={`${size}`}
            choices={sizes.map((some) => [`${some}`, `${some}×${some}`])}
            onChange={(chosen) => change({ size: Number(chosen) })}
          />
        </div>
        <Toggle label="Smooth the path" on={smooth} onChange={(on) => change({ smooth: on })} />
        <Toggle label="Flow field" on={field} onChange={(on) => change({ field: on })} />
        <MoveRule />
      </div>
      <p class="section muted">
        <a href="game.html">See 500 units at once, with doors to close</a>
      </p>
    </>
  );
}
