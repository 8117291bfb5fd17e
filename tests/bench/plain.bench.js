// Beside plain JavaScript on typed arrays.
import { mazelab } from "./support/contenders.js";
import { generatedText, largeMaps, mapOf } from "./support/maps.js";
import { printTable } from "./support/measure.js";
import { plainAstar, plainBfs } from "./support/plain.js";
import { race } from "./support/race.js";

function compare(map, algorithm, plain) {
  const ours = mazelab(map, { algorithm });
  const times = race(map, { rounds: 10, perRound: 10 }, { mazelab: ours, JavaScript: { ask: plain(map) } });
  ours.puzzle.dispose();
  return [map.name, { ...times, ratio: times.JavaScript / times.mazelab }];
}

export default function ({ folder }) {
  const maps = largeMaps(folder);
  const terrains = [1, 2].map((seed) => mapOf(`terrain ${seed}`, generatedText("terrain", 512, 512, seed)));
  const table = (title, some, algorithm, plain) =>
    printTable(
      `${title}, moves 4 (µs a query)`,
      Object.fromEntries(some.map((map) => compare(map, algorithm, plain))),
    );
  table("bfs by name", maps, "bfs", plainBfs);
  table("astar by name", maps, "astar", plainAstar);
  table("Costs from 1 to 9, no algorithm named", terrains, undefined, plainAstar);
}
