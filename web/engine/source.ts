import { MazelabError } from "./errors.ts";
import { decodeImage, imageHeaderOf } from "./images.ts";

/** What the C++ readers take: UTF-8, and beside it whatever the platform has decoded for them. */
export interface Decoded {
  utf8: Uint8Array;
  data?: unknown;
}

function parseJsonObject(text: string): unknown {
  if (!/^\s*\{\s*"/.test(text)) return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function decode(source: string | Uint8Array): Decoded {
  if (typeof source !== "string" && imageHeaderOf(source)) {
    throw new MazelabError({ code: "needs-load", message: "an image opens with `await engine.load(…)`" });
  }
  const text = typeof source === "string" ? source : new TextDecoder().decode(source);
  return { utf8: new TextEncoder().encode(text), data: parseJsonObject(text) };
}

/** Also decodes what the platform can only decode asynchronously. */
export async function decodeFully(source: string | Uint8Array): Promise<Decoded> {
  const header = typeof source === "string" ? undefined : imageHeaderOf(source);
  if (!header) return decode(source);
  return {
    utf8: new TextEncoder().encode(header.type),
    data: await decodeImage(source as Uint8Array, header),
  };
}
