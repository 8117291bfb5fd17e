import type { Example } from "../../ui/kind.ts";

const pantry = `#############
#S..#.....#C#
#.#.#.###.#.#
#.#...#C..#.#
#.#####.###.#
#...C...#...#
###.#.###.#.#
#E..#.....#.#
#############`;

const shortcut = `#######################
#S.E..#.......#.......#
###.#.#.#####.#.#####.#
#...#.#.#...#.#.#...#.#
#.###.#.#.#.#.#.#.#.#.#
#...#...#.#.#...#.#...#
###.#####.#.#####.#####
#...C.C.#.#.......#...#
#.#####.#.#########.#.#
#.#...#C#...........#.#
#.#.#.#.#############.#
#...#.#.C.............#
#######################`;

const warehouse = `#####################
#...................#
#.###.###.###.###.#.#
#.#C..#.#.#C#.#...#.#
#.###.#.#.#.#.#.###.#
#.........S.........#
#.###.#.###.#.###.#.#
#...#.#..C#.#.#C..#.#
#.###.#####.#.#####.#
#..................E#
#####################`;

export const examples: Example[] = [
  {
    title: "Rat and cheese",
    blurb: "The rat sees one cell each way. Press play, and watch the fog lift.",
    source: { generator: "rat", width: 31, height: 21, seed: 16 },
    step: 190,
  },
  {
    title: "The pantry",
    blurb: "Your turn: three pieces and an exit, somewhere in the fog.",
    source: pantry,
    options: { rules: { limit: "none" } },
    mode: "play",
  },
  {
    title: "The missed shortcut",
    blurb: "Ransack stops exploring once it has found everything, and pays on every trip.",
    source: shortcut,
    options: { rules: { limit: "none" } },
    overlays: ["best", "heat"],
    extras: { watch: { bot: "ransack" } },
  },
  {
    title: "The warehouse",
    blurb: "Aisles, loops and blind corners. Try each bot, and each of its switches.",
    source: warehouse,
    overlays: ["whole"],
    step: 40,
  },
  {
    title: "Eat it, or carry it?",
    blurb: "When a move costs 15, far cheese is better eaten where it lies.",
    source: { generator: "rat", width: 35, height: 15, seed: 2 },
    options: { rules: { moveCost: 14 } },
    overlays: ["whole"],
    extras: { watch: { bot: "best" } },
  },
  {
    title: "The long night",
    blurb: "Ten pieces in a large maze. The heat map shows where the steps went.",
    source: { generator: "rat", width: 61, height: 41, seed: 2 },
    overlays: ["heat"],
  },
];
