import type { GenerateOptions } from "./generators.ts";

export const levels = ["easy", "medium", "hard"] as const;
export type Level = (typeof levels)[number];

/** How hard a person finds it to see the best way. */
export interface Difficulty {
  level: Level;
  /** The places on a best way with more than one way on. */
  choices: number;
  /** The places that always heading for the goal visits, beyond as many as a best way has. */
  misled: number;
}

const sides: Record<Level, [long: number, short: number]> = {
  easy: [17, 13],
  medium: [29, 21],
  hard: [47, 33],
};

/** A recipe that makes a maze of this level from many of its seeds. */
export function levelRecipe(level: Level, seed: number, isUpright: boolean): GenerateOptions {
  const [width, height] = isUpright ? sides[level].toReversed() : sides[level];
  return { generator: "wilson", width, height, braid: 0.2, seed };
}
