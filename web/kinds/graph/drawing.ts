import type { GraphBoard } from "../../engine/boards.ts";
import type { SolveOptions } from "../../engine/options.ts";
import type { Drawing } from "../../ui/kind.ts";
import type { RunJob } from "../../ui/pane.ts";
import { layoutOf } from "./layout.ts";
import { endMarks, faultMarks, legendOf, searchMarks } from "./marks.ts";
import { graphPicture } from "./picture.ts";

export async function drawingOf(
  board: GraphBoard,
  options: SolveOptions,
  run: RunJob,
): Promise<Drawing | undefined> {
  const layout = layoutOf(board);
  if (!layout) return undefined;
  const ends = endMarks(board, options);
  const canJudge = board.h.length > 0 && ends.goals!.length > 0;
  const faults = faultMarks(canJudge ? await run("estimates", { board, options }) : undefined);
  return {
    pictureOf: (search) =>
      graphPicture(board, layout, {
        ...ends,
        ...(search && { ...faults, ...searchMarks(search.traced, search.step) }),
      }),
    legend: (isSolved) => legendOf(isSolved ? faults : {}),
  };
}
