import { type Level, levelRecipe } from "../../engine/difficulty.ts";
import { isGrid } from "../../engine/boards.ts";
import { MazelabError } from "../../engine/errors.ts";
import { withoutMethod } from "../../engine/options.ts";
import type { Scene } from "../../engine/scene.ts";
import { itemsOf } from "../../kinds/maze/items.ts";
import { endsOf } from "../../ui/editing/ends.ts";
import type { RunJob } from "../../ui/pane.ts";
import { sentenceCase } from "../../ui/wording.ts";
import type { Printable } from "./pdf.ts";

/** The maze of a scene, between the ends that it asks about. */
export function printableOf({
  board,
  options,
  title,
}: Pick<Scene, "board" | "options" | "title">): Printable {
  if (board.kind !== "maze" || !isGrid(board))
    throw new MazelabError({
      code: "not-applicable",
      message: `only mazes are printed, and this is a ${board.kind}`,
    });
  if (board.hazards?.some(Boolean))
    throw new MazelabError({
      code: "not-applicable",
      message: "a maze whose hazards move cannot be printed",
    });
  return {
    title,
    board: { ...board, ...endsOf(board, options), items: itemsOf(board, options) },
    options: withoutMethod(options),
  };
}

/** The first `count` mazes of a level, from a seed onwards. */
export async function mazesOfLevel(
  run: RunJob,
  { level, count, seed }: { level: Level; count: number; seed: number },
  isUpright: boolean,
): Promise<Printable[]> {
  const mazes: Printable[] = [];
  for (let next = seed; mazes.length < count;) {
    const { board, recipe } = await run("graded", {
      level,
      recipe: levelRecipe(level, next, isUpright),
    });
    mazes.push(printableOf({ board, options: {}, title: sentenceCase(level) }));
    next = recipe.seed! + 1;
  }
  return mazes;
}
