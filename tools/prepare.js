import { existsSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

// Packing, and installing from a git URL, need a build. A plain install in a checkout does not.
const isCheckoutInstall =
  process.env.INIT_CWD === root.replace(/[\\/]$/, "") &&
  ["install", "ci"].includes(process.env.npm_command ?? "");
const isNpmClone = root.includes("git-clone");
if ((isNpmClone && !existsSync(join(root, "dist"))) || (!isNpmClone && !isCheckoutInstall))
  await import("./build.js");
