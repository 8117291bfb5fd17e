// Queries on a map that is not prepared, moves 8, beside an earlier release: the built checkout at MAZELAB_RELEASE.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { game, mazelab } from "./support/contenders.js";
import { engine, largeMaps, rowsFor } from "./support/maps.js";
import { printTable } from "./support/measure.js";
import { race, slowestCall } from "./support/race.js";

async function releasedEngine() {
  const folder = process.env.MAZELAB_RELEASE;
  if (!folder) console.log("\nWithout MAZELAB_RELEASE, this build's `jps` stands in for the release's.");
  return folder
    ? (await import(pathToFileURL(join(folder, "dist", "lib", "index.js")))).createEngine()
    : engine;
}

export default async function ({ folder }) {
  const by = await releasedEngine();
  async function measure(map) {
    const path = await game(map, { moves: 8 });
    const release = mazelab(map, { moves: 8, algorithm: "jps", by });
    const times = race(map, { rounds: 5, perRound: 40 }, { path, release });
    release.puzzle.dispose();
    return {
      ...times,
      ratio: times.release / times.path,
      "slowest path": slowestCall(path.ask, map.queries(100)),
    };
  }
  printTable("Unprepared, moves 8 (µs a query)", await rowsFor(largeMaps(folder), measure));
}
