import type { Board } from "../boards.ts";
import type { Difficulty, Level } from "../difficulty.ts";
import { MazelabError } from "../errors.ts";
import type { GenerateOptions } from "../generators.ts";
import type { JobContext } from "./job.ts";

const mostSeeds = 500;

/** The first puzzle of a level that a recipe makes, from its seed onwards. */
export async function graded(
  context: JobContext,
  { level, recipe: first }: { level: Level; recipe: GenerateOptions },
): Promise<{ recipe: GenerateOptions; board: Board; difficulty: Difficulty }> {
  for (let tried = 0; tried < mostSeeds; tried++) {
    const recipe = { ...first, seed: (first.seed ?? 1) + tried };
    const puzzle = await context.generate(recipe);
    const difficulty = puzzle.difficulty();
    if (difficulty.level === level) return { recipe, board: puzzle.board(), difficulty };
  }
  throw new MazelabError({
    code: "not-applicable",
    message: `none of ${mostSeeds} seeds makes this puzzle ${level}`,
  });
}
