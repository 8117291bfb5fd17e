import { basename } from "node:path";
import { type Command, Option } from "commander";
import { type Level, levels } from "../../engine/difficulty.ts";
import { createEngine } from "../../engine/engine.ts";
import { isLink } from "../../engine/links/detect.ts";
import type { Printable, PrintOptions } from "../../export/print/pdf.ts";
import { mazesOfLevel, printableOf } from "../../export/print/printables.ts";
import { mostMazes, mostOnASheet, papers, standUpright } from "../../export/print/sheets.ts";
import { wholeNumber } from "../flag-values.ts";
import { addPuzzleFlags, inputHelp } from "../flags.ts";
import { openScene, type SceneFlags } from "../input.ts";
import { runnerOn } from "../runner.ts";
import { writeOut } from "../write-out.ts";

type Flags = SceneFlags & PrintOptions & { out: string; level?: Level; mazes?: number; seed?: number };

async function print(inputs: string[], allFlags: Flags, command: Command): Promise<void> {
  const { out, level, mazes: count, seed, paper, perSheet, key, ...flags } = allFlags;
  if (inputs.length > 0 && (level ?? count ?? seed) !== undefined)
    command.error("error: --level, --mazes and --seed make new mazes, so they take no input");
  const engine = await createEngine();
  const run = runnerOn(engine);
  const mazes: Printable[] = [];
  for (const input of inputs) {
    const { scene } = await openScene(engine, input, flags);
    const name = input === "-" || isLink(input) ? "" : basename(input);
    mazes.push(printableOf({ ...scene, title: scene.title || name }));
  }
  const wanted = {
    level: level ?? "medium",
    count: count ?? perSheet,
    seed: seed ?? 1,
  };
  if (inputs.length === 0)
    mazes.push(...(await mazesOfLevel(run, wanted, standUpright(Math.min(perSheet, wanted.count)))));
  const { mazesPdf } = await import("../../export/print/pdf.ts");
  await writeOut(out, await mazesPdf(mazes, { paper, perSheet, key }, run));
}

export default function addPrint(program: Command): void {
  const command = program
    .command("print")
    .description("make a PDF of thin-line mazes, with an answer key")
    .argument("[inputs...]", `each ${inputHelp}; with none, new mazes`)
    .requiredOption("--out <file.pdf>", "where to write it, or - for standard output")
    .addOption(new Option("--level <level>", "of the new mazes (default: medium)").choices(levels))
    .option("--mazes <n>", "how many new mazes (default: one sheet's)", wholeNumber(1, mostMazes))
    .option("--seed <n>", "the same seed gives the same mazes (default: 1)", wholeNumber(0, 4_000_000_000))
    .option("--per-sheet <n>", `from 1 to ${mostOnASheet}`, wholeNumber(1, mostOnASheet), 1)
    .addOption(new Option("--paper <size>", "the sheets' size").choices(Object.keys(papers)).default("a4"))
    .option("--no-key", "leave out the answer key");
  addPuzzleFlags(command).action(print);
}
