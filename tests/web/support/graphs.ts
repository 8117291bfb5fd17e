import fc from "fast-check";

const names = [
  "A",
  "b",
  "n10",
  "n2",
  "7",
  "Rimnicu Vilcea",
  "Room 1",
  "Iași",
  "東京",
  'a "b" -> c',
  "x_1",
  "start",
];

/** Small graphs with loops, parallel edges, free edges and any h. Costs and h are in tenths. */
export const graphs = fc.shuffledSubarray(names, { minLength: 1, maxLength: 7 }).chain((nodes) => {
  const node = fc.nat(nodes.length - 1);
  const tenths = fc.constantFrom(0, 0, 0.1, 0.2, 0.3, 1, 1, 2, 2.5, 7);
  const edges = fc.array(fc.tuple(node, node, tenths, fc.nat(1)), { maxLength: 14, size: "max" });
  const h = fc.array(tenths, { minLength: nodes.length, maxLength: nodes.length });
  const goals = fc.uniqueArray(node, { minLength: 1, maxLength: 2 });
  return fc.record({ edges, h: fc.oneof(fc.constant([]), h), goals, start: node }).map((drawn) => ({
    kind: "graph",
    nodes,
    ...Object.fromEntries(
      ["from", "to", "costs", "oneWay"].map((column, at) => [column, drawn.edges.map((edge) => edge[at])]),
    ),
    h: drawn.h.map((h, at) => (at === drawn.goals[0] ? 0 : h)),
    positions: [],
    start: nodes[drawn.start],
    goals: drawn.goals.map((goal) => nodes[goal]),
  }));
});

export const inTenths = (number) => Math.round(10 * number);

/** Each edge in each way that it goes, with its cost in tenths. */
export function arcsOf({ from, to, costs, oneWay }) {
  return costs.flatMap((cost, edge) => {
    const there = { edge, from: from[edge], to: to[edge], cost: inTenths(cost) };
    return oneWay[edge] || there.from === there.to
      ? [there]
      : [there, { ...there, from: there.to, to: there.from }];
  });
}

/** The cost in tenths of every path from a node to its first goal that passes no node twice. */
export function costsOfAllPaths(board, node, passed = []) {
  if (board.goals.includes(board.nodes[node])) return [0];
  const trail = [...passed, node];
  return arcsOf(board)
    .filter(({ from, to }) => from === node && !trail.includes(to))
    .flatMap(({ to, cost }) => costsOfAllPaths(board, to, trail).map((rest) => cost + rest));
}
