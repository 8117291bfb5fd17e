import { textOf } from "./encodings.ts";
import { MazelabError } from "./errors.ts";
import { decodeImage, imageHeaderOf } from "./images.ts";
import { parseJsonMap } from "./json.ts";
import { inflateLayers, parseTmx, unpackLayers } from "./tiled.ts";

/** What the C++ readers take: UTF-8, and beside it whatever the platform has decoded for them. */
export interface Decoded {
  utf8: Uint8Array;
  data?: unknown;
}

export const mostBytes = 2 ** 26;

/** Call it before reading a file, to refuse one that is too large without taking the memory. */
export function requireSizeWithinLimit(size: number): void {
  if (size <= mostBytes) return;
  throw new MazelabError({ code: "too-large", message: "this is over the limit of 64 MiB" });
}

function needsLoad(what: string): MazelabError {
  return new MazelabError({ code: "needs-load", message: `${what} opens with \`await engine.load(…)\`` });
}

function decodeText(source: string | Uint8Array): Decoded & { compressed: ReturnType<typeof unpackLayers> } {
  const text = typeof source === "string" ? source : textOf(source);
  const data = parseJsonMap(text) ?? parseTmx(text);
  // Where the data says it all, the text would only take time.
  return { utf8: new TextEncoder().encode(data ? "data" : text), data, compressed: unpackLayers(data) };
}

export function decode(source: string | Uint8Array): Decoded {
  requireSizeWithinLimit(source.length);
  if (typeof source !== "string" && imageHeaderOf(source)) throw needsLoad("an image");
  const decoded = decodeText(source);
  if (decoded.compressed.length > 0) throw needsLoad("a Tiled map with compressed layers");
  return decoded;
}

/** Also decodes what the platform can only decode asynchronously. */
export async function decodeFully(source: string | Uint8Array): Promise<Decoded> {
  requireSizeWithinLimit(source.length);
  const header = typeof source === "string" ? undefined : imageHeaderOf(source);
  if (header) {
    return { utf8: new TextEncoder().encode("data"), data: await decodeImage(source as Uint8Array, header) };
  }
  const decoded = decodeText(source);
  await inflateLayers(decoded.compressed);
  return decoded;
}
