import { Waypoints } from "lucide-preact";
import type { GraphBoard } from "../../engine/boards.ts";
import type { Kind } from "../../ui/kind.ts";
import { counted } from "../../ui/wording.ts";
import { examples } from "./examples.ts";

export const graph: Kind<GraphBoard> = {
  name: "graph",
  label: "Graph",
  icon: Waypoints,
  heuristics: ["given", "none"],
  say: ({ cost, steps }) =>
    steps === null
      ? "No way: no edges lead from the start to the goal."
      : `Cost ${cost}, in ${counted(steps, "edge")}.`,
  examples,
};
