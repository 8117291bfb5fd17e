// Text to answer for graphs of 100,000 and 1,000,000 edges, in each form that so large a graph comes in.
import { strictEqual } from "node:assert";
import { createEngine } from "mazelab";
import { cpuTime, printTable } from "./support/measure.js";

/** Four edges leave each node. The goal lies beyond an edge so dear that all the rest is searched first. */
function edgesOf(count) {
  const nodes = count / 4;
  let seed = 1;
  const below = (bound) => (seed = (seed * 48_271) % 2_147_483_647) % bound;
  const edges = Array.from({ length: count - 1 }, (_, edge) => {
    const from = 1 + (edge >> 2);
    return [from, 1 + (edge % 4 === 0 ? from % nodes : below(nodes)), 1 + below(99)];
  });
  return { goal: nodes + 1, edges: [...edges, [nodes, nodes + 1, 1e6]] };
}

const lines = (edges, write) => edges.map(write).join("\n");
const forms = {
  "own text": ({ edges, goal }) =>
    `${lines(edges, ([from, to, cost]) => `n${from} -> n${to} ${cost}`)}\nstart = n1\ngoal = n${goal}`,
  CSV: ({ edges }) => `from,to,cost\n${lines(edges, String)}`,
  DIMACS: ({ edges, goal }) =>
    `p sp ${goal} ${edges.length}\n${lines(edges, (edge) => `a ${edge.join(" ")}`)}`,
  LeetCode: ({ edges, goal }) => `n = ${goal}, edges = ${JSON.stringify(edges)}`,
};

async function measure(text) {
  const engine = await createEngine();
  const before = engine.memory().reserved;
  let cost;
  const time = cpuTime(() => ({ cost } = engine.open(text, { directed: true }).solve()));
  return { cost, seconds: time / 1e6, megabytes: (engine.memory().reserved - before) / 2 ** 20 };
}

export default async function () {
  const graphs = [edgesOf(100_000), edgesOf(1_000_000)];
  const rows = {};
  let best;
  for (const [name, write] of Object.entries(forms)) {
    await measure(write(graphs[0]));
    const [small, large] = [await measure(write(graphs[0])), await measure(write(graphs[1]))];
    strictEqual(large.cost, (best ??= large.cost));
    rows[name] = {
      seconds: large.seconds,
      "peak (MB)": large.megabytes,
      "time, of a tenth's": large.seconds / small.seconds,
      "memory, of a tenth's": large.megabytes / small.megabytes,
    };
  }
  printTable("Text to answer, a million edges", rows, { mean: false });
}
