import { availableParallelism } from "node:os";
import { join } from "node:path";
import { root, run } from "./shell.js";
import { findFuzzingClang } from "./system-packages.js";
import { ensureCmake } from "./toolchain.js";

/**
 * Builds the engine with sanitizers, and gives the build's folder. With Clang, one build serves the tests and the
 * fuzzers. Without it, the system's compiler builds the tests alone.
 * @param {string[]} targets All, unless given.
 */
export function buildSanitized(...targets) {
  ensureCmake();
  const clang = findFuzzingClang();
  const preset = clang ? "fuzz" : "test";
  const folder = join(root, "build", preset);
  run(
    "cmake",
    "--preset",
    preset,
    "--log-level=warning",
    ...(clang ? [`-DCMAKE_CXX_COMPILER=${clang}`] : []),
  );
  run(
    "cmake",
    "--build",
    folder,
    "--parallel",
    String(availableParallelism()),
    ...targets.flatMap((name) => ["--target", name]),
  );
  return folder;
}
