// The 15-puzzle. Korf's hundred are read from problems/korf100.json beside the folder of maps; without it, some are shuffled.
import { ok, strictEqual } from "node:assert";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { engine, using } from "./support/maps.js";
import { cpuTime, printTable } from "./support/measure.js";

const target = Array.from({ length: 16 }, (_, cell) => cell);
/** Manhattan distance needs hours for all the hundred, so it is run on one in five, and given up after this. */
const manhattan = { algorithm: "idastar", heuristic: "manhattan", budget: 30_000_000 };

function instancesBeside(folder) {
  const file = folder && join(folder, "..", "problems", "korf100.json");
  if (file && existsSync(file)) {
    const published = JSON.parse(readFileSync(file, "utf8"));
    return published.map(({ tiles, moves }) => ({
      moves,
      board: { kind: "tiles", width: 4, height: 4, tiles, target },
    }));
  }
  const shuffled = (seed) =>
    using(engine.generate({ generator: "shuffle", width: 4, height: 4, seed }), (puzzle) => puzzle.board());
  return Array.from({ length: 40 }, (_, seed) => ({ board: shuffled(seed) }));
}

function timed(board, options) {
  let result;
  const time = cpuTime(() => (result = using(engine.open(board), (puzzle) => puzzle.solve(options))));
  return { ...result, seconds: time / 1e6 };
}

const sum = (runs, field) => runs.reduce((total, run) => total + run[field], 0);

export default function ({ folder }) {
  const instances = instancesBeside(folder);
  const setUp = cpuTime(() => using(engine.open(instances[0].board), (puzzle) => puzzle.prepare())) / 1e6;
  const runs = instances.map(({ board, moves }) => {
    const run = timed(board, {});
    ok(run.exact);
    if (moves) strictEqual(run.cost, moves);
    return run;
  });
  const all = {
    "set-up (s)": setUp,
    "solving (s)": sum(runs, "seconds"),
    "longest (s)": Math.max(...runs.map(({ seconds }) => seconds)),
    "most expanded": Math.max(...runs.map(({ expanded }) => expanded)),
    slides: String(sum(runs, "cost")),
    "peak (MB)": engine.memory().reserved / 2 ** 20,
  };
  printTable("The default method", { [`${runs.length} positions`]: all }, { mean: false });

  // The default method is timed anew, now that the engine's code is compiled.
  const pairs = instances.flatMap(({ board }, index) => {
    const plain = index % 5 === 1 && timed(board, manhattan);
    if (!plain?.found) return [];
    const usual = timed(board, {});
    strictEqual(plain.cost, usual.cost);
    return { name: `number ${index + 1}`, usual: 1000 * usual.seconds, plain: 1000 * plain.seconds };
  });
  const rowOf = (usual, plain) => ({ default: usual, Manhattan: plain, ratio: plain / usual });
  printTable(
    "Where IDA* with Manhattan distance ends within its budget (ms)",
    Object.fromEntries(pairs.map(({ name, usual, plain }) => [name, rowOf(usual, plain)])),
  );
  printTable(
    "The same, in all (ms)",
    { [`${pairs.length} positions`]: rowOf(sum(pairs, "usual"), sum(pairs, "plain")) },
    { mean: false },
  );
}
