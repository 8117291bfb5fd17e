import { BMP } from "image-size/types/bmp";
import { GIF } from "image-size/types/gif";
import { JPG } from "image-size/types/jpg";
import { PNG } from "image-size/types/png";
import { WEBP } from "image-size/types/webp";
import { MazelabError } from "./errors.ts";

export interface ImageHeader {
  type: "PNG" | "JPEG" | "GIF" | "BMP" | "WebP";
  width: number;
  height: number;
  /** How the camera was held, as EXIF numbers it from 1 to 8. */
  orientation?: number;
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

const imageTypes = [
  ["PNG", PNG],
  ["JPEG", JPG],
  ["GIF", GIF],
  ["BMP", BMP],
  ["WebP", WEBP],
] as const;

function damaged(type: string): MazelabError {
  return new MazelabError({ code: "bad-image", message: `this ${type} image is damaged or cut short` });
}

function readHeader(bytes: Uint8Array): ImageHeader | undefined {
  for (const [type, reader] of imageTypes) {
    // A text may begin with BM too, but has no zero bytes.
    if (type === "BMP" && !bytes.subarray(0, 16).includes(0)) continue;
    try {
      if (reader.validate(bytes)) return { ...reader.calculate(bytes), type };
    } catch {
      throw damaged(type);
    }
  }
  return undefined;
}

/** What the first bytes say, or nothing if they are no image's. Refuses an image over the limit. */
export function imageHeaderOf(bytes: Uint8Array): ImageHeader | undefined {
  const header = readHeader(bytes);
  if (!header || header.width * header.height <= mostPixels) return header;
  const message = `an image of ${header.width}×${header.height} is over the limit of 33,554,432 pixels`;
  throw new MazelabError({ code: "too-large", message });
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
