import { effect, signal, untracked } from "@preact/signals";
import type { Example } from "../../ui/kind.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { perLab } from "../../ui/state/per-lab.ts";

/** Where a visitor is on the first screen: before the first stroke, or after it. Nothing, once they have gone on. */
export const arrivalOf = perLab(() => signal<"inviting" | "drawing" | undefined>());

// A wall on any one cell of their paths leaves another way, as the invitation promises.
const phoneMazes = {
  upright: { width: 21, height: 25, seed: 134, braid: 0.5 },
  sideways: { width: 29, height: 15, seed: 90, braid: 0.5 },
};

/** The first example, in a shape that fills a window with cells that a finger can draw on. */
export function fitted(example: Example, width: number, height: number): Example {
  const maze = height > width ? phoneMazes.upright : height <= 480 && phoneMazes.sideways;
  return maze && typeof example.source !== "string"
    ? { ...example, source: { ...example.source, ...maze } }
    : example;
}

/** Shows the first screen, and plays its search once. Whether it was shown, as `lab.open` tells. */
export async function arrive(lab: Lab): Promise<boolean> {
  const { timeline } = lab;
  const arrival = arrivalOf(lab);
  arrival.value = "inviting";
  const example = fitted(lab.setup.kinds.maze.examples[0], innerWidth, innerHeight);
  const isShown = await lab.openExample({ ...example, mode: "" });
  if (!isShown) return ((arrival.value = undefined), false);

  const [shown, board, mode] = [lab.shown.peek(), lab.board.peek(), lab.mode.peek()];
  let shouldPlay = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  effect(function () {
    const hasGoneOn =
      lab.shown.value !== shown || lab.mode.value !== mode || timeline.keptPosition.value !== null;
    if (hasGoneOn) arrival.value = undefined;
    else if (arrival.value && lab.board.value !== board) arrival.value = "drawing";
    const [stage, hasSteps] = [arrival.value, timeline.length.value > 0];
    untracked(() => {
      if (stage !== "inviting" && timeline.demonstrating.value) timeline.seek(Infinity);
      if (stage === "inviting" && hasSteps && shouldPlay) timeline.demonstrate();
    });
    shouldPlay &&= !hasSteps;
    if (!stage) this.dispose();
  });
  return true;
}
