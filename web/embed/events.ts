import { effect, type ReadonlySignal } from "@preact/signals";
import type { Exhibit } from "./exhibit.ts";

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
    announce("race", (shown) => shown?.runners.value.length && shown.runners.value),
    announce("error", (shown) => failure.value ?? shown?.error.value),
    announce("step", (shown) => {
      const timeline = shown?.lab.timeline;
      return timeline?.length.value && { step: timeline.step.value, steps: timeline.length.value };
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
