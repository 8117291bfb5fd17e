// The WebAssembly build, through the library, beside native code under Google Benchmark.
import { strictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root, run } from "../../tools/shell.js";
import { mazelab } from "./support/contenders.js";
import { engine, largeMaps, using } from "./support/maps.js";
import { cpuTime, medians, printTable } from "./support/measure.js";

function nativeTime(name, mapFile) {
  const program = join(root, "build", "bench", "tests", "bench", "search_benchmarks");
  const flags = [`--benchmark_filter=^${name}/`, "--benchmark_format=json"];
  const env = { ...process.env, MAZELAB_BENCH_MAP: mapFile };
  return JSON.parse(execFileSync(program, flags, { env, encoding: "utf8" })).benchmarks[0].cpu_time;
}

function queryTime(map, queries, count, options) {
  const { ask, puzzle } = mazelab(map, options);
  ask(queries.at(-1));
  const asked = queries.slice(0, count);
  return using(puzzle, () => cpuTime(() => asked.forEach(ask)) / count);
}

// As in search_benchmarks.cpp.
const work = {
  bfs: (map, queries) => queryTime(map, queries, 20, { algorithm: "bfs" }),
  astar: (map, queries) => queryTime(map, queries, 20, { algorithm: "astar" }),
  jps: (map, queries) => queryTime(map, queries, 20, { algorithm: "jps", moves: 8 }),
  prepared: (map, queries) => queryTime(map, queries, queries.length, { prepared: true }),
  preparing: (map) => cpuTime(() => mazelab(map, { prepared: true }).puzzle.dispose()),
};

const lockText = 'deadends = ["8887","8889","8878","8898","8788","8988","7888","9888"], target = "8888"';
const sweep = (lock) => strictEqual(lock.solve().expanded, 9991);
const timeOfEach = (solve) => cpuTime(() => Array.from({ length: 1000 }, solve)) / 1000;

export default function ({ folder }) {
  run("cmake", "--preset", "bench", "--log-level=warning");
  run("cmake", "--build", "build/bench", "--target", "search_benchmarks");
  const shared = mkdtempSync(join(tmpdir(), "mazelab-bench-"));
  try {
    const lock = medians(11, {
      search: () => using(engine.open(lockText), (puzzle) => timeOfEach(() => sweep(puzzle))),
      fromText: () => timeOfEach(() => using(engine.open(lockText), sweep)),
      native: () => nativeTime("lockOnStrings"),
    });
    const row = (time) => ({
      WebAssembly: time,
      "native, on strings": lock.native,
      ratio: lock.native / time,
    });
    printTable(
      "Four wheels, with the target walled in (µs)",
      { "the search": row(lock.search), "text to answer": row(lock.fromText) },
      { mean: false },
    );

    const ratios = {};
    for (const map of largeMaps(folder)) {
      const queries = map.queries(2000);
      const mapFile = join(shared, map.name);
      writeFileSync(mapFile, [map.width, map.height, map.cells.join(""), ...queries.flat()].join(" "));
      ratios[map.name] = {};
      for (const [name, time] of Object.entries(work)) {
        const times = medians(3, {
          wasm: () => time(map, queries),
          native: () => nativeTime(name, mapFile),
        });
        ratios[map.name][name] = times.wasm / times.native;
      }
    }
    printTable("WebAssembly ÷ native", ratios);
  } finally {
    rmSync(shared, { recursive: true });
  }
}
