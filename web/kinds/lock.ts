import type { Kind } from "../ui/kind.ts";
import { counted } from "../ui/wording.ts";

export const lock: Kind = {
  name: "lock",
  say: ({ steps, obstacle }) =>
    steps === null
      ? `No way to open it (-1): ${obstacle ?? "dead ends cut the target off"}.`
      : `Opens in ${counted(steps, "turn")}.`,
};
