import type { Example } from "../../ui/kind.ts";

const written = (deadends: string, rest: string): string =>
  `deadends = ${JSON.stringify(deadends.match(/\d+/g) ?? [])}, ${rest}`;

const backDoor = written("6183 8183 7083 7283 7173 7193 7182 9000 0090", 'target = "7183"');

export const examples: Example[] = [
  {
    title: "The back door",
    blurb: "Dead ends guard seven of the eight ways into the target.",
    source: backDoor,
  },
  {
    title: "Two wheels",
    blurb: "With two wheels a lock is a maze whose edges wrap round.",
    source: written(
      "02 12 22 32 42 52 62 72 82 92 33 34 35 36 46 56 66 65 64 18 28 38 48 58 68 78 88 08",
      'target = "45", start = "41"',
    ),
    options: { algorithm: "astar" },
  },
  {
    title: "Three ways to open it",
    blurb: "One search floods the map, one meets itself halfway, and one goes nearly straight there.",
    source: backDoor,
    mode: "race",
    extras: { race: [{ algorithm: "bfs" }, { algorithm: "bidirectional" }, { algorithm: "astar" }] },
  },
  {
    title: "The farthest code",
    blurb: "No code is farther than 5555. The colours show every code's distance.",
    source: written("", 'target = "5555"'),
    overlays: ["distance"],
  },
  {
    title: "Six switches",
    blurb: "Two symbols on each wheel make a cube in six dimensions.",
    source: written(
      "000001 000010 000100 001000 010000 110000 101000 100100 100010 111110 111101 110111 101111",
      'target = "011110", symbols = 2',
    ),
  },
  {
    title: "Sealed",
    blurb: "Every turn into the target is a dead end, so the answer is −1. Erase one.",
    source: written("3636 5636 4536 4736 4626 4646 4635 4637", 'target = "4636"'),
  },
  {
    title: "A million codes",
    blurb: "Six wheels, searched from both ends.",
    source: written("", 'target = "271828"'),
    options: { algorithm: "bidirectional" },
  },
];
