/** Breadth-first search on strings: the fewest moves or -1, and how many ways take that many. */
export function plainSearch(start, target, neighboursOf) {
  const seen = new Set([start]);
  let layer = new Map([[start, 1]]);
  for (let moves = 0; layer.size > 0; moves++) {
    if (layer.has(target)) return { moves, ways: layer.get(target) };
    const next = new Map();
    for (const [state, ways] of layer) {
      for (const neighbour of new Set(neighboursOf(state))) {
        if (!seen.has(neighbour)) next.set(neighbour, (next.get(neighbour) ?? 0) + ways);
      }
    }
    for (const state of next.keys()) seen.add(state);
    layer = next;
  }
  return { moves: -1, ways: 0 };
}

const exact = ["bfs", "dijkstra", "astar", "bidirectional", "idastar"];
export const methods = [
  { exact: true },
  { exact: true, heuristic: "none" },
  ...[...exact, "dfs", "greedy", "weighted-astar"].map((algorithm) => ({
    algorithm,
    exact: exact.includes(algorithm),
  })),
];
