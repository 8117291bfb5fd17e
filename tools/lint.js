import { outputOf, run, runScript, stop } from "./shell.js";
import { ensureSystemPackages, findLlvmTool, needs } from "./system-packages.js";
import { ensurePythonLinters } from "./toolchain.js";

await ensureSystemPackages([
  needs.cmake,
  needs.clang,
  needs.clangFormat,
  needs.clangTidy,
  needs.googleTest,
  needs.googleBenchmark,
]);
// The module's types come from its build.
runScript("build-module.js");

run("prettier", "--check", "--log-level", "warn", ".");
run("oxlint", "--deny-warnings");
runScript("check-layers.js");
run("tsc");
ensurePythonLinters();
run("ruff", "check", "--no-cache", "web", "tests");
run("ruff", "format", "--no-cache", "--check", "web", "tests");
run("mypy", "--strict", "--cache-dir=build/mypy", "web/engine/python/watch");
run(
  findLlvmTool("clang-format") ?? stop("Linting needs clang-format 16 or newer."),
  "--dry-run",
  "--Werror",
  ...(outputOf("git", "ls-files", "*.cpp", "*.h") ?? "").trim().split("\n"),
);
runScript("tidy.js");
