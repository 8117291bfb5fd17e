import { lazy } from "../../ui/controls/lazy.tsx";
import type { Mode } from "../../ui/kind.ts";

/** A contest's input as it arrives: the puzzle, and the choice between seeing its answer and checking one's own. */
export const coveredMode: Mode = {
  name: "covered",
  label: "Covered",
  Stage: lazy(async () => (await import("../check/CheckStage.tsx")).CheckStage),
  Panel: lazy(async () => (await import("./CoveredPanel.tsx")).CoveredPanel),
  hidesAnswer: true,
  unlisted: true,
};
