import type { Engine } from "../engine/engine.ts";
import { Performer } from "../engine/jobs/perform.ts";
import type { SolveOptions } from "../engine/options.ts";
import type { Puzzle } from "../engine/puzzle.ts";
import { plainSetting } from "../engine/scene.ts";
import { pictureFileOf, type PictureFormat } from "./picture-file.ts";

export interface RenderOptions extends SolveOptions {
  title?: string;
  /** The search after this many expansions. Without it, its end; a GIF then plays all of it. */
  step?: number;
  overlays?: string[];
  /** An SVG that plays the search over and over. */
  animate?: boolean;
  unsolved?: boolean;
  dark?: boolean;
}

async function render(
  engine: Engine,
  puzzle: Puzzle,
  format: PictureFormat,
  given: RenderOptions,
): Promise<Uint8Array> {
  const { title = "", step, overlays = [], animate, unsolved, dark, ...options } = given;
  const scene = { ...plainSetting, board: puzzle.board(), title, step: step ?? null, overlays, options };
  const performer = new Performer(engine);
  try {
    const run = (name: Parameters<Performer["perform"]>[0], input: unknown) =>
      performer.perform(name, input) as Promise<never>;
    return await pictureFileOf(scene, run, format, { step, animate, unsolved, dark });
  } finally {
    performer.dispose();
  }
}

/** A puzzle with its search and its answer, as `mazelab render` draws it. */
export async function renderSvg(
  engine: Engine,
  puzzle: Puzzle,
  options: RenderOptions = {},
): Promise<string> {
  return new TextDecoder().decode(await render(engine, puzzle, "svg", options));
}

export function renderPng(engine: Engine, puzzle: Puzzle, options: RenderOptions = {}): Promise<Uint8Array> {
  return render(engine, puzzle, "png", options);
}

export function renderGif(engine: Engine, puzzle: Puzzle, options: RenderOptions = {}): Promise<Uint8Array> {
  return render(engine, puzzle, "gif", options);
}
