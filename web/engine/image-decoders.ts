import type { DecodedPng } from "fast-png";
import { MazelabError } from "./errors.ts";
import { imageDecoder, type ImageHeader, type Pixels } from "./images.ts";

function rgbaOf({ width, height, data, depth, channels, palette, transparency }: DecodedPng): Uint8Array {
  const rgba = new Uint8Array(width * height * 4).fill(255);
  const greatest = 2 ** depth - 1;
  const pitch = depth < 8 ? Math.ceil((width * depth) / 8) : width * channels;
  const sampleAt = (y: number, index: number): number =>
    depth < 8
      ? (data[y * pitch + ((index * depth) >> 3)] >> (8 - depth - ((index * depth) & 7))) & greatest
      : data[y * pitch + index];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      const colour = channels === 1 ? palette?.[sampleAt(y, x)] : undefined;
      let isClear = transparency !== undefined && !colour;
      for (let part = 0; part < 3; part++) {
        const channel = channels < 3 ? 0 : part;
        const sample = sampleAt(y, x * channels + channel);
        rgba[at + part] = colour ? colour[part] : (sample * 255) / greatest;
        isClear &&= sample === transparency![channel];
      }
      if (channels % 2 === 0) rgba[at + 3] = (sampleAt(y, (x + 1) * channels - 1) * 255) / greatest;
      else rgba[at + 3] = isClear ? 0 : (colour?.[3] ?? 255);
    }
  }
  return rgba;
}

/** The decoder inflates all that it is given, so what holds more than its header says is refused first. */
function withPixelsOnly(png: Uint8Array, { width, height }: ImageHeader): Uint8Array {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const kept = [png.subarray(0, 8)];
  const deflated: Uint8Array[] = [];
  for (let at = 8, end; at + 8 <= png.length; at = end) {
    end = at + 12 + view.getUint32(at);
    const name = String.fromCharCode(...png.subarray(at + 4, at + 8));
    if (at === 8 ? name === "IHDR" : /PLTE|tRNS|IDAT|IEND/.test(name)) kept.push(png.subarray(at, end));
    if (name === "IDAT") deflated.push(png.subarray(at + 8, end - 4));
  }
  const maxOutputLength = (Math.ceil((width * png[24]) / 2) + 8) * (height + 8);
  process.getBuiltinModule("node:zlib").inflateSync(Buffer.concat(deflated), { maxOutputLength });
  return Buffer.concat(kept);
}

async function decodeInNode(bytes: Uint8Array, header: ImageHeader): Promise<Pixels> {
  const { type, width, height } = header;
  if (type === "PNG") {
    const { decode } = await import("fast-png");
    return { width, height, rgba: rgbaOf(decode(withPixelsOnly(bytes, header))) };
  }
  if (type === "JPEG") {
    const { decode } = (await import("jpeg-js")).default;
    const image = decode(bytes, { useTArray: true, maxResolutionInMP: 34, maxMemoryUsageInMB: 1024 });
    return { width: image.width, height: image.height, rgba: image.data };
  }
  const message = `${type} images open in a browser; here, save it as a PNG`;
  throw new MazelabError({ code: "unsupported", message });
}

/** Lets engines read images where there is no canvas. The decoders are files of their own, read on first need. */
export function provideImageDecoders(): void {
  imageDecoder.withoutCanvas = decodeInNode;
}
