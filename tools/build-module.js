import { copyFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { buildLean } from "./build-lean.js";
import { inlineBinary } from "./inline-binary.js";
import { root, run } from "./shell.js";
import { ensureCmake, ensureEmscripten } from "./toolchain.js";

ensureCmake();
ensureEmscripten();

const built = join(root, "build", "wasm");
const out = join(root, "build", "module");
if (!existsSync(join(built, "glue.wasm"))) {
  console.error(
    "Building the engine. A machine's first link also builds system libraries: about three minutes.",
  );
  run("emcmake", "cmake", "--preset", "wasm", "--log-level=warning");
}
run("cmake", "--build", built, "--parallel", String(availableParallelism()));
await import("./build-words.js");

inlineBinary(join(built, "glue.wasm"), "binary");
copyFileSync(join(built, "glue.d.mts"), join(out, "glue.d.mts"));
const glue = readFileSync(join(built, "glue.mjs"), "utf8");
writeFileSync(
  join(out, "glue.mjs"),
  glue.replace(/new URL\("glue\.wasm",import\.meta\.url\)\.href|import\.meta\.url/g, '""'),
);
await buildLean();
