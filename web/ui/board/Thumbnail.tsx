import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board } from "../../engine/boards.ts";
import { Painter } from "../../render/canvas.ts";
import { wholeBoard } from "../../render/view.ts";
import { type Kind, lookOf } from "../kind.ts";
import { useLab } from "../state/hooks.ts";

interface Props {
  kind: Kind;
  board?: Board;
  /** Whether the scene hides its answer. */
  isHidden: boolean;
}

/** A small still picture of a board; the kind's icon where there is none. */
export function Thumbnail({ kind, board, isHidden }: Props): JSX.Element {
  const palette = useLab().palette.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const look = board && lookOf(kind, board, {}, isHidden);
    if (!look || !canvas.current) return;
    const picture = { width: look.width, height: look.height, layers: [look.ground, ...look.marks] };
    const window = { width: canvas.current.clientWidth || 180, height: canvas.current.clientHeight || 120 };
    new Painter(canvas.current).paint(picture, wholeBoard, window, palette);
  }, [kind, board, isHidden, palette]);
  const standIn =
    board && kind.Cover ? <kind.Cover board={board} /> : <kind.icon size={40} strokeWidth={1.25} />;
  return (
    <span class="thumbnail" aria-hidden>
      {board && kind.look ? <canvas ref={canvas} /> : standIn}
    </span>
  );
}
