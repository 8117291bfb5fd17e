// Prepared maps with costs from 1 to 9 in patches, or with a few puddles, beside A* in plain JavaScript.
import { game, mazelab } from "./support/contenders.js";
import { largeMaps, rowsFor, withPatches } from "./support/maps.js";
import { cpuTime, printTable } from "./support/measure.js";
import { plainAstar } from "./support/plain.js";
import { doOtherWork, race, slowestCall } from "./support/race.js";

async function measure(map) {
  const path = await game(map, { moves: 8 });
  const preparing = cpuTime(() => path.map.prepare()) / 1000;
  const solve = mazelab(map, { moves: 8, prepared: true });
  const times = race(
    map,
    { rounds: 4, perRound: 10, between: doOtherWork },
    { path, solve, JavaScript: { ask: plainAstar(map, 8) } },
  );
  solve.puzzle.dispose();
  return {
    ...times,
    "JavaScript ÷ path": times.JavaScript / times.path,
    "÷ solve": times.JavaScript / times.solve,
    "slowest path": slowestCall(path.ask, map.queries(100)),
    "preparing (ms)": preparing,
  };
}

/** One cell in a hundred is mud, in puddles of 8×8. */
function withPuddles(map) {
  const isMuddy = (x, y) => (x >> 3) % 10 === 5 && (y >> 3) % 10 === 5;
  const costAt = (state) => (isMuddy(state % map.width, Math.floor(state / map.width)) ? 4 : 1);
  return { ...map, cells: map.cells.map((cell, state) => cell && costAt(state)) };
}

export default async function ({ folder }) {
  for (const [name, withCosts] of Object.entries({ patches: withPatches, puddles: withPuddles })) {
    printTable(
      `Prepared, costs in ${name}, moves 8, between other work (µs a query)`,
      await rowsFor(largeMaps(folder).map(withCosts), measure),
    );
  }
}
