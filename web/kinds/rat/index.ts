import { Rat } from "lucide-preact";
import type { Kind } from "../../ui/kind.ts";
import { counted, formatNumber } from "../../ui/wording.ts";

export const rat: Kind = {
  name: "rat",
  label: "Rat",
  icon: Rat,
  examples: [{ title: "Rat", blurb: "", source: { generator: "rat", width: 31, height: 21 } }],
  say({ found, exact, score = 0, moves = 0, limit }) {
    const run = `${exact ? "Best score" : "A good score is"} ${formatNumber(score)} in ${counted(moves, "move")}`;
    if (found) return `${run}.`;
    return `${run}, without exiting${limit ? ` (the limit is ${counted(limit, "action")})` : ""}.`;
  },
};
