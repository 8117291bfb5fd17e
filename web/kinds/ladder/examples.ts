import type { Example } from "../../ui/kind.ts";

function written(first: string, last: string, words?: string): string {
  const list = words ? `, wordList = ${JSON.stringify(words.split(" "))}` : "";
  return `beginWord = "${first}", endWord = "${last}"${list}`;
}

export const examples: Example[] = [
  {
    title: "Head to tail",
    blurb: "Change one letter at a time, and make a word each time.",
    source: written("head", "tail"),
  },
  {
    title: "Flour into bread",
    blurb: "Few words lie near flour, and only one ladder is shortest.",
    source: written("flour", "bread"),
  },
  {
    title: "A list of its own",
    blurb: "Few enough words to follow the queue step by step.",
    source: written("sea", "sky", "tea set see sew pea pet say sly spa spy sty sat soy sot sky shy she"),
    options: { algorithm: "bfs" },
    step: 3,
  },
  {
    title: "Meet in the middle",
    blurb: "The layers grow so fast that two small searches beat one large one.",
    source: written("work", "play"),
    mode: "race",
    extras: { race: [{ algorithm: "bfs" }, { algorithm: "bidirectional" }] },
  },
  {
    title: "The long way round",
    blurb: "Longer words have fewer neighbours, and their ladders wander.",
    source: written("winter", "summer"),
    options: { algorithm: "astar" },
  },
  {
    title: "Кот и сыр",
    blurb: "Any alphabet will do: a cat finds the cheese, in Russian.",
    source: written("кот", "сыр", "кит ком кон код рот пот сом сон сок сор сын бор бот хор сыр"),
  },
];
