import { MazelabError } from "./errors.ts";

export interface ImageHeader {
  type: "PNG" | "JPEG" | "GIF" | "BMP" | "WebP";
  width: number;
  height: number;
}

/** Four bytes a pixel, row by row. */
export interface Pixels {
  width: number;
  height: number;
  rgba: Uint8Array | Uint8ClampedArray;
}

const mostPixels = 2 ** 25;

/**
 * Decodes images where there is no canvas. The library and the command fill this in; a worker's bundle does
 * not, and so stays free of the decoders.
 * @internal
 */
export const imageDecoder: { withoutCanvas?: (bytes: Uint8Array, header: ImageHeader) => Promise<Pixels> } =
  {};

function jpegSize(view: DataView): [number, number] {
  for (let at = 2; ;) {
    const marker = view.getUint16(at);
    const isFrame = marker >> 4 === 0xffc && ![0xffc4, 0xffc8, 0xffcc].includes(marker);
    if (isFrame) return [view.getUint16(at + 7), view.getUint16(at + 5)];
    at += marker === 0xffff ? 1 : 2 + view.getUint16(at + 2);
  }
}

function webpSize(view: DataView): [number, number] {
  const field = (at: number, bits: number, shift = 0): number =>
    (view.getUint32(at, true) >>> shift) & (2 ** bits - 1);
  const variety = String.fromCharCode(view.getUint8(15));
  if (variety === "L") return [field(21, 14) + 1, field(21, 14, 14) + 1];
  if (variety === "X") return [field(24, 24) + 1, field(26, 24, 8) + 1];
  return [field(26, 14), field(26, 14, 16)];
}

/* oxlint-disable no-control-regex -- signatures are binary */
const imageTypes: [ImageHeader["type"], RegExp, (view: DataView) => [number, number]][] = [
  ["PNG", /^\x89PNG/, (view) => [view.getUint32(16), view.getUint32(20)]],
  ["JPEG", /^\xff\xd8\xff/, jpegSize],
  ["GIF", /^GIF8[79]a/, (view) => [view.getUint16(6, true), view.getUint16(8, true)]],
  ["BMP", /^BM.{4}\0{4}/s, (view) => [view.getUint32(18, true), Math.abs(view.getInt32(22, true))]],
  ["WebP", /^RIFF.{4}WEBP/s, webpSize],
];

function damaged(type: string): MazelabError {
  return new MazelabError({ code: "bad-image", message: `this ${type} image is damaged or cut short` });
}

/** What the first bytes say, or nothing if they are no image's. Refuses an image over the limit. */
export function imageHeaderOf(bytes: Uint8Array): ImageHeader | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const [type, , sizeOf] = imageTypes.find(([, signature]) => signature.test(start)) ?? [];
  if (!type || !sizeOf) return undefined;
  let width: number, height: number;
  try {
    [width, height] = sizeOf(new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch {
    throw damaged(type);
  }
  if (width * height > mostPixels) {
    const message = `an image of ${width}×${height} is over the limit of 33,554,432 pixels`;
    throw new MazelabError({ code: "too-large", message });
  }
  return { type, width, height };
}

async function decodeOnCanvas(bytes: Uint8Array): Promise<Pixels> {
  const bitmap = await createImageBitmap(new Blob([bytes as BlobPart]), { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })!;
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return { width, height, rgba: context.getImageData(0, 0, width, height).data };
}

export async function decodeImage(bytes: Uint8Array, header: ImageHeader): Promise<Pixels> {
  const decode = ("OffscreenCanvas" in globalThis ? undefined : imageDecoder.withoutCanvas) ?? decodeOnCanvas;
  try {
    return await decode(bytes, header);
  } catch (error) {
    throw error instanceof MazelabError ? error : damaged(header.type);
  }
}
