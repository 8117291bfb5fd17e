import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inlineBinary } from "./inline-binary.js";
import { outputOf, root, run } from "./shell.js";

const workload = join(root, "tools", "everyday-work.ts");
/** @param {string} name */
const built = (name) => join(root, "build", "wasm", name);
/** @param {string} file */
const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @param {string[]} args */
function split(...args) {
  const binaryen = process.env.EM_BINARYEN_ROOT ?? outputOf("em-config", "BINARYEN_ROOT")?.trim() ?? "";
  const features = [
    "exception-handling",
    "simd",
    "bulk-memory",
    "nontrapping-float-to-int",
    "multivalue",
    "reference-types",
  ];
  run(
    join(binaryen, "bin", "wasm-split"),
    built("glue.wasm"),
    ...features.map((name) => `--enable-${name}`),
    ...args,
  );
}

/** Which functions the everyday work calls, as wasm-split records it. @returns {Promise<Uint8Array>} */
async function profile() {
  split("--instrument", "-o", built("instrumented.wasm"));
  const { runnerImport } = await import("vite");
  const { module } = await runnerImport(workload, { configFile: false, logLevel: "error" });
  const { profileEverydayWork } = /** @type {typeof import("./everyday-work.ts")} */ (module);
  return profileEverydayWork(await WebAssembly.compile(readFileSync(built("instrumented.wasm"))));
}

/** Cuts the module down to the functions that everyday puzzles need, for the page and the element to start with. */
export async function buildLean() {
  if (changedAt(built("lean.wasm")) < Math.max(changedAt(built("glue.wasm")), changedAt(workload))) {
    writeFileSync(built("lean.profile"), await profile());
    split(`--profile=${built("lean.profile")}`, "-o1", built("lean.wasm"), "-o2", built("rest.wasm"));
  }
  inlineBinary(built("lean.wasm"), "lean");
}
