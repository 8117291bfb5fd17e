import deflatedBinary from "#module/whole.mjs";
import type { MainModule } from "#module/glue.mjs";
import { type ErrorDetails, MazelabError } from "./errors.ts";
import { compile } from "./compile.ts";
import { instantiate } from "./instantiate.ts";

export type { NativePuzzle } from "#module/glue.mjs";
export type Native = MainModule;

let compiled: Promise<WebAssembly.Module> | undefined;

/** A new instance of the whole C++ engine. */
export async function loadNative(): Promise<Native> {
  return instantiate(await (compiled ??= compile(deflatedBinary)));
}

/** Every call into the module answers with a value or an error. */
export function unwrap<T>(reply: { value: T; error?: ErrorDetails }): T {
  if (reply.error) throw new MazelabError(reply.error);
  return reply.value;
}
