import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Scene } from "../engine/scene.ts";
import { defaultPalette } from "../render/palette.ts";
import { toPixel } from "../render/pixels.ts";
import type { RunJob } from "../ui/pane.ts";
import { figureOf, filmSteps } from "./figure.ts";
import { panesOf } from "./panes.ts";

export interface Raster {
  width: number;
  height: number;
  /** Red, green, blue and alpha. */
  pixels: Uint8Array | Uint8ClampedArray;
}

/** Draws an SVG on a background, by whatever the platform has. */
export type Rasterize = (svg: string, background: string) => Promise<Raster>;

const playMs = 8000;
const longestFrameMs = 700;
const holdMs = 3000;

/** Every frame asks for the same search, which is run once. */
function remembering(run: RunJob): RunJob {
  const traces = new Map<string, ReturnType<RunJob>>();
  return (name, input) => {
    if (name !== "trace" && name !== "shortestPaths") return run(name, input);
    const key = name + JSON.stringify(Object(input).options);
    if (!traces.has(key)) traces.set(key, run(name, input));
    return traces.get(key) as Promise<never>;
  };
}

/** Captions and legends change a figure's size, and a GIF has one size. */
function padded(raster: Raster, width: number, height: number, background: string): Uint8Array {
  const pixels = new Uint8Array(new Int32Array(width * height).fill(toPixel(background)).buffer);
  const rowBytes = 4 * raster.width;
  for (let y = 0; y < raster.height; y++)
    pixels.set(raster.pixels.subarray(y * rowBytes, (y + 1) * rowBytes), 4 * y * width);
  return pixels;
}

function sizeOf(svg: string): number[] {
  return /viewBox="0 0 (\d+) (\d+)"/.exec(svg)!.slice(1).map(Number);
}

/** A scene's search as a GIF that plays over and over. With `unsolved` or `step`, one still frame. */
export async function gifOf(
  scene: Scene,
  runJob: RunJob,
  rasterize: Rasterize,
  { dark = false, unsolved = false, step }: { dark?: boolean; unsolved?: boolean; step?: number } = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const run = remembering(runJob);
  const isStill = unsolved || step !== undefined;
  const steps = isStill
    ? [step ?? null]
    : filmSteps(Math.max(...(await panesOf(scene, run)).map((pane) => pane.steps)));
  const stills: string[] = [];
  for (const shown of steps) stills.push(await figureOf({ ...scene, step: shown }, run, { dark, unsolved }));
  const [width, height] = [0, 1].map((axis) => Math.max(...stills.map((svg) => sizeOf(svg)[axis])));
  const background = defaultPalette(dark).floor;

  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  for (const [frame, svg] of stills.entries()) {
    const pixels = padded(await rasterize(svg, background), width, height, background);
    const palette = quantize(pixels, 255);
    const indexes = applyPalette(pixels, palette);
    // What has not changed is left transparent, which takes almost no bytes.
    const colors = new Uint32Array(pixels.buffer);
    for (let at = 0; before && at < colors.length; at++)
      if (colors[at] === before[at]) indexes[at] = palette.length;
    gif.writeFrame(indexes, width, height, {
      palette: [...palette, [0, 0, 0]],
      transparent: frame > 0,
      transparentIndex: palette.length,
      dispose: 1,
      delay: frame === stills.length - 1 ? holdMs : Math.min(longestFrameMs, playMs / stills.length),
    });
    before = colors;
  }
  gif.finish();
  return gif.bytes();
}
