import { overLimit } from "./fault.ts";

// Deflate shrinks by 1,032 times at most, so a slice can overshoot a limit by 4 MB and no more.
const sliceBytes = 4096;

export async function deflate(bytes: Uint8Array): Promise<Uint8Array> {
  const stream = new Blob([bytes as BlobPart]).stream().pipeThrough(new CompressionStream("deflate-raw"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** Gives up as soon as more than `limit` bytes have come out. */
export async function inflate(
  bytes: Uint8Array,
  limit: number,
  format: CompressionFormat = "deflate-raw",
): Promise<Uint8Array> {
  let read = 0;
  const slices = new ReadableStream<BufferSource>({
    pull: (queue) =>
      read < bytes.length ? queue.enqueue(bytes.slice(read, (read += sliceBytes))) : queue.close(),
  });
  const reader = slices.pipeThrough(new DecompressionStream(format)).getReader();
  const parts: BlobPart[] = [];
  for (let length = 0; ;) {
    const { value } = await reader.read();
    if (!value) return new Uint8Array(await new Blob(parts).arrayBuffer());
    if ((length += value.length) > limit) {
      await reader.cancel();
      throw overLimit();
    }
    parts.push(value);
  }
}

export function toBase64(bytes: Uint8Array): string {
  let characters = "";
  for (let at = 0; at < bytes.length; at += sliceBytes)
    characters += String.fromCharCode(...bytes.subarray(at, at + sliceBytes));
  return btoa(characters);
}

export function toBase64Url(bytes: Uint8Array): string {
  return toBase64(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64Url(text: string): Uint8Array {
  const characters = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

export function crc32(bytes: Uint8Array): number {
  let remainder = -1;
  for (let at = 0; at < bytes.length; at++) {
    remainder ^= bytes[at];
    for (let bit = 0; bit < 8; bit++) remainder = (remainder >>> 1) ^ (0xedb88320 & -(remainder & 1));
  }
  return ~remainder >>> 0;
}
