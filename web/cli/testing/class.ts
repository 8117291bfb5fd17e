import { readdirSync, statSync } from "node:fs";
import { join, parse } from "node:path";
import { MazelabError } from "../../engine/errors.ts";
import { sayFigure } from "../../engine/testing/report.ts";
import { printTable } from "../output.ts";
import type { Report } from "./report.ts";
import { commandFor } from "./runners.ts";

const placeholder = "{program}";

export interface Submission {
  name: string;
  /** Absent where it is not known how to run it. */
  command?: string[];
}

/** A submission that could not be run has only a reason. */
export type Row = { submission: string; reason: string } & Partial<Report>;

const entriesOf = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => !/^(\.|__\w+$)/.test(name))
    .toSorted(new Intl.Collator("en", { numeric: true }).compare);

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;

/** In a student's own folder, the only program or the main one. */
function commandIn(path: string): string[] | undefined {
  if (!isFolder(path)) return commandFor(path);
  const programs = entriesOf(path).filter((name) => commandFor(join(path, name)));
  const main =
    programs.length === 1
      ? programs[0]
      : programs.find((name) => /^(main|solution)$/i.test(parse(name).name));
  return main ? commandFor(join(path, main)) : undefined;
}

/** Each file or folder in `folder` takes the place of `{program}` in the command, or else follows it. */
export function submissionsIn(folder: string, command: string[]): Submission[] {
  const names = isFolder(folder) ? entriesOf(folder) : [];
  if (names.length === 0)
    throw new MazelabError({ code: "unreadable", message: `${folder} is no folder with submissions in it` });
  const words = command.some((word) => word.includes(placeholder)) ? command : [...command, placeholder];
  return names.map((name) => {
    const path = join(folder, name);
    const filled = words.map((word) => word.replaceAll(placeholder, () => path));
    return { name, command: command.length > 0 ? filled : commandIn(path) };
  });
}

const results = { wrong: "wrong answer", "no-answer": "no answer", time: "time-out" };

function cellsOf({ submission, passed, cause, runs, expected = null, got = null }: Row): string[] {
  if (passed === undefined) return [submission, "not run", "", "", ""];
  if (passed) return [submission, "passed", String(runs), "", ""];
  const result = Object.entries(results).find(([name]) => name === cause)?.[1] ?? "crash";
  return [submission, result, String(runs), sayFigure(expected), cause === "wrong" ? sayFigure(got) : ""];
}

const headings = ["Submission", "Result", "Runs", "Expected", "Got"];
const longestCellShown = 40;

export function printClass(rows: Row[]): void {
  const shown = (row: Row): string[] =>
    cellsOf(row).map((cell, column) => (column > 0 ? cell.slice(0, longestCellShown) : cell));
  printTable([headings, ...rows.map(shown)], 2);
  console.log(`\n${rows.filter(({ passed }) => passed).length} of ${rows.length} passed.`);
}

/** A spreadsheet's cell holds 32,767 characters. */
const longestCell = 32_000;

/** A spreadsheet would run a cell that begins like a formula, so such a cell gets an apostrophe first. */
function csvField(text: string): string {
  const plain = text.slice(0, longestCell).replaceAll(/[^\P{Cc}\n]/gu, " ");
  const isFormula = /^\s*[=+\-@＝＋－＠]/.test(plain) && !/^-\d+$/.test(plain);
  return `"${isFormula ? "'" : ""}${plain.replaceAll('"', '""')}"`;
}

export function csvOf(rows: Row[]): string {
  const lines = [
    [...headings, "Reason", "Puzzle", "Link"],
    ...rows.map((row) => [
      ...cellsOf(row),
      [row.reason, ...(row.notes ?? [])].join(" "),
      row.puzzle?.trimEnd() ?? "",
      row.link ?? "",
    ]),
  ];
  // Without the byte order mark, Excel does not read the file as UTF-8.
  return `\ufeff${lines.map((cells) => `${cells.map(csvField).join(",")}\r\n`).join("")}`;
}
