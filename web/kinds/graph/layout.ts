import type { GraphBoard, Point } from "../../engine/boards.ts";
import { positionsOf } from "./arrange.ts";
import { type Geometry, geometryOf } from "./geometry.ts";

export const mostDrawn = { nodes: 150, edges: 400 };

/** The part of the plane that is shown. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Layout extends Geometry {
  frame: Frame;
}

function frameOf({ nodes, edges }: Geometry): Frame {
  const corners = nodes.flatMap(({ x, y, width, height }): Point[] => [
    [x - width / 2, y - height / 2],
    [x + width / 2, y + height / 2],
  ]);
  const points = [...corners, ...edges.flatMap((edge) => edge.points)];
  const span = (axis: 0 | 1, least: number): [number, number] => {
    const along = points.length > 0 ? points.map((point) => point[axis]) : [0];
    const [low, high] = [along.reduce((a, b) => Math.min(a, b)), along.reduce((a, b) => Math.max(a, b))];
    const length = Math.max(least, Math.ceil(high - low + 1.6));
    return [(low + high - length) / 2, length];
  };
  const [[left, width], [top, height]] = [span(0, 12), span(1, 7)];
  return { left, top, width, height };
}

const layouts = new WeakMap<GraphBoard, Layout>();

/** Nothing where the graph is too large to draw. */
export function layoutOf(board: GraphBoard): Layout | undefined {
  if (board.nodes.length > mostDrawn.nodes || board.from.length > mostDrawn.edges) return undefined;
  if (!layouts.has(board)) {
    const geometry = geometryOf(board, positionsOf(board));
    layouts.set(board, { ...geometry, frame: frameOf(geometry) });
  }
  return layouts.get(board);
}
