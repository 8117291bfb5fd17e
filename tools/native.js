import { availableParallelism } from "node:os";
import { join } from "node:path";
import { root, run } from "./shell.js";
import { findFuzzingClang } from "./system-packages.js";
import { ensureCmake } from "./toolchain.js";

/** Builds a preset, with Clang if there is one, and gives its folder. @param {string} preset @param {string[]} targets All, unless given. */
export function buildPreset(preset, ...targets) {
  ensureCmake();
  const clang = findFuzzingClang();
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

/** With Clang, one sanitized build serves the tests and the fuzzers. @param {string[]} targets */
export function buildSanitized(...targets) {
  return buildPreset(findFuzzingClang() ? "fuzz" : "test", ...targets);
}
