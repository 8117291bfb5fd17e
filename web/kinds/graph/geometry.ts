import type { GraphBoard, Point } from "../../engine/boards.ts";

/** By its middle. A unit is about the height of a node. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Curve {
  points: Point[];
  label: Box;
}

export interface Geometry {
  nodes: Box[];
  edges: Curve[];
}

export const textSizes = { name: 0.46, number: 0.38 };

const textWidth = (text: string, size: number): number =>
  [...text].reduce((sum, sign) => sum + size * (/[\u2e80-\u{10ffff}MW@]/u.test(sign) ? 1.02 : 0.58), 0);

export const shortName = (name: string): string =>
  [...name].length > 16 ? `${[...name].slice(0, 15).join("")}…` : name;

export const estimateText = ({ h }: GraphBoard, node: number): string => (h.length > 0 ? `h ${h[node]}` : "");

export function boxOf(board: GraphBoard, node: number, [x, y]: Point): Box {
  const widest = Math.max(
    textWidth(shortName(board.nodes[node]), textSizes.name),
    textWidth(estimateText(board, node), textSizes.number),
  );
  const height = board.h.length > 0 ? 1.2 : 0.9;
  return { x, y, width: Math.max(height, widest + 0.45), height };
}

/** Where a node's g is written while a search runs. */
export const tagOf = ({ x, y, height }: Box): Box => ({
  x,
  y: y - height / 2 - 0.26,
  width: 1.5,
  height: 0.46,
});

export function overlap(one: Box, other: Box): number {
  const across = (one.width + other.width) / 2 - Math.abs(one.x - other.x);
  const down = (one.height + other.height) / 2 - Math.abs(one.y - other.y);
  return Math.max(0, across) * Math.max(0, down);
}

export const contains = (box: Box, [x, y]: Point, margin = 0): boolean =>
  Math.abs(x - box.x) < box.width / 2 + margin && Math.abs(y - box.y) < box.height / 2 + margin;

const samples = Array.from({ length: 49 }, (_, index) => index / 48);

/** Where the line from a point outside a box to one within crosses its border. */
function borderOf(box: Box, outside: Point, within: Point): Point {
  const between = samples.map((share): Point => [
    outside[0] + share * (within[0] - outside[0]),
    outside[1] + share * (within[1] - outside[1]),
  ]);
  return between.find((point) => contains(box, point)) ?? outside;
}

/** From one node to another, bowed to the side by `bend`, and cut off at both. */
function arcBetween(from: Box, to: Box, bend: number): Point[] {
  const length = Math.hypot(to.x - from.x, to.y - from.y) || 1;
  const [asideX, asideY] = [(from.y - to.y) / length, (to.x - from.x) / length];
  const points = samples.map((share): Point => {
    const aside = 4 * bend * share * (1 - share);
    return [
      from.x + share * (to.x - from.x) + aside * asideX,
      from.y + share * (to.y - from.y) + aside * asideY,
    ];
  });
  const visible = points.filter((point) => !contains(from, point) && !contains(to, point));
  if (visible.length < 2) return points;
  const [first, last] = [visible[0], visible.at(-1)!];
  return [
    borderOf(from, first, points[points.indexOf(first) - 1]),
    ...visible.slice(1, -1),
    borderOf(to, last, points[points.indexOf(last) + 1]),
  ];
}

function loopAt({ x, y, width, height }: Box, nth: number): Point[] {
  const radius = 0.42 + 0.3 * nth;
  const around = samples.map((share): Point => [
    x + width / 2 + radius * (0.6 - Math.cos(2 * Math.PI * share)),
    y + radius * Math.sin(2 * Math.PI * share),
  ]);
  return around.filter((point) => !contains({ x, y, width, height }, point, 0.04));
}

/** Edges between the same two nodes fan out. */
function curvesOf({ from, to }: GraphBoard, nodes: Box[]): Point[][] {
  const pairs = from.map((one, edge) => String([Math.min(one, to[edge]), Math.max(one, to[edge])]));
  return pairs.map((pair, edge) => {
    const nth = pairs.slice(0, edge).filter((other) => other === pair).length;
    if (from[edge] === to[edge]) return loopAt(nodes[from[edge]], nth);
    const bend = 0.8 * (nth - (pairs.filter((other) => other === pair).length - 1) / 2);
    return arcBetween(nodes[from[edge]], nodes[to[edge]], from[edge] < to[edge] ? bend : -bend);
  });
}

const labelShares = [0.5, 0.42, 0.58, 0.33, 0.67, 0.25, 0.75, 0.16, 0.84];

/** Each cost goes on its edge, as near the middle as the nodes and the other costs allow. */
export function geometryOf(board: GraphBoard, positions: Point[]): Geometry {
  const nodes = positions.map((position, node) => boxOf(board, node, position));
  const taken = [...nodes, ...nodes.map(tagOf)];
  const curves = curvesOf(board, nodes);
  const edges = curves.map((points, edge): Curve => {
    const size = { width: textWidth(String(board.costs[edge]), textSizes.number) + 0.24, height: 0.5 };
    const crowding = (box: Box): number =>
      10 * taken.reduce((sum, other) => sum + overlap(box, other), 0) +
      curves.filter((other) => other !== points && other.some((point) => contains(box, point))).length / 10;
    const ranked = labelShares.map((share) => {
      const [x, y] = points[Math.round(share * (points.length - 1))];
      return { x, y, ...size };
    });
    const crowdings = ranked.map(crowding);
    const label = ranked[crowdings.indexOf(Math.min(...crowdings))];
    taken.push(label);
    return { points, label };
  });
  return { nodes, edges };
}

/** How many pairs of names and costs sit on each other. */
export function collisionsIn({ nodes, edges }: Geometry): number {
  const boxes = [...nodes, ...edges.map(({ label }) => label)];
  return boxes.flatMap((box, index) => boxes.slice(0, index).filter((other) => overlap(box, other) > 0))
    .length;
}
