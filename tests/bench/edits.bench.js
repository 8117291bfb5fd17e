// Frames of 100 queries on a prepared map, with one cell changed before each, beside frames with no change.
import { game } from "./support/contenders.js";
import { largeMaps, rowsFor, withPatches } from "./support/maps.js";
import { cpuTime, interleave, printTable } from "./support/measure.js";
import { checkCosts } from "./support/race.js";

/** Each gives the next cell to turn from wall to floor, or back. */
const choosers = {
  // Halfway along a path, where traffic is heavy. Each door closes, and opens in the next frame.
  door(map, played) {
    let door;
    return (frame) => {
      if (frame % 2 === 1) return door;
      const [x, y, toX, toY] = map.queries(1)[0];
      const { points } = played.path([x, y], [toX, toY]);
      return (door = points.subarray(2 * (points.length >> 2)));
    };
  },
  // These changes stay.
  "any cell"({ width, height }) {
    let seed = 7;
    return () => [width, height].map((bound) => (seed = (seed * 48271) % 2147483647) % bound);
  },
};

async function measure(map, moves, frames) {
  const queries = Array.from({ length: frames }, () => map.queries(100));
  const still = await game(map, { moves, prepared: true });
  const turns = { "no change": (frame) => cpuTime(() => queries[frame].forEach(still.ask)) };
  for (const [name, chooser] of Object.entries(choosers)) {
    const [edited, unprepared] = [await game(map, { moves, prepared: true }), await game(map, { moves })];
    const choose = chooser(map, still.map);
    turns[name] = (frame) => {
      const [x, y] = choose(frame);
      const cost = edited.map.get(x, y) > 0 ? 0 : map.cells[y * map.width + x] || 1;
      let costs;
      const time = cpuTime(() => {
        edited.map.set(x, y, cost);
        costs = queries[frame].map(edited.ask);
      });
      unprepared.map.set(x, y, cost);
      const sample = queries[frame].slice(-2).map(unprepared.ask);
      checkCosts(`On ${map.name}, ${name}`, costs.slice(-2), sample);
      return time;
    };
  }
  const { "no change": base, ...others } = interleave(frames, turns);
  const mean = (times) => times.reduce((sum, time) => sum + time) / frames;
  const row = { "no change (ms)": mean(base) / 1000 };
  for (const [name, times] of Object.entries(others)) {
    Object.assign(row, {
      [`${name} ÷ that`]: mean(times) / mean(base),
      [`${name}, slowest (ms)`]: Math.max(...times) / 1000,
    });
  }
  return row;
}

export default async function ({ folder }) {
  const maps = largeMaps(folder);
  await measure(maps[0], 8, 20);
  for (const moves of [4, 8])
    printTable(
      `Frames of 100 queries, moves ${moves}`,
      await rowsFor(maps, (map) => measure(map, moves, 40)),
    );
  printTable(
    "The same with costs in patches, moves 8",
    await rowsFor(maps, (map) => measure(withPatches(map), 8, 6)),
  );
}
