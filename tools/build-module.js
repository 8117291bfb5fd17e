import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { declareOptions } from "./declare-options.js";
import { inlineBinary } from "./inline-binary.js";
import { root, run } from "./shell.js";
import { ensureCmake, ensureEmscripten } from "./toolchain.js";

ensureCmake();
ensureEmscripten();

const built = join(root, "build", "wasm");
const out = join(root, "build", "module");
if (!existsSync(join(built, "whole.wasm"))) {
  console.error(
    "Building the engine. A machine's first link also builds system libraries: about three minutes.",
  );
  run("emcmake", "cmake", "--preset", "wasm", "--log-level=warning");
}
run("cmake", "--build", built, "--parallel", String(availableParallelism()));
await import("./build-words.js");

for (const name of ["core", "whole"]) {
  inlineBinary(join(built, `${name}.wasm`), name);
  const glue = readFileSync(join(built, `${name}.mjs`), "utf8");
  writeFileSync(
    join(out, `${name}-glue.mjs`),
    glue.replace(/new URL\("\w+\.wasm",import\.meta\.url\)\.href|import\.meta\.url/g, '""'),
  );
  // The core has a part of the whole module's functions, and jobs/needs.ts keeps the others from it.
  copyFileSync(join(built, "whole.d.mts"), join(out, `${name}-glue.d.mts`));
}
await declareOptions();
