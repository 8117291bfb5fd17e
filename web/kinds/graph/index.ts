import { Waypoints } from "lucide-preact";
import type { GraphBoard } from "../../engine/boards.ts";
import { lazy } from "../../ui/controls/lazy.tsx";
import type { Kind } from "../../ui/kind.ts";
import { counted } from "../../ui/wording.ts";
import { examples } from "./examples.ts";

const views = () => import("./views.ts");

export const graph: Kind<GraphBoard> = {
  name: "graph",
  label: "Graph",
  icon: Waypoints,
  heuristics: ["given", "none"],
  say: ({ cost, steps }) =>
    steps === null
      ? "No way: no edges lead from the start to the goal."
      : `Cost ${cost}, in ${counted(steps, "edge")}.`,
  drawing: async (...asked) => (await import("./drawing.ts")).drawingOf(...asked),
  Figure: lazy(async () => (await views()).GraphFigure),
  Walk: lazy(async () => (await views()).GraphWalk),
  Strategy: lazy(async () => (await views()).GraphMethod),
  Details: lazy(async () => (await views()).EstimateReport),
  player: {
    Controls: lazy(async () => (await views()).GraphControls),
    help: "Pick a node that an edge leads to.",
  },
  examples,
};
