import type { GraphBoard, Point } from "../../engine/boards.ts";

const round = (length: number): number => Math.round(length * 10) / 10;

/** Every edit starts from this, so that what was laid out stays where it is, and a link keeps it there. */
export function pinned(board: GraphBoard, nodes: { x: number; y: number }[]): GraphBoard {
  return { ...board, positions: nodes.flatMap(({ x, y }) => [round(x), round(y)]) };
}

export function moved(board: GraphBoard, node: number, [x, y]: Point): GraphBoard {
  return { ...board, positions: board.positions.toSpliced(2 * node, 2, round(x), round(y)) };
}

function freeName(names: string[]): string {
  for (let count = 0; ; count++) {
    const name = String.fromCharCode(65 + (count % 26)) + (Math.floor(count / 26) || "");
    if (!names.includes(name)) return name;
  }
}

export function withNode(board: GraphBoard, [x, y]: Point): GraphBoard {
  const name = freeName(board.nodes);
  return {
    ...board,
    nodes: [...board.nodes, name],
    h: board.h.length > 0 ? [...board.h, 0] : [],
    positions: [...board.positions, round(x), round(y)],
    start: board.start ?? name,
    goals: board.start !== undefined && board.goals.length === 0 ? [name] : board.goals,
  };
}

export function withoutEdges(board: GraphBoard, goes: (edge: number) => boolean): GraphBoard {
  const kept = (column: number[]): number[] => column.filter((_, edge) => !goes(edge));
  return {
    ...board,
    from: kept(board.from),
    to: kept(board.to),
    costs: kept(board.costs),
    oneWay: kept(board.oneWay),
  };
}

export function withoutNode(board: GraphBoard, node: number): GraphBoard {
  const name = board.nodes[node];
  const cut = withoutEdges(board, (edge) => board.from[edge] === node || board.to[edge] === node);
  const renumbered = (ends: number[]): number[] => ends.map((end) => (end > node ? end - 1 : end));
  return {
    ...cut,
    nodes: board.nodes.toSpliced(node, 1),
    from: renumbered(cut.from),
    to: renumbered(cut.to),
    h: board.h.toSpliced(node, 1),
    positions: board.positions.toSpliced(2 * node, 2),
    start: board.start === name ? undefined : board.start,
    goals: board.goals.filter((goal) => goal !== name),
  };
}

export function renamed(board: GraphBoard, node: number, name: string): GraphBoard {
  const anew = (old: string): string => (old === board.nodes[node] ? name : old);
  return {
    ...board,
    nodes: board.nodes.map(anew),
    start: board.start && anew(board.start),
    goals: board.goals.map(anew),
  };
}

export function withEstimate(board: GraphBoard, node: number, estimate: number): GraphBoard {
  return { ...board, h: board.nodes.map((_, other) => (other === node ? estimate : (board.h[other] ?? 0))) };
}

/** The new edge is one-way if most others are. */
export function joined(board: GraphBoard, from: number, to: number): GraphBoard {
  const isOneWay = 2 * board.oneWay.filter(Boolean).length > board.oneWay.length;
  return {
    ...board,
    from: [...board.from, from],
    to: [...board.to, to],
    costs: [...board.costs, 1],
    oneWay: [...board.oneWay, Number(isOneWay)],
  };
}

export function reversed(board: GraphBoard, edge: number): GraphBoard {
  return { ...board, from: board.from.with(edge, board.to[edge]), to: board.to.with(edge, board.from[edge]) };
}
