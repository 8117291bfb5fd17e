import type { GraphBoard, Point } from "../../engine/boards.ts";
import type { Color, Paint, Pen, Picture } from "../../render/picture.ts";
import { toPixel } from "../../render/pixels.ts";
import { type Box, estimateText, shortName, tagOf, textSizes } from "./geometry.ts";
import type { Layout } from "./layout.ts";

/** What is shown on a graph besides the graph. Nodes and edges go by their indexes. */
export interface Marks {
  start?: number;
  goals?: number[];
  fillOf?(node: number): Color | undefined;
  /** Written above a node. */
  tagOf?(node: number): string | undefined;
  /** Walks from node to node. The later lie on top. */
  ways?: { nodes: ArrayLike<number>; color: Color; width?: number }[];
  faultyNodes?: number[];
  faultyEdges?: number[];
}

/** The cheapest edge that leads from one node to another, or -1. */
function edgeBetween({ from, to, costs, oneWay }: GraphBoard, one: number, other: number): number {
  const leads = (edge: number): boolean =>
    (from[edge] === one && to[edge] === other) || (!oneWay[edge] && from[edge] === other && to[edge] === one);
  return [...from.keys()].filter(leads).toSorted((a, b) => costs[a] - costs[b])[0] ?? -1;
}

function outline({ x, y, width, height }: Box, margin = 0): Point[] {
  const radius = Math.min(width, height, 0.9) / 2;
  return Array.from({ length: 28 }, (_, index): Point => {
    const corner = Math.floor(index / 7);
    const angle = (Math.PI / 2) * (corner + (index % 7) / 6);
    const [across, down] = [corner % 3 === 0 ? 1 : -1, corner < 2 ? 1 : -1];
    return [
      x + across * (width / 2 - radius) + (radius + margin) * Math.cos(angle),
      y + down * (height / 2 - radius) + (radius + margin) * Math.sin(angle),
    ];
  });
}

function arrowhead(points: Point[]): Point[] {
  const [[tipX, tipY], [x, y]] = [points[points.length - 1], points[Math.max(0, points.length - 3)]];
  const heading = Math.atan2(tipY - y, tipX - x);
  const barb = (turn: number): Point => [
    tipX - 0.34 * Math.cos(heading + turn),
    tipY - 0.34 * Math.sin(heading + turn),
  ];
  return [[tipX, tipY], barb(0.42), barb(-0.42)];
}

const inkOn: Partial<Record<Color, Color>> = {
  frontier: "floor",
  backwardFrontier: "floor",
  current: "#1d2530",
};

function draw(pen: Pen, board: GraphBoard, { nodes, edges, frame }: Layout, marks: Marks): void {
  const line = (points: Point[], { width = 0, ...paint }: Paint): void =>
    pen.lines([points.flatMap(([x, y]) => [x - frame.left, y - frame.top])], {
      ...paint,
      width: Math.max(1, width * pen.scale),
    });
  const write = ({ x, y }: Box, down: number, text: string, size: number, color: Color): void =>
    pen.text(x - frame.left, y + down - frame.top, text, size, color);
  const drawEdge = (edge: number, color: Color, width: number): void => {
    line(edges[edge].points, { stroke: color, width });
    if (board.oneWay[edge])
      line(arrowhead(edges[edge].points), { fill: color, stroke: color, width: width / 2 });
  };

  edges.forEach((_, edge) => drawEdge(edge, "wall", 0.035));
  for (const edge of marks.faultyEdges ?? [])
    line(edges[edge].points, { stroke: "wrong", width: 0.3, opacity: 0.25 });
  for (const { nodes: way, color, width = 0.13 } of marks.ways ?? []) {
    for (let step = 1; step < way.length; step++) {
      const edge = edgeBetween(board, way[step - 1], way[step]);
      if (edge >= 0) drawEdge(edge, color, width);
    }
  }
  edges.forEach(({ label }, edge) => {
    const isFaulty = marks.faultyEdges?.includes(edge);
    line(outline(label), { fill: "floor", stroke: isFaulty ? "wrong" : undefined });
    write(label, 0, String(board.costs[edge]), textSizes.number, isFaulty ? "wrong" : "ink");
  });
  nodes.forEach((box, node) => {
    const role = node === marks.start ? "start" : marks.goals?.includes(node) ? "goal" : undefined;
    const fill = marks.fillOf?.(node) ?? "floor";
    const [estimate, tag] = [estimateText(board, node), marks.tagOf?.(node)];
    // A goal has two rings, so that colour alone need not tell it from the start.
    if (role === "goal") line(outline(box, 0.13), { fill: "floor", stroke: role, width: 0.04 });
    line(outline(box), { fill, stroke: role ?? "wall", width: role ? 0.09 : 0.035 });
    write(box, estimate ? -0.2 : 0, shortName(board.nodes[node]), textSizes.name, inkOn[fill] ?? "ink");
    if (estimate) write(box, 0.28, estimate, textSizes.number, inkOn[fill] ?? "ink");
    if (tag) {
      line(outline({ ...tagOf(box), width: 0.2 * tag.length + 0.2, height: 0.4 }), {
        fill: "floor",
        opacity: 0.85,
      });
      write(tagOf(box), 0, tag, textSizes.number - 0.03, "frontier");
    }
    if (!marks.faultyNodes?.includes(node)) return;
    const badge = { x: box.x + box.width / 2, y: box.y + box.height / 2 - 0.1, width: 0.5, height: 0.5 };
    line(outline(badge), { fill: "wrong" });
    write(badge, 0, "!", textSizes.number, "floor");
  });
}

export function graphPicture(board: GraphBoard, layout: Layout, marks: Marks): Picture {
  return {
    width: layout.frame.width,
    height: layout.frame.height,
    layers: [
      { tint: ({ pixels, palette }) => void pixels.fill(toPixel(palette.floor)) },
      { draw: (pen) => draw(pen, board, layout, marks) },
    ],
  };
}
