import type { Kind } from "../ui/kind.ts";
import { counted } from "../ui/wording.ts";

export const maze: Kind = {
  name: "maze",
  say: ({ cost, steps }) =>
    cost === null ? "No way through." : `Cost ${Number(cost.toFixed(3))} in ${counted(steps ?? 0, "step")}.`,
};
