import { useSignal } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { LadderBoard } from "../../engine/boards.ts";
import type { Traced } from "../../engine/jobs/solving.ts";
import { Word } from "../../ui/controls/Word.tsx";
import type { ColorName } from "../../render/palette.ts";
import type { Size } from "../../render/view.ts";
import { arrowSteps } from "../../ui/board/cursor.ts";
import { describeLabel } from "../../modes/search/narration.ts";
import { useLab } from "../../ui/state/hooks.ts";
import { counted } from "../../ui/wording.ts";
import { Dots, pitchFor, Words } from "./Layer.tsx";
import { depthsInSight, layersOf, rungsAt, standingOf } from "./layers.ts";
import { isRude, politely } from "./rude-words.ts";

export interface LadderProps {
  traced: Traced;
  /** The ends as they were asked. */
  board: LadderBoard;
  names: string[];
  /** 1 for each word on some shortest ladder. */
  passes: Uint8Array;
}

const between = (least: number, value: number, most: number): number =>
  Math.max(least, Math.min(most, value));

function useSize(element: RefObject<HTMLElement | null>): Size {
  const size = useSignal<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => (size.value = contentRect));
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, []);
  return size.value;
}

const narrowestWithWords = 280;

/** The sizes at which this many rungs fill a window. A narrow one keeps only the dots beside them. */
function measure({ width, height }: Size, rows: number, letters: number) {
  const hasWords = width >= narrowestWithWords;
  const row = Math.floor(between(28, height / rows, 96));
  const tile = between(12, Math.min(row * 0.68, (width * (hasWords ? 0.3 : 0.42)) / letters), 48);
  const rung = Math.ceil(letters * tile * (13 / 12) + tile * 0.7);
  const [depth, size, gap] = [24, 32, 10];
  const side = Math.max(2 * gap, (width - depth - rung - size) / (hasWords ? 2 : 1));
  const columns = [depth, hasWords ? side : 0, rung, side, size].map((pixels) => `${pixels}px`).join(" ");
  const style = { "--row": `${row}px`, "--tile": `${tile}px`, "--columns": columns };
  return { room: { width: side - gap, height: row - 6 }, hasWords, style };
}

/** The ladder down the middle, and beside each rung the other words that lie as many changes from the first. */
export function Ladder({ traced, board, names, passes }: LadderProps): JSX.Element {
  const lab = useLab();
  const frame = useRef<HTMLDivElement>(null);
  const layers = useMemo(() => layersOf(traced), [traced]);
  const step = Math.min(lab.timeline.position.value ?? Infinity, traced.trace.order.length);
  const isOver = step === traced.trace.order.length;
  const rungs = rungsAt(traced, step, layers.length);
  // Without a ladder, the last word stands apart under the layers.
  const lastDepth =
    traced.result.steps ?? Math.max(1, layers.length - (traced.trace.backward.length > 0 ? 1 : 0));
  const depths = depthsInSight(Math.max(layers.length, rungs.length, lastDepth + 1), rungs.length);
  const { room, hasWords, style } = measure(useSize(frame), depths.length, [...board.start].length);
  const pitch = pitchFor(Math.max(...depths.map((depth) => layers[depth]?.length ?? 0)), room);
  const colorOf = (state: number): ColorName | undefined =>
    isOver && passes[state] ? "shortest" : standingOf(traced, state, step);

  const wordOf = (state: number): string =>
    isOver && rungs.includes(state) ? names[state] : politely(names[state], board);

  const movePointer = (event: KeyboardEvent): void => {
    if (!(event.key in arrowSteps)) return;
    event.preventDefault();
    const [across, down] = arrowSteps[event.key];
    const from = layers.findIndex((layer) => layer.includes(lab.pointed.peek()!));
    const depth = from < 0 ? 0 : between(0, from + down, layers.length - 1);
    const index = down || from < 0 ? 0 : layers[depth].indexOf(lab.pointed.peek()!) + across;
    const state = layers[depth]?.at(index % layers[depth].length);
    if (state === undefined) return;
    lab.pointed.value = state;
    lab.announcement.value = `${wordOf(state)}. ${describeLabel(traced.trace, state, step)}`;
    frame.current!.querySelector(`[value="${depth}"]`)?.scrollIntoView({ block: "nearest" });
  };

  const row = (depth: number, index: number): JSX.Element => {
    const layer = layers[depth] ?? [];
    const rung = rungs[depth] ?? (depth === 0 ? layer[0] : undefined);
    const reached = layer.filter((state) => traced.trace.reachedAt[state] <= step);
    const urgency = (state: number): number => Number(colorOf(state) === "shortest");
    const others = reached
      .filter((state) => state !== rung && !isRude(names[state], board))
      .toSorted((one, other) => urgency(other) - urgency(one));
    const end = depth === 0 ? board.start : depth === lastDepth ? board.target : undefined;
    const word = rung === undefined ? end : wordOf(rung);
    const classes = [rung === undefined && "vacant", depth > depths[index - 1] + 1 && "after-gap"];
    return (
      <li key={depth} value={depth} class={classes.filter(Boolean).join(" ")}>
        <span class="layer-depth">{depth}</span>
        <Words states={hasWords ? others : []} names={names} room={room} colorOf={colorOf} />
        <div class="rung" onPointerEnter={() => (lab.pointed.value = rung)}>
          {word && (
            <Word word={word} before={rung === undefined ? undefined : wordOf(rungs[depth - 1] ?? rung)} />
          )}
        </div>
        <Dots states={layer} room={room} colorOf={colorOf} pitch={pitch} />
        <span class="layer-size" title={`${counted(reached.length, "word")} reached`}>
          {reached.length || ""}
        </span>
      </li>
    );
  };
  return (
    <div
      ref={frame}
      class="ladder"
      style={style}
      tabIndex={0}
      role="group"
      aria-label="The ladder and the search's layers. Arrow keys point at words."
      onKeyDown={movePointer}
      onPointerLeave={({ pointerType }) => pointerType !== "touch" && (lab.pointed.value = undefined)}
    >
      <ol aria-label="Rungs">{depths.map(row)}</ol>
    </div>
  );
}
