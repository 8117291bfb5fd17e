import { availableParallelism } from "node:os";
import "./build-module.js";
import { outputOf, run } from "./shell.js";
import { ensureSystemPackages } from "./toolchain.js";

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
run(
  "clang-format-16",
  "--dry-run",
  "--Werror",
  ...(outputOf("git", "ls-files", "*.cpp", "*.h") ?? "").trim().split("\n"),
);
run("cmake", "--preset", "lint", "--log-level=warning");
run("run-clang-tidy-16", "-quiet", "-p", "build/lint", "-j", String(availableParallelism()));
