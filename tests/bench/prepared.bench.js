// Many queries on one map, moves 4, beside the fastest peer.
import { l1, mazelab } from "./support/contenders.js";
import { largeMaps } from "./support/maps.js";
import { cpuTime, medians, printTable } from "./support/measure.js";
import { race } from "./support/race.js";

const batchOf = (puzzle, paths) => ({
  askAll(queries, costs) {
    const ends = Int32Array.from(queries.flat());
    let batch;
    const time = cpuTime(() => (batch = puzzle.solveMany(ends, { paths })));
    costs.push(...batch.costs);
    return time;
  },
});

export default function ({ folder }) {
  const [queries, setUps] = [{}, {}];
  for (const map of largeMaps(folder)) {
    const ours = [];
    let theirs;
    const setUp = medians(3, {
      mazelab: () => cpuTime(() => ours.push(mazelab(map, { prepared: true }))) / 1000,
      l1: () => cpuTime(() => (theirs = l1(map))) / 1000,
    });
    setUps[map.name] = { ...setUp, ratio: setUp.l1 / setUp.mazelab };
    const times = race(
      map,
      { rounds: 2, perRound: 1500 },
      {
        solve: ours[0],
        batch: batchOf(ours[1].puzzle, true),
        "batch, costs only": batchOf(ours[2].puzzle, false),
        l1: theirs,
      },
    );
    queries[map.name] = { ...times, "l1 ÷ solve": times.l1 / times.solve };
    for (const { puzzle } of ours) puzzle.dispose();
  }
  printTable("Many queries, moves 4, beside l1-path-finder (µs a query)", queries);
  printTable("Preparing for those (ms)", setUps);
}
