import { writeFile } from "node:fs/promises";
import { type Command, InvalidArgumentError, Option } from "commander";
import { createEngine, type Engine } from "../../engine/engine.ts";
import { MazelabError } from "../../engine/errors.ts";
import { Performer } from "../../engine/jobs/perform.ts";
import { figureOf, type FigureOptions } from "../../export/figure.ts";
import { isAnswerHidden } from "../../export/shared-scene.ts";
import type { RunJob } from "../../ui/pane.ts";
import { overlayLabels } from "../../modes/search/search-picture.ts";
import { addPuzzleFlags, addSearchFlags, inputHelp } from "../flags.ts";
import { openScene, type SceneFlags } from "../input.ts";

type Flags = SceneFlags & FigureOptions & { out: string; overlay?: string[] };

function parseOut(path: string): string {
  if (/\.(png|jpe?g|gif|pdf|html?)$/i.test(path)) throw new InvalidArgumentError("Only SVG can be written.");
  return path;
}

function parseStep(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Expected a whole number.");
  return Number(text);
}

function runnerOn(engine: Engine): RunJob {
  return (name, input) => new Performer(engine).perform(name, input) as Promise<never>;
}

async function render(input: string, flags: Flags): Promise<void> {
  const engine = await createEngine();
  const { scene } = await openScene(engine, input, flags);
  const overlays = flags.overlay ?? scene.overlays;
  const unsolved = flags.unsolved ?? (isAnswerHidden(scene) && !flags.animate);
  const svg = await figureOf({ ...scene, overlays }, runnerOn(engine), { ...flags, unsolved });
  if (flags.out === "-") return void process.stdout.write(svg);
  await writeFile(flags.out, svg).catch(({ code, message }: NodeJS.ErrnoException) => {
    const reason = code === "ENOENT" ? "there is no such folder" : message;
    throw new MazelabError({ code: "unwritable", message: `cannot write ${flags.out}: ${reason}` });
  });
}

export default function addRender(program: Command): void {
  const command = program
    .command("render")
    .description("draw the puzzle, its search and its answer as SVG")
    .argument("<input>", inputHelp)
    .requiredOption("--out <file.svg>", "where to write it, or - for standard output", parseOut)
    .option("--title <text>", "shown above the board")
    .option("--step <n>", "the search after this many expansions (default: at its end)", parseStep)
    .addOption(new Option("--animate", "play the search, over and over").conflicts(["step", "unsolved"]))
    .addOption(new Option("--overlay <names...>", "what else to show").choices(Object.keys(overlayLabels)))
    .option("--unsolved", "the puzzle alone")
    .option("--dark", "in the dark theme");
  addSearchFlags(addPuzzleFlags(command)).action(render);
}
