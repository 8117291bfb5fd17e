import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Board } from "../../engine/boards.ts";
import { Painter } from "../../render/canvas.ts";
import { wholeBoard } from "../../render/view.ts";
import type { Kind } from "../kind.ts";
import { useLab } from "../state/hooks.ts";

/** A small still picture of a board; the kind's icon where there is none. */
export function Thumbnail({ kind, board }: { kind: Kind; board?: Board }): JSX.Element {
  const palette = useLab().palette.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const look = board && kind.look?.(board, {});
    if (!look || !canvas.current) return;
    const picture = { width: look.width, height: look.height, layers: [look.ground, ...look.marks] };
    const window = { width: canvas.current.clientWidth || 180, height: canvas.current.clientHeight || 120 };
    new Painter(canvas.current).paint(picture, wholeBoard, window, palette);
  }, [kind, board, palette]);
  const standIn =
    board && kind.Cover ? <kind.Cover board={board} /> : <kind.icon size={40} strokeWidth={1.25} />;
  return (
    <span class="thumbnail" aria-hidden>
      {board && kind.look ? <canvas ref={canvas} /> : standIn}
    </span>
  );
}
