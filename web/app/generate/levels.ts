import { type Level, levelRecipe } from "../../engine/difficulty.ts";
import type { GenerateOptions } from "../../engine/generators.ts";
import { thinLines } from "../../ui/board/styled.ts";
import type { Lab } from "../../ui/state/lab.ts";
import { sentenceCase } from "../../ui/wording.ts";

/** Where to begin looking for a maze of a level. It stands upright in an upright window. */
export function recipeFor(level: Level, seed: number): GenerateOptions {
  return levelRecipe(level, seed, innerHeight > innerWidth);
}

export function titleOf(level: Level): string {
  return `${sentenceCase(level)} maze`;
}

/** The level holds under the plain rules, so only the style of the walls carries over. */
export function playLevel(lab: Lab, level: Level, recipe: GenerateOptions): void {
  const overlays = lab.overlays.peek().filter((name) => name === thinLines);
  void lab.openExample({
    title: titleOf(level),
    blurb: "",
    source: recipe,
    mode: "play",
    overlays,
  });
}
