// A flow field over the whole map, beside Dijkstra's search in plain JavaScript.
import { game } from "./support/contenders.js";
import { largeMaps, rowsFor, withPatches } from "./support/maps.js";
import { printTable } from "./support/measure.js";
import { plainField } from "./support/plain.js";
import { race } from "./support/race.js";

async function compare(map, moves) {
  const ours = (await game(map, { moves })).map;
  const field = { ask: ([x, y, toX, toY]) => ours.field([[toX, toY]]).costAt(x, y) };
  const times = race(map, { rounds: 3, perRound: 2 }, { field, JavaScript: { ask: plainField(map, moves) } });
  return { ms: times.field / 1000, ratio: times.JavaScript / times.field };
}

async function measure(map) {
  const row = {};
  for (const [name, some, moves] of [
    ["moves 4", map, 4],
    ["moves 8", map, 8],
    ["patches", withPatches(map), 8],
  ]) {
    const { ms, ratio } = await compare(some, moves);
    Object.assign(row, { [`${name} (ms)`]: ms, [`${name}, faster by`]: ratio });
  }
  return row;
}

export default async function ({ folder }) {
  printTable("A flow field; patches have moves 8", await rowsFor(largeMaps(folder), measure));
}
