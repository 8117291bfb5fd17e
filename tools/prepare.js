// npm runs this on packing, on installing from a git URL and on a plain install in a checkout. The last needs no build.
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const root = resolve(fileURLToPath(new URL("..", import.meta.url)));

/**
 * npm prepares its clone of a git URL with an `npm install` that inherits `--global`, and so links the clone in the
 * package's place. The package would be unpacked through that link, and deleted with the clone.
 */
function unlinkClone() {
  const installed = join(execSync("npm root --global", { encoding: "utf8" }).trim(), "mazelab");
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(root)) return;
  rmSync(installed);
  mkdirSync(installed);
}

if (root.includes("git-clone")) {
  if (!existsSync(join(root, "dist"))) await import("./build.js");
  unlinkClone();
} else {
  const isGlobal = process.env.npm_config_global === "true";
  const isPlainInstall =
    process.env.INIT_CWD === root && ["install", "ci"].includes(process.env.npm_command ?? "");
  // `npx mazelab` in a checkout runs this every time.
  const isRunOfBuilt = process.env.npm_command === "exec" && existsSync(join(root, "dist/lib/cli.js"));
  if (isGlobal || !(isPlainInstall || isRunOfBuilt)) await import("./build.js");
}
