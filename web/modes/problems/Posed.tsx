import type { JSX } from "preact";
import { lazy } from "../../ui/controls/lazy.tsx";
import { useLab } from "../../ui/state/hooks.ts";

const ProblemCard = lazy(async () => (await import("./ProblemCard.tsx")).ProblemCard);

/** Heads a mode's panel where the board is a problem's input. */
export function Posed(): JSX.Element | null {
  return useLab().board.value?.problem ? <ProblemCard /> : null;
}
