import type { Point } from "../../engine/boards.ts";
import { preventFling } from "../fling.ts";
import { type Drag, isWithinTap } from "./gesture.ts";
import type { Surface } from "./surface.ts";

const rightButton = 2;
const middleButton = 1;
const penEraser = 5;

/** One pointer draws or pans, two pinch, and the wheel zooms. A guest leaves the plain wheel to its host. */
export function listenToPointers(canvas: HTMLCanvasElement, surface: Surface, guest: boolean): () => void {
  const listening = new AbortController();
  const down = new Map<number, Point>();
  let drag: Drag | undefined;
  let pressed: Point = [0, 0];

  const on = <Type extends keyof HTMLElementEventMap>(
    type: Type,
    hear: (event: HTMLElementEventMap[Type]) => void,
  ): void => canvas.addEventListener(type, hear, { signal: listening.signal, passive: false });
  const pixelOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const pinch = (from: Point, to: Point, other: Point): void => {
    const spread = ([x, y]: Point): number => Math.max(1, Math.hypot(x - other[0], y - other[1]));
    surface.zoom(spread(to) / spread(from), [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2]);
    surface.pan((to[0] - from[0]) / 2, (to[1] - from[1]) / 2);
  };

  on("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, (pressed = pixelOf(event)));
    drag?.cancel?.();
    drag = undefined;
    const at = surface.placeAt(pixelOf(event));
    if (down.size > 1 || event.button === middleButton || !surface.holds(at)) return;
    surface.pointAt(at);
    const secondary = event.button === rightButton || event.button === penEraser;
    drag = surface.gesture?.({
      at,
      scale: surface.placement.scale,
      secondary,
      finger: event.pointerType === "touch",
    });
  });
  on("touchstart", (event) => {
    if (!drag?.grabs) return;
    event.preventDefault();
    canvas.focus({ preventScroll: true });
  });
  on("touchmove", preventFling);
  on("pointermove", (event) => {
    const [from, to] = [down.get(event.pointerId), pixelOf(event)];
    if (down.size < 2) surface.pointAt(surface.placeAt(to));
    if (!from) return;
    down.set(event.pointerId, to);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) pinch(from, to, other);
    else if (!drag) surface.pan(to[0] - from[0], to[1] - from[1]);
    else
      drag.move(
        [...(event.getCoalescedEvents?.() ?? []), event].map((moved) => surface.placeAt(pixelOf(moved))),
      );
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    on(type, (event) => {
      down.delete(event.pointerId);
      // The browser cancels a touch that turns out to be a scroll.
      if (type === "pointercancel" && drag?.cancel) drag.cancel();
      else drag?.end?.();
      drag = undefined;
      // A finger asks about a cell by a tap, and not by ending a stroke on it.
      if (event.pointerType === "touch" && !isWithinTap(pressed, pixelOf(event), 1))
        surface.pointed.value = undefined;
    });
  }
  on("pointerleave", (event) => {
    if (event.pointerType !== "touch") surface.pointed.value = undefined;
  });
  on("contextmenu", (event) => surface.gesture && event.preventDefault());
  on("wheel", (event) => {
    if (guest && !event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad comes as a wheel with Control, in small steps.
    surface.zoom(
      Math.exp(-Math.max(-120, Math.min(120, pixels * (event.ctrlKey ? 4 : 1))) / 400),
      pixelOf(event),
    );
  });
  return () => listening.abort();
}
