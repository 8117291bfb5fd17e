import { ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { isGrid, type Point, pointOf } from "../../engine/boards.ts";
import type { Cause, Check } from "../../engine/check.ts";
import type { Color } from "../../render/picture.ts";
import { stepMark } from "../../render/step-marks.ts";
import { wholeBoard } from "../../render/view.ts";
import { BoardView } from "../../ui/board/BoardView.tsx";
import type { LegendEntry } from "../../ui/board/legend-entry.ts";
import { Legend } from "../../ui/board/Legend.tsx";
import { Word } from "../../ui/controls/Word.tsx";
import { Working } from "../../ui/controls/Working.tsx";
import { askedEnds } from "../../ui/editing/named-ends.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { Chain } from "../play/Chain.tsx";
import { pictureOf, wayOn } from "../search/search-picture.ts";
import { lookAlong } from "../states/state-picture.ts";
import { checkingOf } from "./checking.ts";

const cellsSeenAtAGlance = 600;

type Shown = Partial<Check & Omit<Cause, "expected">>;

/** The one step that tells what is wrong with a walk, as two states. */
function tellingStep({
  states,
  fault,
  astray,
  refused,
}: Shown): { ends: number[]; label: string; color: Color } | undefined {
  if (refused) return { ends: [...refused], label: "legal step that it refuses", color: "start" };
  const step = fault?.step ?? astray;
  if (step === undefined || !states?.length) return undefined;
  const ends = [step - 1, step].map((index) => states[Math.max(0, Math.min(index, states.length - 1))]);
  return { ends, label: fault ? "illegal step" : "first step astray", color: "wrong" };
}

function CloseUpButton({ cell }: { cell: Point }): JSX.Element {
  const lab = useLab();
  const { closeUp } = checkingOf(lab);
  return lab.view.value.zoom > 1 && closeUp.value ? (
    <button class="button close-up" onClick={() => (lab.view.value = wholeBoard)}>
      <ZoomOut size={16} aria-hidden /> Whole board
    </button>
  ) : (
    <button class="button close-up" onClick={() => (closeUp.value = [...cell])}>
      <ZoomIn size={16} aria-hidden /> Zoom to the step
    </button>
  );
}

function OnBoard({ shown, name }: { shown: Shown; name: string }): JSX.Element {
  const lab = useLab();
  const { best, closeUp } = checkingOf(lab);
  const plain = lab.look.value!;
  // Where rules make a path come back on itself, its passes are drawn side by side.
  const comesBack = new Set(shown.states).size < (shown.states?.length ?? 0);
  const look = lab.board.value!.kind === "maze" && comesBack ? lookAlong(plain, { states: [] }) : plain;
  const states = shown.states ?? new Uint32Array();
  const legal = shown.fault?.step ?? states.length;
  const bestStates = best.answer.value?.output.states;
  const step = tellingStep(shown);
  const [from, to] = step?.ends.map((state) => pointOf(state, look.width)) ?? [];
  const picture = pictureOf(look, [
    wayOn(look, bestStates ?? [], { color: "otherPath", weight: 1.7 }),
    wayOn(look, states.subarray(0, legal)),
    wayOn(look, states.subarray(legal), { dashed: true, weight: 0.8 }),
  ]);
  if (step)
    picture.layers.push(
      stepMark(from, to, step.color, {
        crossed: shown.fault !== undefined,
        note: shown.fault?.reason ?? step.label,
      }),
    );
  const legend: (LegendEntry | false | undefined)[] = [
    ...look.legend.filter(({ shape }) => !shape),
    states.length > 0 && { label: name, colors: ["path"], shape: "line" },
    step && { label: step.label, colors: [step.color], shape: "dot" },
    legal + 1 < states.length && { label: "after it", colors: ["path"], shape: "dashes" },
    bestStates && { label: "a best path", colors: ["otherPath"], shape: "line" },
  ];
  return (
    <>
      <BoardView picture={picture} follow={closeUp.value} leastScale={48} />
      {step && look.width * look.height > cellsSeenAtAGlance && <CloseUpButton cell={from} />}
      <Legend entries={legend.filter((entry) => !!entry)} />
    </>
  );
}

function InChains({
  shown: { path = [], fault, astray },
  name,
}: {
  shown: Shown;
  name: string;
}): JSX.Element {
  const lab = useLab();
  const { best } = checkingOf(lab);
  const bestPath = best.answer.value?.output.path ?? [];
  const step = fault?.step ?? astray;
  const { start, target } = askedEnds(lab);
  const { Walk } = lab.kind.value!;
  return (
    <div class="walks">
      {Walk ? (
        <Walk path={path} best={bestPath} />
      ) : (
        <div class="row ends">
          <Word word={start} /> to <Word word={target} />
        </div>
      )}
      {path.length > 0 && <h2>{name}</h2>}
      {path.length > 0 && (
        <Chain
          label={name}
          path={path}
          mark={step === undefined ? undefined : { step, note: fault ? "illegal" : "astray" }}
        />
      )}
      {bestPath.length > 0 && <h2>a best path</h2>}
      {bestPath.length > 0 && <Chain label="a best path" path={bestPath} />}
    </div>
  );
}

export function CheckStage(): JSX.Element {
  const lab = useLab();
  const { cause, query, result } = checkingOf(lab);
  // A verdict on the other part of a problem may be about a map that is not shown.
  const isOnBoard = result.value?.width === undefined;
  const View = isGrid(lab.board.value!) ? OnBoard : InChains;
  return (
    <>
      <View
        shown={(isOnBoard && (cause.value ?? result.value)) || {}}
        name={cause.value ? "the mistake's path" : "your path"}
      />
      <Working queries={[query]} what="Checking" />
    </>
  );
}
