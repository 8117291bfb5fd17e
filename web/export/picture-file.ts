import type { Scene } from "../engine/scene.ts";
import type { RunJob } from "../ui/pane.ts";
import { figureOf, type FigureOptions } from "./figure.ts";

export const pictureFormats = ["svg", "png", "gif"] as const;
export type PictureFormat = (typeof pictureFormats)[number];

/** A scene as the bytes of a file, where there is no browser to draw it. A GIF plays unless it is given a `step`. */
export async function pictureFileOf(
  scene: Scene,
  run: RunJob,
  format: PictureFormat,
  options: FigureOptions & { step?: number },
): Promise<Uint8Array> {
  if (format === "svg") return new TextEncoder().encode(await figureOf(scene, run, options));
  const { pngOf, rasterize } = await import("./resvg.ts");
  if (format === "png") return pngOf(await figureOf(scene, run, { ...options, animate: false }));
  return (await import("./gif.ts")).gifOf(scene, run, rasterize, options);
}
