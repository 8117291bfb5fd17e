import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { root } from "./shell.js";

/**
 * Writes a binary as build/module/NAME.mjs. Inside a script, one loader serves Node, bundlers, workers and file://.
 * @param {string} file @param {string} name
 */
export function inlineBinary(file, name) {
  const out = join(root, "build", "module");
  mkdirSync(out, { recursive: true });
  const deflated = deflateRawSync(readFileSync(file), { level: 9 }).toString("base64");
  writeFileSync(join(out, `${name}.mjs`), `export default "${deflated}";\n`);
  writeFileSync(
    join(out, `${name}.d.mts`),
    "declare const deflatedBase64: string;\nexport default deflatedBase64;\n",
  );
}
