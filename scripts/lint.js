import { availableParallelism } from "node:os";
import "./build-module.js";
import { outputOf, run } from "./shell.js";
import { ensureSystemPackages } from "./toolchain.js";

ensureSystemPackages("clang-format-16", "clang-tidy-16");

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
run("cmake", "--preset", "test", "--log-level=warning");
run("run-clang-tidy-16", "-quiet", "-p", "build/test", "-j", String(availableParallelism()));
