// npm run bench [-- SUITE…] [FOLDER]
// A suite is a file NAME.bench.js here, whose default export takes `{ folder }` and prints its tables.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { stop } from "../../tools/shell.js";

const ending = ".bench.js";
const suites = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(ending))
  .map((file) => file.slice(0, -ending.length));
const words = process.argv.slice(2);
const asked = words.filter((word) => suites.includes(word));
const folders = words
  .filter((word) => !suites.includes(word))
  .map((word) => resolve(process.env.INIT_CWD ?? "", word));
if (folders.length > 1 || !folders.every(existsSync)) {
  stop(`Give one folder of Moving AI maps at most, and suites from: ${suites.join(", ")}`);
}

if (asked.length === 1) {
  console.log(`\n# ${asked[0]} (${cpus()[0].model}, Node ${process.version})`);
  const { default: suite } = await import(`./${asked[0]}${ending}`);
  await suite({ folder: folders[0] });
} else {
  // A process for each, so that none inherits another's heap or compiled code.
  for (const name of asked.length > 0 ? asked : suites) {
    const { status } = spawnSync(process.execPath, [fileURLToPath(import.meta.url), name, ...folders], {
      stdio: "inherit",
    });
    if (status !== 0) process.exitCode = 1;
  }
}
