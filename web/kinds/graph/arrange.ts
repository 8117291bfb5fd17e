import { forceCollide, forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";
import type { GraphBoard, Point } from "../../engine/boards.ts";
import { boxOf, collisionsIn, contains, type Geometry, geometryOf } from "./geometry.ts";

/** Graphs of up to this many nodes are laid out several times over, and must have no label on another. */
const slideSize = 40;

/** The same attempt gives the same places, as d3-force draws on a fixed sequence of its own. */
function simulate(board: GraphBoard, attempt: number): Point[] {
  const nodes = board.nodes.map((_, index) => {
    const turn = (index + 1) * (2.4 + attempt * 0.71);
    return { x: 20 * Math.sqrt(index + 1) * Math.cos(turn), y: 20 * Math.sqrt(index + 1) * Math.sin(turn) };
  });
  const links = board.from.map((source, edge) => ({ source, target: board.to[edge] }));
  // d3-force's strengths suit pixels, so the simulation runs at this many to a unit.
  const pixels = 12;
  const radii = board.nodes.map((_, node) => pixels * (boxOf(board, node, [0, 0]).width / 2 + 0.6));
  forceSimulation(nodes)
    .force(
      "edges",
      forceLink(links)
        .distance(2.6 * pixels)
        .strength(0.7),
    )
    .force("apart", forceManyBody().strength(-110))
    .force(
      "boxes",
      forceCollide((_, node) => radii[node]),
    )
    .force("across", forceX().strength(0.025))
    .force("down", forceY().strength(0.075))
    .stop()
    .tick(300);
  const [start, goal] = [board.start, board.goals[0]].map((name) => nodes[board.nodes.indexOf(name ?? "")]);
  const side = start && goal && start.x > goal.x ? -1 : 1;
  return nodes.map(({ x, y }) => [(side * x) / pixels, y / pixels]);
}

function cross([a, b]: Point[], [c, d]: Point[]): boolean {
  const turn = (p: Point, q: Point, r: Point): number =>
    Math.sign((q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]));
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

function untidiness({ nodes, edges }: Geometry): number {
  const chords = edges.map(({ points }) => [points[0], points[points.length - 1]]);
  const crossings = chords.flatMap((chord, index) =>
    chords.slice(0, index).filter((other) => cross(chord, other)),
  );
  const hidden = edges.filter(({ points }) =>
    nodes.some((box) => points.some((point) => contains(box, point))),
  );
  return crossings.length + 3 * hidden.length;
}

const scaled = (points: Point[], factor: number): Point[] => points.map(([x, y]) => [x * factor, y * factor]);

/** Moves everything apart until no label sits on another, as far as that helps. */
function spread(board: GraphBoard, points: Point[]): Point[] {
  for (let factor = 1; board.nodes.length <= slideSize && factor < 4; factor *= 1.08) {
    if (collisionsIn(geometryOf(board, scaled(points, factor))) === 0) return scaled(points, factor);
  }
  return points;
}

function arranged(board: GraphBoard): Point[] {
  if (board.nodes.length > slideSize || board.from.length > 3 * slideSize) return simulate(board, 0);
  const attempts = Array.from({ length: 12 }, (_, attempt) => simulate(board, attempt));
  const scores = attempts.map((points) => untidiness(geometryOf(board, points)));
  return spread(board, attempts[scores.indexOf(Math.min(...scores))]);
}

/** A file's positions may be in any unit. Those of the editor are in ours, and stay as they are. */
function rescaled(board: GraphBoard, points: Point[]): Point[] {
  const gaps = points.map((point, node) =>
    Math.min(
      ...points.map(([x, y], other) => (other === node ? Infinity : Math.hypot(x - point[0], y - point[1]))),
    ),
  );
  const usual = gaps.toSorted((one, other) => one - other)[gaps.length >> 1];
  if (usual === 0) return arranged(board);
  return points.length < 2 || (usual > 1.3 && usual < 16) ? points : spread(board, scaled(points, 3 / usual));
}

export function positionsOf(board: GraphBoard): Point[] {
  const { nodes, positions } = board;
  if (positions.length === 0) return arranged(board);
  return rescaled(
    board,
    nodes.map((_, node) => [positions[2 * node], positions[2 * node + 1]]),
  );
}
