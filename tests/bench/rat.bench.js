// Ransack's whole games. The contest's mazes are read from `rat/mazes` beside the folder of maps.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runBot } from "mazelab";
import { engine, generatedText, using } from "./support/maps.js";
import { cpuTime, median, printTable } from "./support/measure.js";

export default function ({ folder }) {
  const contest = folder && join(folder, "..", "rat", "mazes");
  const texts =
    contest && existsSync(contest)
      ? readdirSync(contest).map((file) => readFileSync(join(contest, file), "utf8"))
      : Array.from({ length: 21 }, (_, seed) => generatedText("rat", 41, 41, seed));
  const playAll = () =>
    texts.forEach((text) => using(engine.open(text), (puzzle) => runBot(puzzle, { bot: "ransack" })));
  const times = Array.from({ length: 9 }, () => cpuTime(playAll) / 1000);
  const row = { "first run": times[0], median: median(times) };
  printTable(
    "Ransack, text to the end of each game (ms in all)",
    { [`${texts.length} mazes`]: row },
    { mean: false },
  );
}
