import { lazyMode } from "../ui/controls/lazy.tsx";
import type { Kind, Mode } from "../ui/kind.ts";

const suits = ({ name }: Kind): boolean => name === "rat";

/** Modes that need an editor or an interpreter. The element is one script, and would have to carry those. */
export const pageModes: Mode[] = [
  { name: "bot", label: "Your bot", suits, ...lazyMode(() => import("./rat/bot-mode.tsx")) },
  { name: "tournament", label: "Tournament", suits, ...lazyMode(() => import("./rat/tournament-mode.tsx")) },
];
