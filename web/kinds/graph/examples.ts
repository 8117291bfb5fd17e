import type { Example } from "../../ui/kind.ts";

export const examples: Example[] = [
  {
    title: "A map of roads",
    blurb: "h is the straight line to the goal, which no road can beat.",
    source: { generator: "roads", width: 5, height: 3, seed: 1 },
  },
];
