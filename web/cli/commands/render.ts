import { type Command, InvalidArgumentError, Option } from "commander";
import { createEngine } from "../../engine/engine.ts";
import { figureOf, type FigureOptions } from "../../export/figure.ts";
import { isAnswerHidden } from "../../export/shared-scene.ts";
import { overlayLabels } from "../../modes/search/search-picture.ts";
import { addPuzzleFlags, addSearchFlags, inputHelp } from "../flags.ts";
import { openScene, type SceneFlags } from "../input.ts";
import { runnerOn } from "../runner.ts";
import { writeOut } from "../write-out.ts";

type Flags = SceneFlags & FigureOptions & { out: string; overlay?: string[] };

function parseOut(path: string): string {
  if (/\.(png|jpe?g|gif|pdf|html?)$/i.test(path)) throw new InvalidArgumentError("Only SVG can be written.");
  return path;
}

function parseStep(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Expected a whole number.");
  return Number(text);
}

async function render(input: string, flags: Flags): Promise<void> {
  const engine = await createEngine();
  const { scene } = await openScene(engine, input, flags);
  const overlays = flags.overlay ?? scene.overlays;
  const unsolved = flags.unsolved ?? (isAnswerHidden(scene) && !flags.animate);
  const svg = await figureOf({ ...scene, overlays }, runnerOn(engine), {
    ...flags,
    unsolved,
  });
  await writeOut(flags.out, svg);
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
