import type { Scene } from "../../engine/scene.ts";
import type { Raster } from "../../export/gif.ts";
import { standalonePage } from "../../export/snippets.ts";
import { kindNamed } from "../../kinds/index.ts";
import { download } from "../../ui/download.ts";

export function save(content: BlobPart, type: string, { title, board }: Scene, ending: string): void {
  const words = title.replace(/\.\w{1,7}$/, "").match(/[\p{L}\p{N}]+/gu);
  const name = words?.join("-").toLowerCase().slice(0, 60) ?? board.kind;
  download(name + ending, type, content);
}

/** The file holds the link, so all that opens a link opens it. */
export function saveLink(link: string, scene: Scene): void {
  save(`${link}\n`, "application/octet-stream", scene, ".mazelab");
}

const pngDensity = 2;

async function imageOf(svg: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}

export async function rasterize(svg: string, background: string): Promise<Raster> {
  const image = await imageOf(svg);
  const { width, height } = image;
  const context = new OffscreenCanvas(width, height).getContext("2d")!;
  context.fillStyle = background;
  context.fillRect(0, 0, width, height);
  context.drawImage(image, 0, 0);
  return { width, height, pixels: context.getImageData(0, 0, width, height).data };
}

export async function pngOf(svg: string): Promise<Blob> {
  const image = await imageOf(svg);
  const canvas = new OffscreenCanvas(image.width * pngDensity, image.height * pngDensity);
  canvas.getContext("2d")!.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}

async function scriptText(name: string): Promise<string> {
  const response = await fetch(name).catch(() => undefined);
  if (!response?.ok) throw new Error(`${name} could not be loaded; check the connection`);
  return response.text();
}

export async function htmlOf(scene: Scene, fragment: string, title: string): Promise<string> {
  const needsWords = kindNamed(scene.board.kind).needsWords?.(scene.board);
  const names = [
    ...(needsWords ? ["maze-lab-words.js"] : []),
    "maze-lab-engine.js",
    "maze-lab-extras.js",
    "maze-lab.js",
  ];
  return standalonePage({ fragment, title }, await Promise.all(names.map(scriptText)));
}
