import { Grid2x2 } from "lucide-preact";
import { createElement } from "preact";
import type { TilesBoard } from "../../engine/boards.ts";
import type { SolveOptions } from "../../engine/options.ts";
import { lazy } from "../../ui/controls/lazy.tsx";
import type { Kind } from "../../ui/kind.ts";
import { counted, formatNumber } from "../../ui/wording.ts";
import { examples } from "./examples.ts";

const views = () => import("./views.ts");
const Cover = lazy(async () => (await views()).TilesCover);

const smallRunners: SolveOptions[] = [
  { algorithm: "astar", heuristic: "misplaced" },
  { algorithm: "astar", heuristic: "manhattan" },
];

/** The budget is enough to tell heuristics apart, and small enough to record. */
const largeRunners: SolveOptions[] = [
  { algorithm: "idastar", heuristic: "manhattan", budget: 200_000 },
  { algorithm: "idastar", heuristic: "linear-conflict", budget: 200_000 },
];

export const tiles: Kind<TilesBoard> = {
  name: "tiles",
  label: "Tiles",
  icon: Grid2x2,
  unit: "slides",
  heuristics: ["misplaced", "manhattan", "linear-conflict", "pattern-database", "none"],
  showsOnePlace: true,
  runners: (board) => (board.tiles.length <= 9 ? smallRunners : largeRunners),
  player: {
    Controls: lazy(async () => (await views()).TilesPlayer),
    help: "Pick a tile in line with the blank to slide it.",
  },
  say: ({ steps, obstacle }) =>
    steps === null ? `It cannot be solved (-1): ${obstacle}.` : `Solved in ${counted(steps, "slide")}.`,
  figures: ({ steps }) => [
    steps === null ? { label: "No way", value: "−1" } : { label: "Slides", value: formatNumber(steps) },
  ],
  Cover: (props) => createElement(Cover, props),
  Figure: lazy(async () => (await views()).TilesFigure),
  Rules: lazy(async () => (await views()).TilesRules),
  Walk: lazy(async () => (await views()).TilesWalk),
  Step: lazy(async () => (await views()).TilesStep),
  drawing: async (board, options) => (await import("./drawing.ts")).drawingOf(board, options),
  examples,
};
