import { useSignal } from "@preact/signals";
import { Maximize, Minus, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Point, pointOf } from "../../engine/boards.ts";
import { Painter } from "../../render/canvas.ts";
import type { Picture } from "../../render/picture.ts";
import { covering, place, showing, type Size, wholeBoard } from "../../render/view.ts";
import { IconButton } from "../controls/IconButton.tsx";
import { useLab } from "../state/hooks.ts";
import type { Locate } from "./annotation.ts";
import { Annotations } from "./Annotations.tsx";
import { Cursor } from "./cursor.ts";
import type { Gesture } from "./gesture.ts";
import { listenToPointers } from "./pointers.ts";
import { Surface } from "./surface.ts";

export interface BoardViewProps {
  picture: Picture;
  /** The board's accessible name. */
  label?: string;
  gesture?: Gesture;
  /** Takes the keys in place of the cell cursor, and says whether it used one. */
  onKey?(event: KeyboardEvent): boolean;
  /** What a screen reader hears of the cell under the cursor. */
  describe?(state: number): string;
  /** Shown while cells are smaller than this many pixels. */
  zoomHint?: { below: number; text: string };
  /** A cell to keep in sight. Where cells are small, the view zooms to `leastScale` pixels until it is let go. */
  follow?: Point;
  leastScale?: number;
}

const zoomStep = 1.6;

// An element of its own, so that pointing at a cell does not repaint the board.
function PointedCell({ board, window }: { board: Size; window: Size }): JSX.Element | null {
  const lab = useLab();
  const state = lab.pointed.value;
  if (state === undefined || state >= board.width * board.height) return null;
  const { left, top, scale } = place(lab.view.value, board, window, devicePixelRatio);
  const side = Math.max(scale, 6);
  const corner = (cell: number): number => (cell + 0.5) * scale - side / 2;
  const translate = `${left + corner(state % board.width)}px ${top + corner(Math.floor(state / board.width))}px`;
  return <div class="pointed-cell" style={{ translate, width: `${side}px`, height: `${side}px` }} />;
}

/** A picture on a canvas, with zoom, pan, a pointer and a cell cursor. All of a lab's boards share one view. */
export function BoardView({
  picture,
  label = "Board",
  gesture,
  onKey,
  describe,
  zoomHint,
  follow,
  leastScale = 0,
}: BoardViewProps): JSX.Element {
  const lab = useLab();
  const canvas = useRef<HTMLCanvasElement>(null);
  const painter = useRef<Painter | undefined>(undefined);
  const size = useSignal<Size>({ width: 0, height: 0 });
  const surface = useMemo(() => new Surface(lab.view, lab.pointed), [lab]);
  const cursor = useMemo(() => new Cursor(surface), [surface]);
  const [view, window, palette] = [lab.view.value, size.value, lab.palette.value];
  Object.assign(surface, { board: picture, window, gesture });

  useLayoutEffect(() => {
    const element = canvas.current!;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const largestCell = Number(getComputedStyle(element).getPropertyValue("--largest-cell")) || undefined;
      size.value = { width: contentRect.width, height: contentRect.height, largestCell };
    });
    observer.observe(element);
    const stopListening = listenToPointers(element, surface, lab.setup.guest ?? false);
    return () => (observer.disconnect(), stopListening());
  }, [surface]);
  useLayoutEffect(() => {
    if (window.width > 0)
      (painter.current ??= new Painter(canvas.current!)).paint(picture, view, window, palette);
  }, [picture, view, window, palette]);

  const wasFollowing = useRef(false);
  useLayoutEffect(() => {
    if (window.width === 0) return;
    const begins = !wasFollowing.current;
    if (!follow && wasFollowing.current) lab.view.value = wholeBoard;
    wasFollowing.current = follow !== undefined;
    if (!follow) return;
    const { scale } = surface.placement;
    const [x, y] = [(follow[0] + 0.5) / picture.width, (follow[1] + 0.5) / picture.height];
    const closer = covering({ x, y, zoom: (view.zoom * leastScale) / scale }, picture, window);
    lab.view.value = begins && scale < leastScale / 2 ? closer : showing(view, picture, window, ...follow);
  }, [follow, window]);

  const zoomKeys: Record<string, () => void> = {
    "+": () => surface.zoom(zoomStep),
    "=": () => surface.zoom(zoomStep),
    "-": () => surface.zoom(1 / zoomStep),
    "0": () => (lab.view.value = wholeBoard),
  };
  const moveCursor = (event: KeyboardEvent): boolean => {
    if (!cursor.press(event)) return false;
    lab.announcement.value = (describe ?? lab.look.peek()?.describe)?.(lab.pointed.peek()!) ?? "";
    return true;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const zoom = event.ctrlKey || event.metaKey ? undefined : zoomKeys[event.key];
    if (!(onKey ?? moveCursor)(event)) {
      if (!zoom) return;
      zoom();
    }
    event.preventDefault();
  };
  const locate: Locate = (state) => {
    const { left, top, scale } = place(view, picture, window, devicePixelRatio);
    const [x, y] = pointOf(state, picture.width);
    return { x: left + (x + 0.5) * scale, y: top + (y + 0.5) * scale, radius: scale / 2 };
  };
  const takesTouch = gesture !== undefined || !lab.setup.guest || view.zoom > 1;
  return (
    <div class="board">
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        data-gutter={picture.gutter}
        aria-roledescription="board"
        aria-label={`${label}, ${picture.width} by ${picture.height}`}
        style={{
          touchAction: takesTouch ? "none" : "pan-x pan-y",
          cursor: gesture ? "crosshair" : view.zoom > 1 ? "grab" : "default",
        }}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => key === "Shift" && cursor.release()}
        onFocus={({ currentTarget }) => !onKey && currentTarget.matches(":focus-visible") && cursor.show()}
        onBlur={() => cursor.release()}
      />
      <PointedCell board={picture} window={window} />
      <Annotations locate={locate} />
      {zoomHint && place(view, picture, window, devicePixelRatio).scale < zoomHint.below && (
        <p class="zoom-hint">{zoomHint.text}</p>
      )}
      <div class="zoom-buttons">
        <IconButton label="Zoom in" icon={Plus} onClick={zoomKeys["+"]} />
        <IconButton label="Zoom out" icon={Minus} disabled={view.zoom === 1} onClick={zoomKeys["-"]} />
        <IconButton label="Fit" icon={Maximize} disabled={view.zoom === 1} onClick={zoomKeys["0"]} />
      </div>
    </div>
  );
}
