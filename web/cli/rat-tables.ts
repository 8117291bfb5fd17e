import { compareScores, sayComparison } from "../engine/rat/comparison.ts";
import { counted, formatNumber } from "../ui/wording.ts";
import { printJson, printTable } from "./output.ts";

export interface Row {
  maze: string;
  bot: string;
  score: number;
  best: number;
  moves: number;
  actions: string;
  exited: boolean;
  /** Only where `best` is the score of a good run, not known to be the best. */
  upperBound?: number;
}

const headings = ["Maze", "Bot", "Score", "Best", "Regret", "Moves"];

function totalsOf(maze: string, bot: string, rows: Row[]): string[] {
  const [score, best, moves] = (["score", "best", "moves"] as const).map((name) =>
    rows.reduce((sum, row) => sum + row[name], 0),
  );
  const atLeast = rows.some((row) => row.upperBound !== undefined) ? "≥" : "";
  const figures = [score, best, best - score, moves].map(formatNumber);
  return [maze, bot, figures[0], atLeast + figures[1], atLeast + figures[2], figures[3]];
}

export function printScores(rows: Row[]): void {
  const total = rows.length > 1 ? [totalsOf("Total", "", rows)] : [];
  printTable([headings, ...rows.map((row) => totalsOf(row.maze, row.bot, [row])), ...total], 2);
  for (const { maze, upperBound } of rows) {
    if (upperBound === undefined) continue;
    console.log(`${maze} has too many pieces for an exact best: it is at most ${formatNumber(upperBound)}.`);
  }
}

/** Sets the first bot against each other one. A round has a row for each bot. */
export function printComparison(rounds: Row[][], asJson = false): void {
  const byBot = rounds[0].map((_, index) => rounds.map((rows) => rows[index]));
  const given = rounds[0].map(({ bot }) => bot);
  const names = given.map((bot, index) =>
    new Set(given).size < given.length ? `${bot} (${index + 1})` : bot,
  );
  const scores = byBot.map((rows) => rows.map(({ score }) => score));
  if (!asJson)
    printTable(
      [headings, ...byBot.map((rows, index) => totalsOf(counted(rows.length, "maze"), names[index], rows))],
      2,
    );
  for (let index = 1; index < names.length; index++) {
    const comparison = compareScores(scores[0], scores[index]);
    if (asJson) printJson({ bots: [names[0], names[index]], ...comparison });
    else console.log(sayComparison(names[0], names[index], comparison));
  }
}
