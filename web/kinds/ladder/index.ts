import { WholeWord } from "lucide-preact";
import type { Kind } from "../../ui/kind.ts";
import { counted } from "../../ui/wording.ts";
import { player } from "./player.tsx";

export const ladder: Kind = {
  name: "ladder",
  label: "Ladder",
  icon: WholeWord,
  unit: "changes",
  player,
  checkChoice: {
    label: "The number counts",
    choices: [
      { name: "Changes", options: {} },
      { name: "Words, as on LeetCode", options: { count: "words" } },
    ],
  },
  examples: [{ title: "Ladder", blurb: "", source: 'beginWord = "head", endWord = "tail"' }],
  say: ({ steps, obstacle, ladders = 0 }) =>
    steps === null
      ? `No ladder (0 words): ${obstacle ?? "no chain of words joins the two"}.`
      : `${counted(steps, "change")}, ${counted(steps + 1, "word")}. ${counted(ladders, "shortest ladder")}.`,
};
