// Checking a wrong number against solving, and how both grow with the hill.
import { engine, generatedText, using } from "./support/maps.js";
import { cpuTime, medians, printTable } from "./support/measure.js";

export default function () {
  const rows = {};
  for (const side of [316, 1000]) {
    const text = generatedText("hill", side, side, 1);
    const timed = (work) => () => cpuTime(() => using(engine.open(text), work)) / 1000;
    const { part1, part2 } = using(engine.open(text), (puzzle) => puzzle.solve());
    rows[`${side}×${side}`] = medians(3, {
      solve: timed((puzzle) => puzzle.solve()),
      right: timed((puzzle) => puzzle.check(part1)),
      "too high": timed((puzzle) => puzzle.check(part1 + 6)),
      "too low": timed((puzzle) => puzzle.check(part2 - 6)),
      "no way": timed((puzzle) => puzzle.check(-1)),
    });
  }
  printTable("A hill from its text, with no part given (ms)", rows, { mean: false });
}
