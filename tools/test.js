import { availableParallelism } from "node:os";
import { chromiumLaunch } from "./browsers.js";
import { findProgram, run } from "./shell.js";
import { ensureCmake, ensurePackages, ensureSystemPackages } from "./toolchain.js";

ensurePackages();
ensureSystemPackages(
  "g++",
  "libgtest-dev",
  "libgmock-dev",
  "librapidcheck-dev",
  "clang-16",
  "libclang-rt-16-dev",
  "fonts-dejavu-core",
  ...(chromiumLaunch().executablePath ? [] : ["chromium"]),
  ...(findProgram("firefox-esr", "firefox") ? [] : ["firefox-esr"]),
  ...(findProgram("python3") ? [] : ["python3"]),
  ...(findProgram("cmake") && findProgram("ninja") ? [] : ["cmake", "ninja-build"]),
);
ensureCmake();

run("cmake", "--preset", "test", "--log-level=warning");
run("cmake", "--build", "build/test", "--parallel", String(availableParallelism()));
run("ctest", "--test-dir", "build/test", "--output-on-failure", "--parallel", String(availableParallelism()));

await import("./build.js");
run("vitest", "run", "--config", "tools/config/vitest.config.ts");
run("playwright", "test", "--config", "tools/config/playwright.config.ts");
run("node", "tools/fuzz.js");
