import { type Command, InvalidArgumentError, Option } from "commander";
import { createEngine } from "../../engine/engine.ts";
import { MazelabError } from "../../engine/errors.ts";
import type { FigureOptions } from "../../export/figure.ts";
import { pictureFileOf, pictureFormats } from "../../export/picture-file.ts";
import { isAnswerHidden } from "../../export/shared-scene.ts";
import { overlayLabels } from "../../modes/search/search-picture.ts";
import { addPuzzleFlags, addSearchFlags, inputHelp } from "../flags.ts";
import { openScene, type SceneFlags } from "../input.ts";
import { runnerOn } from "../runner.ts";
import { writeOut } from "../write-out.ts";

type Flags = SceneFlags & FigureOptions & { out: string; overlay?: string[] };

function parseOut(path: string): string {
  if (/\.(jpe?g|webp|pdf|html?)$/i.test(path))
    throw new InvalidArgumentError("Only SVG, PNG and GIF can be written.");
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
  const format = pictureFormats.find((ending) => flags.out.toLowerCase().endsWith(`.${ending}`)) ?? "svg";
  if (flags.animate && format === "png")
    throw new MazelabError({
      code: "bad-option",
      message: "a PNG cannot be animated: write a GIF or an SVG",
    });
  const unsolved = flags.unsolved ?? (isAnswerHidden(scene) && !flags.animate);
  const file = await pictureFileOf({ ...scene, overlays }, runnerOn(engine), format, {
    ...flags,
    step: flags.step ?? undefined,
    unsolved,
  });
  await writeOut(flags.out, file);
}

export default function addRender(program: Command): void {
  const command = program
    .command("render")
    .description("draw the puzzle, its search and its answer as SVG, PNG or GIF")
    .argument("<input>", inputHelp)
    .requiredOption("--out <file>", "a .svg, .png or .gif, or - for SVG on standard output", parseOut)
    .option("--title <text>", "shown above the board")
    .option("--step <n>", "the search after this many expansions (default: at its end)", parseStep)
    .addOption(new Option("--animate", "play the search, over and over").conflicts(["step", "unsolved"]))
    .addOption(new Option("--overlay <names...>", "what else to show").choices(Object.keys(overlayLabels)))
    .option("--unsolved", "the puzzle alone")
    .option("--dark", "in the dark theme");
  addSearchFlags(addPuzzleFlags(command)).action(render);
}
