// Builds and runs the libFuzzer targets: a short run that is the same each time, or `--seconds N` for each.
// Names of targets run those alone. An input that fails is left in build/fuzz.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildSanitized } from "./native.js";
import { run, stop } from "./shell.js";
import { findFuzzingClang } from "./system-packages.js";

const shortRuns = 3000;

/** @type {{ seeds: Record<string, string[]> }} */
const { seeds } = await import(new URL("../tests/fuzz/seeds.js", import.meta.url).href);
const { values, positionals } = parseArgs({
  options: { seconds: { type: "string" } },
  allowPositionals: true,
});
const targets = positionals.length > 0 ? positionals : Object.keys(seeds);
if (targets.some((name) => !(name in seeds))) stop(`The targets are ${Object.keys(seeds).join(", ")}.`);

if (!findFuzzingClang()) stop("Fuzzing needs Clang 16 or newer, with libFuzzer.");
const built = buildSanitized(...targets.map((name) => `${name}_fuzzer`));

for (const name of targets) {
  // A long run goes on from what earlier ones found.
  const corpus = join(built, values.seconds ? "corpus" : "short", name);
  if (!values.seconds) rmSync(corpus, { recursive: true, force: true });
  mkdirSync(corpus, { recursive: true });
  seeds[name].forEach((seed, index) => writeFileSync(join(corpus, `seed-${index}`), seed));
  const length = values.seconds
    ? [`-max_total_time=${values.seconds}`]
    : ["-seed=2022", `-runs=${shortRuns}`];
  const settings = ["-max_len=1500", "-timeout=60", "-verbosity=0", "-print_funcs=0", "-print_final_stats=1"];
  console.error(`\nFuzzing ${name}`);
  run(
    join(built, "tests", "fuzz", `${name}_fuzzer`),
    corpus,
    ...length,
    ...settings,
    `-artifact_prefix=${built}/${name}-`,
  );
}
