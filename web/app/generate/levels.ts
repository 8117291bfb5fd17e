import type { Level } from "../../engine/difficulty.ts";
import type { GenerateOptions } from "../../engine/generators.ts";
import { thinLines } from "../../ui/board/styled.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { sentenceCase } from "../../ui/wording.ts";

/** Sizes at which many seeds make a maze of the level. */
const sides: Record<Level, [long: number, short: number]> = {
  easy: [17, 13],
  medium: [29, 21],
  hard: [47, 33],
};

/** Where to begin looking for a maze of a level. It stands upright in an upright window. */
export function recipeFor(level: Level, seed: number, isUpright = innerHeight > innerWidth): GenerateOptions {
  const [width, height] = isUpright ? sides[level].toReversed() : sides[level];
  return { generator: "wilson", width, height, braid: 0.2, seed };
}

export function titleOf(level: Level): string {
  return `${sentenceCase(level)} maze`;
}

/** The level holds under the plain rules, so only the style of the walls carries over. */
export function playLevel(lab: Lab, level: Level, recipe: GenerateOptions): void {
  const overlays = lab.overlays.peek().filter((name) => name === thinLines);
  void lab.openExample({ title: titleOf(level), blurb: "", source: recipe, mode: "play", overlays });
}
