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
  const text = typeof source === "string" ? source : new TextDecoder().decode(source);
  return { utf8: new TextEncoder().encode(text), data: parseJsonObject(text) };
}
