import createModule, { type MainModule } from "#module/glue.mjs";

/** An instance with memory of its own. */
export function instantiate(module: WebAssembly.Module): Promise<MainModule> {
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) =>
      WebAssembly.instantiate(module, imports).then(done, reject);
    createModule({ instantiateWasm }).then(resolve, reject);
  });
}
