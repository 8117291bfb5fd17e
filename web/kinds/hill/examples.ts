import type { Example } from "../../ui/kind.ts";

const spiral = `Saabbccddee
abacxwvutef
abacyzzztfg
aacaxzEzsgh
bacawxyzrhi
abaaonopqij
aacanmllkkj`;

export const examples: Example[] = [
  {
    title: "The long way up",
    blurb: "A step climbs one height at most, so the path winds round the peak.",
    source: { generator: "hill", width: 84, height: 52, seed: 3 },
  },
  {
    title: "A small summit",
    blurb: "Few enough cells to follow by hand.",
    source: spiral,
    options: { algorithm: "bfs" },
  },
  {
    title: "Three ways to part 2",
    blurb: "The same answer for very different work.",
    source: { generator: "hill", width: 64, height: 40, seed: 8 },
    options: { part: 2 },
    mode: "race",
    extras: {
      race: ["each-start", "promising-starts", "reverse"].map((strategy) => ({ algorithm: "bfs", strategy })),
    },
  },
];
