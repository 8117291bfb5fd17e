// Text to both answers. Real hills are read from a folder `hill` beside that of the maps.
import { deepStrictEqual } from "node:assert";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { engine, generatedText } from "./support/maps.js";
import { cpuTime, medians, printTable } from "./support/measure.js";
import { plainHill } from "./support/plain.js";

function hillsBeside(folder) {
  const hills = folder && join(folder, "..", "hill");
  if (!hills || !existsSync(hills)) {
    return [1, 2, 3, 4].map((seed) => [`generated ${seed}`, generatedText("hill", 160, 41, seed)]);
  }
  const files = readdirSync(hills).filter((file) => file.endsWith(".txt"));
  return files.map((file) => [file, readFileSync(join(hills, file), "utf8")]);
}

function mazelab(text, options) {
  const puzzle = engine.open(text, options);
  const { part1, part2 } = puzzle.solve();
  puzzle.dispose();
  return { part1, part2 };
}

export default function ({ folder }) {
  const texts = hillsBeside(folder).map(([, text]) => text);
  for (const text of texts) deepStrictEqual(mazelab(text), plainHill(text));
  // The hills take turns: given one over and over, a processor learns its branches by heart.
  const passes = 50;
  const timed = (solve) => () =>
    cpuTime(() => {
      for (let pass = 0; pass < passes; pass++) for (const text of texts) solve(text);
    }) /
    (passes * texts.length);
  const times = medians(41, { mazelab: timed(mazelab), JavaScript: timed(plainHill) });
  const row = { ...times, ratio: times.JavaScript / times.mazelab };
  printTable("A hill, text to both answers (µs)", { [`${texts.length} hills`]: row }, { mean: false });
}
