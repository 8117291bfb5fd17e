import { MazelabError } from "./errors.ts";
import { inflate } from "./links/bytes.ts";

/** A map, a layer or any other part of Tiled's JSON. */
interface Part {
  [field: string]: unknown;
  layers?: Part[];
}

interface CompressedLayer {
  layer: Part;
  bytes: Uint8Array;
  tiles: number;
}

const mostTiles = 2 ** 25;

function refuse(code: string, message: string): never {
  throw new MazelabError({ code, message });
}

function damaged(layer: Part): never {
  refuse("bad-json", `the tiles of layer ${JSON.stringify(layer.name ?? "")} are damaged`);
}

function bytesOfBase64(layer: Part, text: string): Uint8Array {
  try {
    const characters = atob(text);
    const bytes = new Uint8Array(characters.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
    return bytes;
  } catch {
    damaged(layer);
  }
}

function layersOf(group: Part | undefined): Part[] {
  return Array.isArray(group?.layers)
    ? group.layers.flatMap((layer) => [layer ?? {}, ...layersOf(layer)])
    : [];
}

/** Turns each layer's tiles into a Uint32Array, and returns the layers that must first be inflated. */
export function unpackLayers(map: object | undefined): CompressedLayer[] {
  const layers = layersOf(map as Part).filter(({ data }) => data);
  const tiles = Number((map as Part)?.width) * Number((map as Part)?.height) || 0;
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

const tmxLists: Record<string, string> = {
  layer: "layers",
  group: "layers",
  objectgroup: "layers",
  object: "objects",
  tileset: "tilesets",
  tile: "tiles",
  property: "properties",
};

/** Tiled's XML in the shape of its JSON. Workers and Node have no XML parser, and Tiled writes plain XML. */
export function parseTmx(text: string): object | undefined {
  const opening = text.slice(0, 2000);
  if (!opening.includes("<map") || !/<map\s[^<]*orientation=/.test(opening)) return undefined;
  const open: Part[] = [{}];
  let count = 0;
  for (const [, closes, name, attributes, content] of text.matchAll(/<(\/?)(\w+)\b([^<>]*)>([^<]*)/g)) {
    if (++count > 500_000 || open.length > 32) refuse("too-large", "this map has too many parts");
    if (closes) {
      if (open.length > 1) open.pop();
      continue;
    }
    const parent = open.at(-1)!;
    // These hold their parent's fields.
    const part: Part = Object.hasOwn(tmxLists, name) ? {} : parent;
    for (const [, field, value] of attributes.matchAll(/\s(\w+)="([^"]*)"/g)) {
      const isNumber = field !== "name" && value !== "" && Number.isFinite(Number(value));
      if (part === parent && name !== "map" && name !== "data") break;
      if (Object.values(tmxLists).includes(field)) continue;
      part[field] =
        value === "true" || value === "false" ? value === "true" : isNumber ? Number(value) : value;
    }
    if (part !== parent) ((parent[tmxLists[name]] ??= []) as Part[]).push(part);
    if (name === "data" && !part.encoding)
      refuse("unsupported", "Tiled's XML layers are not supported: choose CSV");
    if (name === "data")
      part.data = part.encoding === "csv" ? content.split(",").map(Number) : content.trim();
    if (!attributes.endsWith("/")) open.push(part);
  }
  return { layers: [], ...open[0], infinite: open[0].infinite === 1 };
}
