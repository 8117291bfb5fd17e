import { Rat } from "lucide-preact";
import type { RatBoard } from "../../engine/rat/types.ts";
import { lazyMode } from "../../ui/controls/lazy.tsx";
import type { Kind } from "../../ui/kind.ts";
import { counted, formatNumber } from "../../ui/wording.ts";
import { editor } from "./editor.ts";
import { examples } from "./examples.ts";
import { ratLook } from "./look.ts";

export const rat: Kind = {
  name: "rat",
  label: "Rat",
  icon: Rat,
  look: (board) => ratLook(board as RatBoard),
  editor,
  modes: [
    { name: "watch", label: "Watch", edits: true, ...lazyMode(() => import("./watch-mode.tsx")) },
    { name: "play", label: "Play", ...lazyMode(() => import("./play-mode.tsx")) },
  ],
  examples,
  say({ found, exact, score = 0, moves = 0, limit }) {
    const run = `${exact ? "Best score" : "A good score is"} ${formatNumber(score)} in ${counted(moves, "move")}`;
    if (found) return `${run}.`;
    return `${run}, without exiting${limit ? ` (the limit is ${counted(limit, "action")})` : ""}.`;
  },
};
