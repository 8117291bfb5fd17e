// Many queries on one map, moves 4, beside the fastest peer.
import { game, l1, mazelab } from "./support/contenders.js";
import { largeMaps } from "./support/maps.js";
import { cpuTime, printTable } from "./support/measure.js";
import { doOtherWork, race, slowestCall } from "./support/race.js";

const withRatios = (times) => ({
  ...times,
  "l1 ÷ path": times.l1 / times.path,
  "l1 ÷ into": times.l1 / times.into,
  "l1 ÷ solve": times.l1 / times.solve,
});

/** Prepares in slices of about a millisecond. */
function timePreparing(map) {
  const slices = [];
  for (let isDone = false; !isDone;)
    slices.push(cpuTime(() => (isDone = map.prepare({ budget: 10_000 }))) / 1000);
  return { prepare: slices.reduce((sum, time) => sum + time), "its slowest slice": Math.max(...slices) };
}

export default async function ({ folder }) {
  const [steady, bursts, setUps] = [{}, {}, {}];
  const maps = largeMaps(folder);
  // A module is compiled for speed only once it has run for a while, and that would count as the first map's time.
  for (const { ask } of [
    await game(maps[0], { prepared: true }),
    mazelab(maps[0], { prepared: true }),
    l1(maps[0]),
  ])
    maps[0].queries(10_000).forEach(ask);
  for (const map of maps) {
    const contenders = {
      path: await game(map),
      into: await game(map, { prepared: true, into: new Int32Array(2 ** 15) }),
      solve: mazelab(map, { prepared: true }),
    };
    setUps[map.name] = {
      ...timePreparing(contenders.path.map),
      l1: cpuTime(() => (contenders.l1 = l1(map))) / 1000,
    };
    steady[map.name] = withRatios(race(map, { rounds: 5, perRound: 1500 }, contenders));
    bursts[map.name] = {
      ...withRatios(race(map, { rounds: 5, perRound: 100, between: doOtherWork }, contenders)),
      "slowest path": slowestCall(contenders.path.ask, map.queries(1000)),
    };
    contenders.solve.puzzle.dispose();
  }
  printTable("Prepared, moves 4, beside l1-path-finder, in a steady run (µs a query)", steady);
  printTable("The same in bursts of 100 between other work", bursts);
  printTable("Preparing for those (ms)", setUps);
}
