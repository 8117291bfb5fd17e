import { refuseUnreadableText, textOf } from "./encodings.ts";
import { MazelabError } from "./errors.ts";
import { decodeImage, imageHeaderOf } from "./images.ts";
import { parseJsonMap } from "./json.ts";
import { mostBytes, tooManyBytes } from "./limits.ts";
import { inflateLayers, isTmx, type Part, unpackLayers } from "./tiled.ts";

/** What the C++ readers take: UTF-8, and beside it whatever the platform has decoded for them. */
export interface Decoded {
  utf8: Uint8Array;
  data?: unknown;
}

function needsLoad(what: string): MazelabError {
  return new MazelabError({ code: "needs-load", message: `${what} opens with \`await engine.load(…)\`` });
}

/**
 * Parses Tiled's XML without waiting. The library fills this in; a worker loads the parser when it needs it.
 * @internal
 */
export const tmxParser: { parse?: (text: string) => Part } = {};

/** The same for Graphviz's DOT. @internal */
export const dotParser: { parse?: (text: string) => unknown } = {};

/** The graph in a DOT file, with blanks in place of the comments, titles or fence before it. */
function dotIn(text: string): string | undefined {
  const opening = /^[ \t\ufeff]*(?:strict\s+)?(?:di)?graph\b\s*(?:(?:"[^"]*"|[\p{L}\d_]+)\s*)?\{/imu;
  const head = text.slice(0, 4000);
  const start = head.includes("{") ? head.search(opening) : -1;
  if (start < 0) return undefined;
  const end = text.lastIndexOf("}") + 1 || text.length;
  const graph = text
    .slice(start, end)
    .replaceAll(/[“”]/g, '"')
    .replaceAll(/[\u00a0\ufeff]/g, " ");
  return text.slice(0, start).replaceAll(/./g, " ") + graph;
}

/** Where the data says it all, the text would only take time. */
function asData(data: unknown): Decoded {
  return { utf8: new TextEncoder().encode("data"), data };
}

function asText(text: string): Decoded {
  refuseUnreadableText(text);
  const utf8 = new TextEncoder().encode(text);
  // Beyond ASCII, a letter and its combining accent become one letter.
  return { utf8: utf8.length === text.length ? utf8 : new TextEncoder().encode(text.normalize()) };
}

export function decode(source: string | Uint8Array): Decoded {
  if (source.length > mostBytes) throw tooManyBytes();
  if (typeof source !== "string" && imageHeaderOf(source)) throw needsLoad("an image");
  const text = typeof source === "string" ? source : textOf(source);
  const dot = dotIn(text);
  if (dot && !dotParser.parse) throw needsLoad("a DOT file");
  if (dot) return asData(dotParser.parse?.(dot));
  const parse = isTmx(text) ? tmxParser.parse : parseJsonMap;
  if (!parse) throw needsLoad("a Tiled map in XML");
  const map = parse(text);
  if (unpackLayers(map).length > 0) throw needsLoad("a Tiled map with compressed layers");
  return map ? asData(map) : asText(text);
}

/** Also decodes what the platform can only decode asynchronously. */
export async function decodeFully(source: string | Uint8Array): Promise<Decoded> {
  if (source.length > mostBytes) throw tooManyBytes();
  if (typeof source !== "string") {
    const header = imageHeaderOf(source);
    if (header) return asData(await decodeImage(source, header));
  }
  const text = typeof source === "string" ? source : textOf(source);
  const dot = dotIn(text);
  if (dot) return asData((await import("./dot.ts")).parseDot(dot));
  const map = isTmx(text) ? (await import("./tmx.ts")).parseTmx(text) : parseJsonMap(text);
  await inflateLayers(unpackLayers(map));
  return map ? asData(map) : asText(text);
}
