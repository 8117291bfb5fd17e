// Whole games. The contest's mazes are read from `rat/mazes` beside the folder of maps.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { bestRun, runBot } from "mazelab";
import { engine, generatedText, using } from "./support/maps.js";
import { cpuTime, median, printTable } from "./support/measure.js";

function printBestRunGrowth() {
  const recipe = { generator: "caves", width: 101, height: 101 };
  const board = using(engine.generate(recipe), (puzzle) => puzzle.board());
  const ends = [board.start, ...board.goals].map(([x, y]) => y * board.width + x);
  const floor = [...board.cells.keys()].filter((cell) => board.cells[cell] > 0 && !ends.includes(cell));
  const timeFor = (pieces, limit) => {
    const cells = Array.from(
      { length: pieces },
      (_, piece) => floor[Math.floor((piece * floor.length) / pieces)],
    );
    const cheese = cells.map((cell) => [cell % board.width, Math.floor(cell / board.width)]);
    return using(engine.open({ ...board, kind: "rat", cheese }), (puzzle) =>
      cpuTime(() => bestRun(puzzle, { rules: { limit } })),
    );
  };
  const rows = ["none", "contest"].map((limit) => [
    `limit: ${limit}`,
    { time: timeFor(1000, limit) / timeFor(100, limit) },
  ]);
  printTable("The best run, from 100 pieces to 1,000 (times as much)", Object.fromEntries(rows), {
    mean: false,
  });
}

export default function ({ folder }) {
  const contest = folder && join(folder, "..", "rat", "mazes");
  const texts =
    contest && existsSync(contest)
      ? readdirSync(contest).map((file) => readFileSync(join(contest, file), "utf8"))
      : Array.from({ length: 21 }, (_, seed) => generatedText("rat", 41, 41, seed));
  const rows = {};
  for (const bot of ["forager", "ransack"]) {
    const play = (text) =>
      cpuTime(() => using(engine.open(text), (puzzle) => runBot(puzzle, { bot }))) / 1000;
    const rounds = Array.from({ length: 9 }, () => texts.map(play));
    const totals = rounds.map((times) => times.reduce((sum, time) => sum + time));
    rows[bot] = {
      "first round": totals[0],
      "median round": median(totals),
      "slowest game of the first": Math.max(...rounds[0]),
      "of the others": Math.max(...rounds.slice(1).flat()),
    };
  }
  printTable(`Text to the end of the game, on ${texts.length} mazes (ms)`, rows, { mean: false });
  printBestRunGrowth();
}
