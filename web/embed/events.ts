import { effect, type ReadonlySignal } from "@preact/signals";
import { isGrid, pointOf } from "../engine/boards.ts";
import { labelAt } from "../engine/trace.ts";
import type { Lab } from "../ui/state/lab.ts";
import type { Exhibit } from "./exhibit.ts";
import type { Hover } from "./public.ts";

async function hoverAt(
  { board, client, hidesAnswer, search, timeline }: Lab,
  state: number | undefined,
): Promise<Hover> {
  if (state === undefined) return { place: null };
  const [shown, trace] = [board.peek()!, search.traced.peek()?.trace];
  const label = trace && !hidesAnswer.peek() ? labelAt(trace, state, timeline.step.peek()) : undefined;
  const place = isGrid(shown)
    ? pointOf(state, shown.width)
    : (await client.run("names", { board: shown, states: [state] }))[0];
  return { place, ...(label && { g: label.g, h: label.h, f: label.f }) };
}

function announceHovers(element: Element, lab: Lab): () => void {
  let last: number | undefined;
  return lab.pointed.subscribe(async (state) => {
    if (state === last) return;
    last = state;
    const detail = await hoverAt(lab, state);
    if (state === last)
      element.dispatchEvent(new CustomEvent("hover", { detail, bubbles: true, composed: true }));
  });
}

/** Turns changes in an element's state into its events, until the returned function is called. */
export function announceEvents(
  element: Element,
  exhibit: ReadonlySignal<Exhibit | undefined>,
  failure: ReadonlySignal<Error | undefined>,
): () => void {
  const announce = (type: string, detailOf: (shown?: Exhibit) => unknown): (() => void) =>
    effect(() => {
      const detail = detailOf(exhibit.value);
      // An `error` that bubbled would reach the host's `window.onerror`.
      const event = new CustomEvent(type, { detail, bubbles: type !== "error", composed: true });
      // Later, so that a listener may change the element in turn.
      if (detail) queueMicrotask(() => element.dispatchEvent(event));
    });
  const stops = [
    announce("result", (shown) => shown?.result.value),
    announce("solved", (shown) => shown?.lab.finish.value),
    announce("answer", (shown) => shown?.lab.answered.value),
    effect(() => exhibit.value && announceHovers(element, exhibit.value.lab)),
    announce("race", (shown) => shown?.runners.value.length && shown.runners.value),
    announce("error", (shown) => failure.value ?? shown?.error.value),
    announce("step", (shown) => {
      const timeline = shown?.lab.timeline;
      return timeline?.length.value && { step: timeline.step.value, steps: timeline.length.value };
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
