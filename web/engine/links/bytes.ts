import { fromByteArray, toByteArray } from "base64-js";
import CRC32 from "crc-32";
import { overLimit } from "./fault.ts";

export { fromByteArray as toBase64 };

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

export function toBase64Url(bytes: Uint8Array): string {
  return fromByteArray(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Reads plain base64 too, with or without padding. */
export function fromBase64Url(text: string): Uint8Array {
  // The library would read any other character as zero.
  if (/[^\w+/=-]/.test(text)) throw new SyntaxError("this is not base64");
  return toByteArray(text.padEnd(Math.ceil(text.length / 4) * 4, "="));
}

export function crc32(bytes: Uint8Array): number {
  return CRC32.buf(bytes) >>> 0;
}
