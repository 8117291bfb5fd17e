import { type GridBoard, type Point, pointOf } from "../../engine/boards.ts";
import type { Editor } from "./brush.ts";

/** A board's byte arrays besides its cells, such as thin walls or keys, each remade. 0 in them is nothing. */
function otherLayers(
  board: GridBoard,
  remake: (layer: Uint8Array) => Uint8Array,
): Record<string, Uint8Array> {
  const layers = Object.entries(board).filter(
    ([name, field]) => name !== "cells" && field instanceof Uint8Array,
  );
  return Object.fromEntries(layers.map(([name, layer]) => [name, remake(layer)]));
}

const costsOf = (board: GridBoard): number[] | undefined => (board.kind === "maze" ? board.costs : undefined);

export function cleared(board: GridBoard, { floor }: Editor): GridBoard {
  const cells = new Uint8Array(board.cells.length).fill(floor);
  const costs = costsOf(board) && { costs: Array<number>(cells.length).fill(0) };
  return { ...board, ...otherLayers(board, ({ length }) => new Uint8Array(length)), ...costs, cells };
}

/** Crops or extends a board at its right and bottom. Ends that fall outside move to the nearest cell. */
export function resized(
  board: GridBoard,
  width: number,
  height: number,
  { floor, bears }: Editor,
): GridBoard {
  const recut = (cells: Uint8Array, fill: number): Uint8Array => {
    const cut = new Uint8Array(width * height).fill(fill);
    for (let y = 0; y < Math.min(height, board.height); y++) {
      cut.set(cells.subarray(y * board.width, y * board.width + Math.min(width, board.width)), y * width);
    }
    return cut;
  };
  const cells = recut(board.cells, floor);
  const isInside = ([x, y]: Point): boolean => x < width && y < height;
  const taken = new Set([board.start, ...board.goals].filter((end) => end && isInside(end)).map(String));
  const movedIn = (end: Point): Point => {
    if (isInside(end)) return end;
    let state = Math.min(end[1], height - 1) * width + Math.min(end[0], width - 1);
    const pointAt = (): Point => [state % width, Math.floor(state / width)];
    if (taken.has(String(pointAt()))) state += state > 0 ? -1 : 1;
    taken.add(String(pointAt()));
    if (!bears(cells[state])) cells[state] = floor;
    return pointAt();
  };
  const start = board.start && movedIn(board.start);
  const goals = board.goals.some(isInside)
    ? board.goals.filter(isInside)
    : board.goals.slice(0, 1).map(movedIn);
  const otherMarks = Object.entries(board)
    .filter(([, field]) => Array.isArray(field?.[0]))
    .map(([name, marks]) => [
      name,
      marks.filter((mark: Point) => isInside(mark) && !taken.has(String(mark))),
    ]);
  const layers = otherLayers(board, (layer) => recut(layer, 0));
  const ownCosts = costsOf(board);
  const costs = ownCosts && {
    costs: Array.from(cells, (_, state) => {
      const [x, y] = pointOf(state, width);
      return x < board.width && y < board.height ? ownCosts[y * board.width + x] : 0;
    }),
  };
  return {
    ...board,
    ...Object.fromEntries(otherMarks),
    ...layers,
    ...costs,
    width,
    height,
    cells,
    start,
    goals,
  };
}
