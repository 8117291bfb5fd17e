import { pointOf, stateOf } from "../../engine/boards.ts";
import type { RatBoard } from "../../engine/rat/types.ts";
import { endMarks } from "../../render/marks.ts";
import { mazeGround } from "../../render/maze-ground.ts";
import { toPixel } from "../../render/pixels.ts";
import { cheeseLayer } from "../../render/rat-layers.ts";
import { describeEnds } from "../../ui/editing/ends.ts";
import type { Look } from "../../ui/kind.ts";

export const runOverlays = { whole: "Whole maze", heat: "Heat map", best: "Best run" };

export function ratLook(board: RatBoard): Look {
  const { width, height, cells, cheese } = board;
  return {
    width,
    height,
    ground: mazeGround(board),
    marks: [endMarks(board.start, board.goals), cheeseLayer(cheese)],
    legend: [],
    describe(state) {
      const point = pointOf(state, width);
      const hasCheese = cheese.some((piece) => stateOf(piece, width) === state);
      const end = describeEnds(board, point)?.replace("goal", "exit");
      return `(${point.join(", ")}) ${end ?? (hasCheese ? "cheese" : cells[state] ? "open" : "wall")}`;
    },
  };
}

/** The maze before the first move: all is fog but the start. */
export function foggedLook({ width, height, start }: RatBoard): Look {
  return {
    width,
    height,
    ground: { tint: ({ pixels, palette }) => void pixels.fill(toPixel(palette.fog)) },
    marks: [endMarks(start, [])],
    legend: [{ label: "not seen", colors: ["fog"] }],
    describe: (state) => `(${pointOf(state, width).join(", ")}) not seen`,
  };
}
