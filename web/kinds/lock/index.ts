import { LockKeyhole } from "lucide-preact";
import type { Kind } from "../../ui/kind.ts";
import { counted } from "../../ui/wording.ts";
import { player } from "./player.tsx";

export const lock: Kind = {
  name: "lock",
  label: "Lock",
  icon: LockKeyhole,
  unit: "turns",
  player,
  examples: [{ title: "Lock", blurb: "", source: 'deadends = ["0010","0100"], target = "0110"' }],
  say: ({ steps, obstacle }) =>
    steps === null
      ? `No way to open it (-1): ${obstacle ?? "dead ends cut the target off"}.`
      : `Opens in ${counted(steps, "turn")}.`,
};
