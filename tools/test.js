// `npm test` runs every area, and `npm test -- AREA` one. Further words go to that area's runner, as in
// `npm test -- web arena`, `npm test -- cpp rat` or `npm test -- browser offline`.
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { buildPreset, buildSanitized } from "./native.js";
import { run, runScript, stop } from "./shell.js";
import { ensureSystemPackages, findFuzzingClang, needs } from "./system-packages.js";
import { ensureCmake } from "./toolchain.js";

/**
 * @typedef {object} Area
 * @property {import("./system-packages.js").Need[]} needs
 * @property {string[]} builds The parts of `dist` that it tests.
 * @property {(words: string[]) => void} run
 */

/** @param {string} project @returns {Area["run"]} */
const vitest = (project) => (words) =>
  run("vitest", "run", "--config", "tools/config/vitest.config.ts", "--project", project, ...words);

const native = [needs.compiler, needs.cmake, needs.googleTest, needs.fuzzer];

/** @type {Record<string, Area>} */
const areas = {
  cpp: {
    needs: native,
    builds: [],
    run(suites) {
      const folder = buildSanitized(...suites.map((suite) => `${suite}_tests`));
      const only = suites.length > 0 ? ["--tests-regex", `^(${suites.join("|")})$`] : [];
      run(
        "ctest",
        "--test-dir",
        folder,
        "--output-on-failure",
        "--parallel",
        String(availableParallelism()),
        ...only,
      );
    },
  },
  threads: {
    needs: native,
    builds: [],
    run: () => run(join(buildPreset("threads"), "tests", "threads", "shared_maps")),
  },
  golden: { needs: [], builds: ["lib"], run: vitest("golden") },
  web: { needs: [needs.python], builds: ["lib"], run: vitest("web") },
  browser: {
    needs: [needs.chromium, needs.firefox, needs.fonts],
    builds: ["site", "lib"],
    run: (words) => run("playwright", "test", "--config", "tools/config/playwright.config.ts", ...words),
  },
  install: {
    needs: [needs.compiler, needs.cmake, needs.chromium, needs.python],
    builds: ["site", "lib"],
    run(words) {
      ensureCmake();
      vitest("install")(words);
    },
  },
  fuzz: {
    needs: native,
    builds: [],
    run(words) {
      if (findFuzzingClang()) runScript("fuzz.js", ...words);
      else console.error("Fuzzing is skipped: it needs Clang 16 or newer, with libFuzzer.");
    },
  },
};

const [asked, ...words] = process.argv.slice(2);
if (asked !== undefined && !Object.hasOwn(areas, asked))
  stop(`The areas are ${Object.keys(areas).join(", ")}.`);
const chosen = Object.entries(areas).filter(([name]) => name === (asked ?? name));

await ensureSystemPackages([...new Set(chosen.flatMap(([, area]) => area.needs))]);
const parts = new Set(chosen.flatMap(([, area]) => area.builds));
if (parts.size > 0) runScript("build.js", ...parts);
for (const [name, area] of chosen) {
  const started = Date.now();
  area.run(words);
  console.error(`\nThe area ${name} took ${Math.round((Date.now() - started) / 1000)} s.\n`);
}
