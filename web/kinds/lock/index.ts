import { Ban, LockKeyhole } from "lucide-preact";
import type { LockBoard } from "../../engine/boards.ts";
import { lazy } from "../../ui/controls/lazy.tsx";
import { goalBrush, startBrush } from "../../ui/editing/end-brushes.ts";
import { asAsked } from "../../ui/editing/named-ends.ts";
import { eraseBrush, wallBrush } from "../../ui/editing/wall-brushes.ts";
import type { Kind } from "../../ui/kind.ts";
import { counted, formatNumber } from "../../ui/wording.ts";
import { examples } from "./examples.ts";
import { look } from "./look.ts";
import { fromGrid, toGrid } from "./map.ts";
import { player } from "./player.tsx";

const bears = (cell: number): boolean => cell !== 0;
const views = () => import("./views.ts");

export const lock: Kind<LockBoard> = {
  name: "lock",
  label: "Lock",
  icon: LockKeyhole,
  unit: "turns",
  player,
  say: ({ steps, obstacle }) =>
    steps === null
      ? `No way to open it (-1): ${obstacle ?? "dead ends cut the target off"}.`
      : `Opens in ${counted(steps, "turn")}.`,
  figures: ({ steps }) => [
    steps === null ? { label: "No way", value: "−1" } : { label: "Turns", value: formatNumber(steps) },
  ],
  look,
  isContestInput: () => true,
  editor: {
    brushes: [
      { ...wallBrush, label: "Dead end", icon: Ban },
      eraseBrush,
      startBrush(bears),
      { ...goalBrush(bears), label: "Target" },
    ],
    floor: 1,
    bears,
    canvas: { of: (board, options) => toGrid(asAsked(board, options)), read: fromGrid },
  },
  Figure: lazy(async () => (await views()).LockFigure),
  Rules: lazy(async () => (await views()).LockRules),
  Details: lazy(async () => (await views()).DistanceChart),
  examples,
};
