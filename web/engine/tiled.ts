import { refuse } from "./errors.ts";
import { fromBase64Url, inflate } from "./links/bytes.ts";

/** A map, a layer or any other part of Tiled's JSON. */
export interface Part {
  [field: string]: unknown;
  layers?: Part[];
}

export interface CompressedLayer {
  layer: Part;
  bytes: Uint8Array;
  tiles: number;
}

const mostTiles = 2 ** 25;
const deepestGroup = 24;

function damaged(layer: Part): never {
  refuse("bad-json", `the tiles of layer ${JSON.stringify(layer.name ?? "")} are damaged`);
}

function bytesOfBase64(layer: Part, text: string): Uint8Array {
  try {
    return fromBase64Url(text.replace(/\s/g, ""));
  } catch {
    damaged(layer);
  }
}

function layersOf(group: Part | undefined, depth = 0): Part[] {
  if (!Array.isArray(group?.layers)) return [];
  if (depth > deepestGroup) refuse("too-deep", `this map's groups are nested more than ${deepestGroup} deep`);
  return group.layers.flatMap((layer) => [layer ?? {}, ...layersOf(layer, depth + 1)]);
}

/** Turns each layer's tiles into a Uint32Array, and returns the layers that must first be inflated. */
export function unpackLayers(map: Part | undefined): CompressedLayer[] {
  const layers = layersOf(map).filter(({ data }) => data);
  const tiles = Number(map?.width) * Number(map?.height) || 0;
  if (tiles * layers.length > mostTiles)
    refuse("too-large", "this map is over the limit of 33,554,432 tiles");
  const compressed: CompressedLayer[] = [];
  for (const layer of layers) {
    const { data, compression } = layer;
    if (Array.isArray(data)) {
      if (!data.every(Number.isInteger)) damaged(layer);
      layer.data = new Uint32Array(data);
    } else if (compression && compression !== "gzip" && compression !== "zlib") {
      refuse(
        "unsupported",
        `Tiled layers compressed with ${compression} are not supported: choose zlib or CSV`,
      );
    } else {
      const bytes = bytesOfBase64(layer, String(data));
      if (compression) compressed.push({ layer, bytes, tiles });
      else layer.data = new Uint32Array(bytes.buffer, 0, bytes.length >> 2);
    }
  }
  return compressed;
}

/** Inflates no more than the map's size allows, whatever the stream holds. */
export async function inflateLayers(layers: CompressedLayer[]): Promise<void> {
  for (const { layer, bytes, tiles } of layers) {
    try {
      const inflated = await inflate(bytes, 4 * tiles, layer.compression === "gzip" ? "gzip" : "deflate");
      layer.data = new Uint32Array(inflated.buffer, 0, inflated.length >> 2);
    } catch {
      damaged(layer);
    }
  }
}

export function isTmx(text: string): boolean {
  const opening = text.slice(0, 4000);
  return opening.includes("<map") && /<map\s[^<]*orientation\s*=/.test(opening);
}
