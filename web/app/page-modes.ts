import { lazyMode } from "../ui/controls/lazy.tsx";
import type { Kind, Mode } from "../ui/kind.ts";
import type { LabSetup } from "../ui/state/lab.ts";

const suits = ({ name }: Kind): boolean => name === "rat";

/** Modes that need an editor, an interpreter or a module of their own. The element is one script, and would have to carry those. */
export const pageModes: Mode[] = [
  { name: "bot", label: "Your bot", suits, ...lazyMode(() => import("./rat/bot-mode.tsx")) },
  { name: "tournament", label: "Tournament", suits, ...lazyMode(() => import("./rat/tournament-mode.tsx")) },
  {
    name: "units",
    label: "Units",
    suits: ({ name }) => name === "maze",
    edits: true,
    ...lazyMode(() => import("./units/units-mode.tsx")),
  },
];

const loadProgramCheck = () => import("./program/index.ts");

export const programCheck: LabSetup["programCheck"] = {
  ...lazyMode(loadProgramCheck),
  open: async (lab, given) => (await loadProgramCheck()).openProgram(lab, given),
};
