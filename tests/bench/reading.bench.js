// How the time and memory of reading grow with the source, and how soon one past a limit is refused.
import { createEngine } from "mazelab";
import { png } from "../web/formats/pictures.js";
import { median, printTable } from "./support/measure.js";

const engine = await createEngine();

function withText(source) {
  const puzzle = engine.open(source);
  const text = puzzle.text();
  puzzle.dispose();
  return text;
}

const mazeOf = (side) =>
  engine.generate({ generator: "backtracker", width: side, height: side, seed: 1 }).text();
const cellsOf = (side, symbols) =>
  mazeOf(side)
    .trim()
    .split("\n")
    .map((row) => [...row].map((cell) => symbols["#.SE".indexOf(cell)]));
const linesOf = (side, symbols, separator) =>
  cellsOf(side, symbols)
    .map((row) => row.join(separator))
    .join("\n");
const numbers = [1, 0, 2, 3];

const forms = {
  text: mazeOf,
  blocks: (side) => linesOf(side, "█ AB", ""),
  CSV: (side) => linesOf(side, numbers, ","),
  "JSON matrix": (side) => JSON.stringify(cellsOf(side, numbers)),
  "thin walls": (side) => {
    const cells = new Uint8Array(side * side).fill(1);
    const sides = cells.map((_, at) => 1 + (at % 2));
    return withText({ kind: "maze", width: side, height: side, cells, sides, start: null, goals: [] });
  },
  "wall list": (side) =>
    Array.from({ length: side * side }, (_, at) => `${Math.floor(at / side)} ${at % side} 0 1 0 1`).join(
      "\n",
    ),
  Tiled: (side) =>
    JSON.stringify({
      width: side,
      height: side,
      layers: [{ name: "walls", data: cellsOf(side, [1, 0, 0, 0]).flat() }],
    }),
  PNG: (side) => png(mazeOf(side)),
};

/** Milliseconds of CPU time, and megabytes that the module took, in a new engine. */
async function measure(source) {
  const fresh = await createEngine();
  const [before, reserved] = [process.cpuUsage(), fresh.memory().reserved];
  const code = await fresh.load(source).then(
    () => "opened",
    (error) => error.code,
  );
  const { user, system } = process.cpuUsage(before);
  return { ms: (user + system) / 1000, megabytes: (fresh.memory().reserved - reserved) / 2 ** 20, code };
}

async function typical(source, rounds) {
  const runs = [];
  for (let round = 0; round < rounds; round++) runs.push(await measure(source));
  return { ...runs[0], ms: median(runs.map(({ ms }) => ms)) };
}

const rowsOf = (row, count) => Buffer.from(`${row}\n`.repeat(count));
const pastLimits = {
  "text of 4096×4097": () => rowsOf(".".repeat(4096), 4097),
  "text of 8000×8000": () => rowsOf(".".repeat(8000), 8000),
  "blocks of 4500×4500": () => rowsOf("█".repeat(4500), 4500),
  "CSV of 5500×5500": () => rowsOf("0,1,".repeat(2750), 5500),
  "matrix of 5500×5500": () => rowsOf(`[${"0,1,".repeat(2750)}],`, 5500),
  "60 MiB of brackets": () => Buffer.alloc(60 * 2 ** 20, "["),
  "60 MiB of line ends": () => Buffer.alloc(60 * 2 ** 20, "\n"),
  "100 MiB": () => Buffer.alloc(100 * 2 ** 20, "."),
};

export default async function () {
  const growth = {};
  for (const [name, write] of Object.entries(forms)) {
    const [small, large] = [await typical(write(451), 7), await typical(write(1427), 3)];
    if (large.code !== "opened") throw new Error(`${name}: ${large.code}`);
    growth[name] = {
      "ms at 1×": small.ms,
      "ms at 10×": large.ms,
      "time ratio": large.ms / small.ms,
      "MiB at 1×": small.megabytes,
      "MiB at 10×": large.megabytes,
    };
  }
  printTable("Reading 451×451 cells (1×) and 1427×1427 (10×)", growth, { mean: false });

  const refusals = {};
  for (const [name, write] of Object.entries(pastLimits)) {
    const { ms, megabytes, code } = await typical(write(), 1);
    refusals[name] = { error: code, ms, MiB: megabytes };
  }
  printTable("Refusals", refusals, { mean: false });
}
