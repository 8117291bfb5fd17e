import { WholeWord } from "lucide-preact";
import type { LadderBoard } from "../../engine/boards.ts";
import { lazy } from "../../ui/controls/lazy.tsx";
import type { Kind } from "../../ui/kind.ts";
import { counted, formatNumber } from "../../ui/wording.ts";
import { Cover } from "./Cover.tsx";
import { examples } from "./examples.ts";
import { player } from "./player.tsx";
import { politely } from "./rude-words.ts";

const views = () => import("./views.ts");

export const ladder: Kind<LadderBoard> = {
  name: "ladder",
  label: "Ladder",
  icon: WholeWord,
  unit: "changes",
  player,
  checkChoice: {
    label: "The number counts",
    choices: [
      { name: "Automatic", options: {} },
      { name: "Changes", options: { count: "changes" } },
      { name: "Words (LeetCode)", options: { count: "words" } },
    ],
  },
  say: ({ steps, obstacle, ladders }) =>
    steps === null
      ? `No ladder (0 words): ${obstacle ?? "no chain of words joins the two"}.`
      : `${counted(steps, "change")}, ${counted(steps + 1, "word")}. ${counted(ladders, "shortest ladder")}.`,
  figures: ({ steps }) => [
    { label: "Changes", value: steps === null ? "None" : formatNumber(steps) },
    { label: "Words (LeetCode)", value: formatNumber(steps === null ? 0 : steps + 1) },
  ],
  isContestInput: ({ words }) => words !== undefined,
  needsWords: ({ words }) => !words,
  nameToShow: politely,
  Cover,
  Figure: lazy(async () => (await views()).LadderFigure),
  Rules: lazy(async () => (await views()).LadderRules),
  examples,
};
