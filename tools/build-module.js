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

for (const name of ["core", "whole", "game"]) inlineBinary(join(built, `${name}.wasm`), name);
// The core has a part of the whole module's functions, so one glue serves both.
const glue = readFileSync(join(built, "whole.mjs"), "utf8");
writeFileSync(
  join(out, "glue.mjs"),
  glue.replace(/new URL\("whole\.wasm",import\.meta\.url\)\.href|import\.meta\.url/g, '""'),
);
copyFileSync(join(built, "whole.d.mts"), join(out, "glue.d.mts"));
await declareOptions();
