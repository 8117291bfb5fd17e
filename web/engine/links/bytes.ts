import CRC32 from "crc-32";
import { base64ToUint8Array as fromBase64Url, uint8ArrayToBase64 as toBase64 } from "uint8array-extras";
import { overLimit } from "./fault.ts";

export { fromBase64Url, toBase64 };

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
  return toBase64(bytes, { urlSafe: true });
}

export function crc32(bytes: Uint8Array): number {
  return CRC32.buf(bytes) >>> 0;
}
