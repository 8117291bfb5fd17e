import { availableParallelism } from "node:os";
import "./build-module.js";
import { outputOf, run } from "./shell.js";
import { ensurePythonLinters, ensureSystemPackages } from "./toolchain.js";

ensureSystemPackages(
  "clang-format-16",
  "clang-tidy-16",
  "clang-16",
  "libgtest-dev",
  "libgmock-dev",
  "librapidcheck-dev",
  "libbenchmark-dev",
);

run("prettier", "--check", "--log-level", "warn", ".");
run("oxlint", "--deny-warnings");
await import("./check-layers.js");
run("tsc");
ensurePythonLinters();
run("ruff", "check", "--no-cache", "web/engine/python");
run("ruff", "format", "--no-cache", "--check", "web/engine/python");
run("mypy", "--strict", "--cache-dir=build/mypy", "web/engine/python/watch");
run(
  "clang-format-16",
  "--dry-run",
  "--Werror",
  ...(outputOf("git", "ls-files", "*.cpp", "*.h") ?? "").trim().split("\n"),
);
run("cmake", "--preset", "lint", "--log-level=warning");
run("run-clang-tidy-16", "-quiet", "-p", "build/lint", "-j", String(availableParallelism()));
