import regular from "@fontsource/figtree/files/figtree-latin-400-normal.woff2?inline";
import bold from "@fontsource/figtree/files/figtree-latin-600-normal.woff2?inline";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import binary from "@resvg/resvg-wasm/index_bg.wasm?url&inline";
import type { Raster } from "./gif.ts";

// Pixels without a browser. The font comes along, so that a picture is the same on every machine.

const bytesOf = async (dataUrl: string): Promise<Uint8Array> =>
  new Uint8Array(await (await fetch(dataUrl)).arrayBuffer());

const [fontBuffers] = await Promise.all([
  Promise.all([regular, bold].map(bytesOf)),
  initWasm(bytesOf(binary)),
]);
const font = { fontBuffers };

type Rendered = ReturnType<InstanceType<typeof Resvg>["render"]>;

function rendered<T>(
  svg: string,
  options: { zoom: number; background?: string },
  take: (image: Rendered) => T,
): T {
  const { zoom, background } = options;
  const drawing = new Resvg(svg, { font, background, fitTo: { mode: "zoom", value: zoom } });
  const image = drawing.render();
  try {
    return take(image);
  } finally {
    image.free();
    drawing.free();
  }
}

export function pngOf(svg: string): Uint8Array {
  return rendered(svg, { zoom: 2 }, (image) => image.asPng());
}

export async function rasterize(svg: string, background: string): Promise<Raster> {
  return rendered(svg, { zoom: 1, background }, ({ width, height, pixels }) => ({ width, height, pixels }));
}
