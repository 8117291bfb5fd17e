import { cpuTime, interleave } from "./measure.js";

export function checkCosts(what, costs, expected) {
  const wrong = expected.findIndex(
    (cost, index) => cost !== costs[index] && !(Math.abs(cost - costs[index]) < 1e-6),
  );
  if (wrong >= 0) throw new Error(`${what} gave ${costs[wrong]} for query ${wrong}, not ${expected[wrong]}`);
}

const otherMemory = new Float64Array(2 ** 22);

/** Stands for the rest of a game's frame: it pushes the map out of the processor's caches. */
export function doOtherWork() {
  for (let index = 0; index < otherMemory.length; index += 8) otherMemory[index]++;
}

/** The CPU time of the slowest of these calls. */
export const slowestCall = (ask, queries) => Math.max(...queries.map((query) => cpuTime(() => ask(query))));

function answer({ ask, askAll, reset }, queries, costs) {
  if (askAll) return askAll(queries, costs);
  if (!reset) return cpuTime(() => queries.forEach((query) => costs.push(ask(query))));
  return queries.reduce((time, query) => (reset(), time + cpuTime(() => costs.push(ask(query)))), 0);
}

/**
 * Microseconds a query for each contender, over the same queries, none asked twice. A first round warms up and is
 * not counted. All must agree on every cost. `between` runs before each contender's turn, and is not counted.
 */
export function race(map, { rounds = 5, perRound, between = () => {} }, contenders) {
  const queries = Array.from({ length: rounds + 1 }, () => map.queries(perRound));
  const entries = Object.entries(contenders).map(([name, contender]) => ({ name, contender, costs: [] }));
  const turnOf = ({ name, contender, costs }) => [
    name,
    (round) => (between(), answer(contender, queries[round], costs)),
  ];
  const times = interleave(rounds + 1, Object.fromEntries(entries.map(turnOf)));
  for (const { name, costs } of entries) checkCosts(`On ${map.name}, ${name}`, costs, entries[0].costs);
  const perQuery = (name) => times[name].slice(1).reduce((sum, time) => sum + time) / (rounds * perRound);
  return Object.fromEntries(entries.map(({ name }) => [name, perQuery(name)]));
}
