import { useSignal } from "@preact/signals";
import { ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Point } from "../../engine/boards.ts";
import type { WrongStep } from "../../engine/debug.ts";
import type { Watched } from "../../engine/jobs/debugging.ts";
import { wayAt } from "../../engine/trace.ts";
import { describeLabel } from "../../modes/search/narration.ts";
import { Chain } from "../../modes/play/Chain.tsx";
import { pictureOf, wayOn } from "../../modes/search/search-picture.ts";
import { cellOutline } from "../../render/marks.ts";
import type { Layer } from "../../render/picture.ts";
import { currentLayer, progressLayer } from "../../render/search-layers.ts";
import { stepMark } from "../../render/step-marks.ts";
import { wholeBoard } from "../../render/view.ts";
import { BoardView } from "../../ui/board/BoardView.tsx";
import type { Look } from "../../ui/kind.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { watchingOf } from "./watching.ts";

const cellsSeenAtAGlance = 600;

const notes: Record<WrongStep["kind"], string> = {
  "wrong-start": "wrong start",
  "illegal-step": "illegal step",
  "missed-step": "missed step",
  "wrong-order": "taken out of turn",
  "wrong-cost": "wrong cost",
  "wrong-report": "wrongly reported",
};

function marksOf({ kind, from, to }: WrongStep): Layer[] {
  if (!Array.isArray(to)) return [];
  const note = notes[kind];
  if (kind !== "wrong-order" && Array.isArray(from))
    return [stepMark(from, to, "wrong", { crossed: kind === "illegal-step", note })];
  return [
    ...(Array.isArray(from) ? [cellOutline(from)] : []),
    stepMark(to, to, "wrong", { crossed: true, note }),
  ];
}

/** In a race the timeline may go on after this search has ended. */
export function stepOf({ trace }: Watched, position: number): number {
  return Math.min(position, trace.order.length);
}

function searchLayers(look: Look, watched: Watched, position: number): Layer[] {
  const [{ trace }, step] = [watched, stepOf(watched, position)];
  const progress = progressLayer(trace, step, look.searchStrength);
  if (step === 0) return [progress];
  const current = trace.order[step - 1];
  return [
    progress,
    currentLayer(current, look.width),
    wayOn(look, wayAt(trace, current, step), { weight: 0.6 }),
  ];
}

export function OnBoard({ look }: { look: Look }): JSX.Element {
  const lab = useLab();
  const watching = watchingOf(lab);
  const [watched, step] = [watching.watched.value, lab.timeline.step.value];
  const wrong = watching.isAtWrongStep.value ? watching.wrongStep.value : undefined;
  const closeUp = useSignal<Point | undefined>(undefined);
  const picture = pictureOf(look, watched ? searchLayers(look, watched, step) : []);
  picture.layers.push(...(wrong ? marksOf(wrong) : []));
  const cell = [wrong?.from, wrong?.to].find((place) => Array.isArray(place));
  const describe = (state: number): string =>
    `${look.describe(state)}. ${watched ? describeLabel(watched.trace, state, step) : ""}`;
  const isLarge = look.width * look.height > cellsSeenAtAGlance;
  // A new verdict opens close on its step, where the cells can be read.
  useLayoutEffect(() => void (closeUp.value = cell && isLarge ? [...cell] : undefined), [watched, !cell]);
  const isClose = lab.view.value.zoom > 1 && closeUp.value;
  return (
    <div class="program-board">
      <BoardView picture={picture} describe={describe} follow={closeUp.value} leastScale={48} />
      {cell && isLarge && (
        <button
          class="button close-up"
          onClick={() => (isClose ? (lab.view.value = wholeBoard) : (closeUp.value = [...cell]))}
        >
          {isClose ? <ZoomOut size={16} aria-hidden /> : <ZoomIn size={16} aria-hidden />}
          {isClose ? "Whole board" : "Zoom to the step"}
        </button>
      )}
    </div>
  );
}

export function InChain({ way }: { way: string[] }): JSX.Element {
  const watching = watchingOf(useLab());
  const wrong = watching.isAtWrongStep.value ? watching.wrongStep.value : undefined;
  const path = typeof wrong?.to === "string" && wrong.to !== way.at(-1) ? [...way, wrong.to] : way;
  return (
    <div class="walks">
      {path.length > 0 && (
        <Chain
          label="The way so far"
          path={path}
          mark={wrong && { step: path.length - 1, note: notes[wrong.kind] }}
        />
      )}
    </div>
  );
}
