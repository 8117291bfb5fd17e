import { textOf } from "./encodings.ts";
import { MazelabError } from "./errors.ts";
import { decodeImage, imageHeaderOf } from "./images.ts";
import { parseJsonMap } from "./json.ts";
import { mostBytes, tooManyBytes } from "./limits.ts";
import { inflateLayers, parseTmx, unpackLayers } from "./tiled.ts";

/** What the C++ readers take: UTF-8, and beside it whatever the platform has decoded for them. */
export interface Decoded {
  utf8: Uint8Array;
  data?: unknown;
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
  if (source.length > mostBytes) throw tooManyBytes();
  if (typeof source !== "string" && imageHeaderOf(source)) throw needsLoad("an image");
  const decoded = decodeText(source);
  if (decoded.compressed.length > 0) throw needsLoad("a Tiled map with compressed layers");
  return decoded;
}

/** Also decodes what the platform can only decode asynchronously. */
export async function decodeFully(source: string | Uint8Array): Promise<Decoded> {
  if (source.length > mostBytes) throw tooManyBytes();
  const header = typeof source === "string" ? undefined : imageHeaderOf(source);
  if (header) {
    return { utf8: new TextEncoder().encode("data"), data: await decodeImage(source as Uint8Array, header) };
  }
  const decoded = decodeText(source);
  await inflateLayers(decoded.compressed);
  return decoded;
}
