import { brushesOf } from "./editing/gesture.ts";
import type { Lab } from "./state/lab.ts";

const timelineKeys: Record<string, (lab: Lab) => void> = {
  " ": ({ timeline }) => timeline.toggle(),
  ",": ({ timeline }) => timeline.move(-1),
  ".": ({ timeline }) => timeline.move(1),
  "<": ({ timeline }) => timeline.move(-Math.ceil(timeline.length.peek() / 20)),
  ">": ({ timeline }) => timeline.move(Math.ceil(timeline.length.peek() / 20)),
  "[": ({ timeline }) => timeline.seek(0),
  "]": ({ timeline }) => timeline.seek(Infinity),
};

/** Whether an event began where keys and pasting mean text, or in a dialog. A dropdown gets the keys that nothing else uses. */
export function isTyping(event: Event): boolean {
  const target = event.composedPath()[0];
  return (
    target instanceof Element &&
    target.closest("input:not([type=range], [type=checkbox]), textarea, [contenteditable], dialog") !== null
  );
}

function actionFor(lab: Lab, event: KeyboardEvent): (() => void) | undefined {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    // A paste that opened covered can be undone too.
    const hasHistory = lab.editable.peek() || (!lab.locked.peek() && lab.mode.peek()?.unlisted);
    if (!hasHistory || (key !== "z" && key !== "y")) return undefined;
    return () => lab.travel(key === "y" || event.shiftKey ? "forth" : "back");
  }
  if (event.altKey) return undefined;
  if (
    key === " " &&
    (event.composedPath()[0] as Element).matches?.("button, summary, select, a, [type=checkbox]")
  )
    return undefined;
  if (key in timelineKeys && lab.timeline.length.peek() > 0) return () => timelineKeys[key](lab);
  const brushes = lab.editable.peek() && lab.kind.peek()?.editor ? brushesOf(lab) : undefined;
  const brush = brushes && (key === "h" ? "pan" : brushes.find((candidate) => candidate.key === key)?.name);
  return brush ? () => (lab.tools.brush.value = brush) : undefined;
}

export function handleShortcut(lab: Lab, event: KeyboardEvent): void {
  const action = event.defaultPrevented || isTyping(event) ? undefined : actionFor(lab, event);
  if (!action) return;
  event.preventDefault();
  action();
}
