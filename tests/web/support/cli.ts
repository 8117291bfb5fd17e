import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const cliPath = fileURLToPath(new URL("../../../dist/lib/cli.js", import.meta.url));

export function mazelab(args, input = "") {
  return spawnSync(process.execPath, [cliPath, ...args], { input, encoding: "utf8", maxBuffer: 1 << 28 });
}
