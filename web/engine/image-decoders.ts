import { MazelabError } from "./errors.ts";
import { imageDecoder, type ImageHeader, type Pixels } from "./images.ts";

/** The pixels as a browser shows them. EXIF's orientations above 4 swap the axes, and the rest are mirrorings. */
function upright(stored: Pixels, orientation = 1): Pixels {
  if (orientation < 2 || orientation > 8) return stored;
  const swapsAxes = orientation > 4;
  const mirrorsX = [2, 3, 7, 8].includes(orientation);
  const mirrorsY = [3, 4, 6, 7].includes(orientation);
  const [width, height] = swapsAxes ? [stored.height, stored.width] : [stored.width, stored.height];
  const rgba = new Uint8Array(stored.rgba.length);
  for (let y = 0, from = 0; y < stored.height; y++) {
    const down = mirrorsY ? stored.height - 1 - y : y;
    for (let x = 0; x < stored.width; x++) {
      const across = mirrorsX ? stored.width - 1 - x : x;
      const to = 4 * (swapsAxes ? across * width + down : down * width + across);
      for (let part = 0; part < 4; part++) rgba[to + part] = stored.rgba[from++];
    }
  }
  return { width, height, rgba };
}

/** The decoder inflates all that it is given, so what holds more than its header says is refused first. */
function withPixelsOnly(png: Uint8Array, { width, height }: ImageHeader): Buffer {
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
    // This build needs none of Node's modules, which a game's bundler would stumble on.
    const { PNG } = (await import("pngjs/browser.js")).default;
    return { width, height, rgba: PNG.sync.read(withPixelsOnly(bytes, header)).data };
  }
  if (type === "JPEG") {
    const { decode } = (await import("jpeg-js")).default;
    const image = decode(bytes, { useTArray: true, maxResolutionInMP: 34, maxMemoryUsageInMB: 1024 });
    return upright({ width: image.width, height: image.height, rgba: image.data }, header.orientation);
  }
  const message = `${type} images open in a browser; here, save it as a PNG`;
  throw new MazelabError({ code: "unsupported", message });
}

/** Lets engines read images where there is no canvas. The decoders are files of their own, read on first need. */
export function provideImageDecoders(): void {
  imageDecoder.withoutCanvas = decodeInNode;
}
