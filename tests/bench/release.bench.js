// This build beside an earlier release, the built checkout at MAZELAB_RELEASE, on the work that both can do.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { engine, generatedText, largeMaps, using } from "./support/maps.js";
import { cpuTime, medians, printTable } from "./support/measure.js";

function workloads(folder) {
  const [map] = largeMaps(folder);
  const terrain = generatedText("terrain", 300);
  const hill = generatedText("hill", 160, 41);
  const walledIn = 'deadends = ["8887","8889","8878","8898","8788","8988","7888","9888"], target = "8888"';
  const ask = (count, options, prepare) => {
    const queries = map.queries(count);
    return (by) => {
      const puzzle = by.open(map.text);
      if (prepare) puzzle.prepare(options);
      return () => queries.forEach(([a, b, c, d]) => puzzle.solve({ ...options, from: [a, b], to: [c, d] }));
    };
  };
  const repeat = (times, work) => () => Array.from({ length: times }, work);
  const onOpen = (text, times, work) => (by) => {
    const puzzle = by.open(text);
    return repeat(times, () => work(puzzle));
  };
  const fromText = (text, times) => (by) =>
    repeat(times, () => using(by.open(text), (puzzle) => puzzle.solve()));
  const batch = map.queries(1000).flat();
  return {
    bfs: ask(20, { algorithm: "bfs" }),
    astar: ask(10, { algorithm: "astar" }),
    jps: ask(30, { algorithm: "jps", moves: 8 }),
    bidirectional: ask(4, { algorithm: "bidirectional" }),
    dfs: ask(4, { algorithm: "dfs" }),
    prepared: ask(1000, { moves: 4 }, true),
    "prepared, costs only": (by) => {
      const puzzle = by.open(map.text);
      puzzle.prepare();
      return () => puzzle.solveMany(batch, { paths: false });
    },
    terrain: onOpen(terrain, 2, (puzzle) => puzzle.solve()),
    "a trace": onOpen(terrain, 1, (puzzle) => puzzle.trace()),
    "a maze from its text": fromText(generatedText("caves", 511), 5),
    "a hill from its text": fromText(hill, 100),
    "a lock": onOpen(walledIn, 100, (puzzle) => puzzle.solve()),
    "a lock from its text": fromText(walledIn, 100),
    "a ladder": onOpen("head tail", 20, (puzzle) => puzzle.solve()),
  };
}

/** What a short search of ten million codes adds to the module's memory, in MB. */
async function sevenWheels(createEngine) {
  const fresh = await createEngine();
  const before = fresh.memory().reserved;
  fresh.open('deadends = ["0000010"], target = "0000120"').solve();
  return (fresh.memory().reserved - before) / 1e6;
}

export default async function ({ folder }) {
  const home = process.env.MAZELAB_RELEASE;
  if (!home) return console.log("\nSkipped: set MAZELAB_RELEASE to the built checkout of a release.");
  const released = await import(pathToFileURL(join(home, "dist", "lib", "index.js")));
  const earlier = await released.createEngine();
  const rows = {};
  for (const [name, setUp] of Object.entries(workloads(folder))) {
    const [ours, theirs] = [setUp(engine), setUp(earlier)];
    const { now, release } = medians(11, { now: () => cpuTime(ours), release: () => cpuTime(theirs) });
    rows[name] = { now: now / 1000, release: release / 1000, ratio: now / release };
  }
  printTable("CPU time (ms), beside the release", rows);
  const [now, release] = [
    await sevenWheels((await import("mazelab")).createEngine),
    await sevenWheels(released.createEngine),
  ];
  printTable("Memory (MB)", { "a short search of seven wheels": { now, release } }, { mean: false });
}
