import variant from "@jitl/quickjs-singlefile-mjs-release-sync";
import { newQuickJSWASMModuleFromVariant, newVariant, type QuickJSContext } from "quickjs-emscripten-core";
import { limits } from "./limits.ts";

const pagesInMegabyte = 16;

/** QuickJS in memory of its own, which goes when it does, so nothing in it need be freed. */
export async function newInterpreter(
  megabytes: number,
): Promise<{ context: QuickJSContext; memory: WebAssembly.Memory }> {
  // QuickJS's own memory limit cannot see the size of a block under Emscripten.
  const memory = new WebAssembly.Memory({
    initial: 16 * pagesInMegabyte,
    maximum: megabytes * pagesInMegabyte,
  });
  const module = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory: memory }));
  const context = module.newContext();
  context.runtime.setMaxStackSize(limits.stackBytes);
  return { context, memory };
}
