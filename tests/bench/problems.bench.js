// The contests' real inputs, from text to answer, beside plain JavaScript solutions.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createEngine } from "../../dist/lib/index.js";
import { cpuTime, medians, printTable } from "./support/measure.js";
import { plainSolutions } from "./support/plain-problems.js";

const data = process.env.MAZELAB_DATA ?? fileURLToPath(new URL("../../../shared/data", import.meta.url));
const readData = (name) => readFileSync(join(data, "problems", name), "utf8");

/** Milliseconds for one run. A short one is repeated, as the clock of CPU time is coarse. */
function timer(solve, answer) {
  const once = () => {
    if (solve() !== answer) throw new Error(`expected ${answer}, and got ${solve()}`);
  };
  const runs = Math.ceil(20_000 / Math.max(100, cpuTime(once)));
  return () => cpuTime(() => Array.from({ length: runs }, once)) / runs / 1000;
}

export default async function () {
  if (!existsSync(data)) return console.log("Skipped: the real inputs are not at hand.");
  const engine = await createEngine();
  const rows = {};
  for (const { file, problem, part = 1, answer } of JSON.parse(readData("answers.json"))) {
    const text = readData(file);
    const ours = () => {
      const puzzle = engine.open(text, { problem });
      const result = puzzle.solve({ part });
      puzzle.dispose();
      return result.answer;
    };
    const times = medians(7, {
      mazelab: timer(ours, answer),
      JavaScript: timer(() => plainSolutions[problem](text, part), answer),
    });
    rows[`${file}, part ${part}`] = { ...times, ratio: times.JavaScript / times.mazelab };
  }
  printTable("From text to answer, once warm (ms)", rows);
}
