import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Board } from "../../engine/boards.ts";
import { Painter } from "../../render/canvas.ts";
import type { Picture } from "../../render/picture.ts";
import { wholeBoard } from "../../render/view.ts";
import { type Kind, lookOf } from "../kind.ts";
import { useLab } from "../state/hooks.ts";

interface Props {
  kind: Kind;
  board?: Board;
  /** Whether the scene hides its answer. */
  isHidden: boolean;
}

/** The picture of a kind that is drawn freely, once its code has come. Where that fails, there is none. */
function useDrawn(kind: Kind, board: Board | undefined): Picture | undefined {
  const { client } = useLab();
  const [picture, setPicture] = useState<Picture>();
  useEffect(() => {
    if (!board || kind.Cover) return undefined;
    let isWanted = true;
    void kind
      .drawing?.(board, {}, (name, input) => client.run(name, input))
      .catch(() => undefined)
      .then((drawing) => isWanted && setPicture(drawing?.pictureOf()));
    return () => ((isWanted = false), setPicture(undefined));
  }, [client, kind, board]);
  return picture;
}

/** A small still picture of a board; the kind's icon where there is none. */
export function Thumbnail({ kind, board, isHidden }: Props): JSX.Element {
  const palette = useLab().palette.value;
  const canvas = useRef<HTMLCanvasElement>(null);
  const drawn = useDrawn(kind, board);
  useLayoutEffect(() => {
    const look = board && lookOf(kind, board, {}, isHidden);
    const picture = look
      ? { width: look.width, height: look.height, layers: [look.ground, ...look.marks] }
      : drawn;
    if (!picture || !canvas.current) return;
    const window = { width: canvas.current.clientWidth || 180, height: canvas.current.clientHeight || 120 };
    new Painter(canvas.current).paint(picture, wholeBoard, window, palette);
  }, [kind, board, isHidden, palette, drawn]);
  const standIn =
    board && kind.Cover ? <kind.Cover board={board} /> : <kind.icon size={40} strokeWidth={1.25} />;
  return (
    <span class="thumbnail" aria-hidden>
      {drawn || (board && kind.look) ? <canvas ref={canvas} /> : standIn}
    </span>
  );
}
