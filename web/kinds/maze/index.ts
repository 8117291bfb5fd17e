import { Grid3x3 } from "lucide-preact";
import type { MazeBoard } from "../../engine/boards.ts";
import { goalBrush, startBrush } from "../../ui/editing/end-brushes.ts";
import type { Kind } from "../../ui/kind.ts";
import { onDemand } from "../../ui/state/on-demand.ts";
import { counted } from "../../ui/wording.ts";
import { examples } from "./examples.ts";
import { groundBrushes } from "./ground-brushes.ts";
import { isKey, itemsOf, stop } from "./items.ts";
import { look } from "./look.ts";
import { MazeRules } from "./MazeRules.tsx";

const bears = (cell: number): boolean => cell !== 0;

export const maze: Kind<MazeBoard> = {
  name: "maze",
  label: "Maze",
  icon: Grid3x3,
  say: ({ cost, steps }) =>
    cost === null ? "No way through." : `Cost ${Number(cost.toFixed(3))} in ${counted(steps ?? 0, "step")}.`,
  look,
  editor: {
    brushes: [...groundBrushes, startBrush(bears), goalBrush(bears)],
    rareBrushes: onDemand(async () => (await import("./item-brushes.ts")).itemBrushes),
    floor: 1,
    bears,
    needsNoGoal: (board, options) =>
      itemsOf(board, options)?.some((item) => item === stop || isKey(item)) ?? false,
  },
  Rules: MazeRules,
  examples,
};
