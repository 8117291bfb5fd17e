import type { LadderBoard } from "../../engine/boards.ts";
import type { Example } from "../../ui/kind.ts";

function between(start: string, target: string, words?: string): Pick<Example, "source" | "cover"> {
  const list = words ? `, wordList = ${JSON.stringify(words.split(" "))}` : "";
  const cover: LadderBoard = { kind: "ladder", start, target };
  return { source: `beginWord = "${start}", endWord = "${target}"${list}`, cover };
}

export const examples: Example[] = [
  {
    title: "Head to tail",
    blurb: "Change one letter at a time, and make a word each time.",
    ...between("head", "tail"),
  },
  {
    title: "Flour into bread",
    blurb: "Few words lie near flour, and only one ladder is shortest.",
    ...between("flour", "bread"),
  },
  {
    title: "A list of its own",
    blurb: "Few enough words to follow the queue step by step.",
    ...between("sea", "sky", "tea set see sew pea pet say sly spa spy sty sat soy sot sky shy she"),
    options: { algorithm: "bfs" },
    step: 3,
  },
  {
    title: "Meet in the middle",
    blurb: "The layers grow so fast that two small searches beat one large one.",
    ...between("work", "play"),
    mode: "race",
    extras: { race: [{ algorithm: "bfs" }, { algorithm: "bidirectional" }] },
  },
  {
    title: "The long way round",
    blurb: "Longer words have fewer neighbours, and their ladders wander.",
    ...between("winter", "summer"),
    options: { algorithm: "astar" },
  },
  {
    title: "Кот и сыр",
    blurb: "Any alphabet will do: a cat finds the cheese, in Russian.",
    ...between("кот", "сыр", "кит ком кон код рот пот сом сон сок сор сын бор бот хор сыр"),
  },
];
