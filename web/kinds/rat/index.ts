import { Rat } from "lucide-preact";
import type { RatBoard } from "../../engine/rat/types.ts";
import { lazyMode } from "../../ui/controls/lazy.tsx";
import type { Kind } from "../../ui/kind.ts";
import { counted, formatNumber } from "../../ui/wording.ts";
import { editor } from "./editor.ts";
import { examples } from "./examples.ts";
import { foggedLook, ratLook, runOverlays } from "./look.ts";
import { ratChallenge, withoutAttempt } from "./played.ts";

export const rat: Kind<RatBoard> = {
  name: "rat",
  label: "Rat",
  icon: Rat,
  look: ratLook,
  hiddenLook: foggedLook,
  editor,
  adopts: "maze",
  modes: [
    { name: "watch", label: "Watch", edits: true, ...lazyMode(() => import("./watch-mode.tsx")) },
    {
      name: "play",
      label: "Play",
      hidesAnswer: true,
      withoutAttempt,
      ...lazyMode(() => import("./play-mode.tsx")),
    },
  ],
  overlays: runOverlays,
  panes: async (scene, run) => (await import("./panes.ts")).ratPanes(scene, run),
  challenge: ratChallenge,
  examples,
  say({ found, exact, score, moves, limit }) {
    const run = `${exact ? "Best score" : "A good score is"} ${formatNumber(score)} in ${counted(moves, "move")}`;
    if (found) return `${run}.`;
    return `${run}, without exiting${limit ? ` (the limit is ${counted(limit, "action")})` : ""}.`;
  },
};
