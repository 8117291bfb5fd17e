import type { Command } from "commander";
import type { Point } from "../../engine/boards.ts";
import { createEngine } from "../../engine/engine.ts";
import type { OpenOptions, SolveOptions } from "../../engine/options.ts";
import { kindNamed } from "../../kinds/index.ts";
import { formatNumber } from "../../ui/wording.ts";
import { addPuzzleFlags, addSearchFlags, inputHelp } from "../flags.ts";
import { openInput } from "../input.ts";
import { drawPath, printJson } from "../output.ts";

async function solve(input: string, flags: OpenOptions & SolveOptions & { json?: boolean }): Promise<void> {
  const { puzzle, options } = await openInput(await createEngine(), input, flags);
  const result = puzzle.solve(options);
  if (flags.json) return printJson(result);

  if (result.problem)
    console.log(`Answer${options.part ? ` to part ${options.part}` : ""}: ${result.answer ?? "none"}`);
  console.log(result.outOfBudget ? "No answer." : kindNamed(result.kind).say(result));
  if (result.caveat) console.log(result.caveat);
  if (result.expanded > 0) console.log(`${result.algorithm} expanded ${formatNumber(result.expanded)}.`);
  if (!result.found) return;
  if (typeof result.path[0] === "string") return console.log(`\n${result.path.join(" → ")}`);
  if (result.facets || result.problem || "costs" in puzzle.board()) return;
  const picture = drawPath(puzzle.board(), () => puzzle.text(), result.path as Point[]);
  if (picture) process.stdout.write(`\n${picture}\n`);
}

export default function addSolve(program: Command): void {
  const command = program.command("solve").description("find the best path").argument("<input>", inputHelp);
  addSearchFlags(addPuzzleFlags(command)).option("--json", "print the library's result").action(solve);
}
