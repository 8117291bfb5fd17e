import deflatedBinary from "#module/binary.mjs";
import createModule, { type MainModule } from "#module/glue.mjs";
import { type ErrorDetails, MazelabError } from "./errors.ts";

export type { NativePuzzle } from "#module/glue.mjs";
export type Native = MainModule;

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const characters = atob(deflatedBinary);
  const deflated = new Uint8Array(characters.length);
  for (let index = 0; index < deflated.length; index++) deflated[index] = characters.charCodeAt(index);
  const inflated = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  return WebAssembly.compile(await new Response(inflated).arrayBuffer());
}

/** A new instance of the C++ engine, with memory of its own. */
export async function loadNative(): Promise<Native> {
  const module = await (compiled ??= compile());
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) =>
      WebAssembly.instantiate(module, imports).then(done, reject);
    createModule({ instantiateWasm }).then(resolve, reject);
  });
}

/** Every call into the module answers with a value or an error. */
export function unwrap<T>(reply: { value: T; error?: ErrorDetails }): T {
  if (reply.error) throw new MazelabError(reply.error);
  return reply.value;
}
