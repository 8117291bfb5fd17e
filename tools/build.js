import { chmodSync, copyFileSync } from "node:fs";
import { join } from "node:path";
import { writeLicences } from "./licences.js";
import { root, run, runScript } from "./shell.js";

runScript("build-module.js");

// Vite obeys NODE_ENV, and whoever installs from a git URL may have set it otherwise.
process.env.NODE_ENV = "production";
/** @param {string} config */
const bundle = (config) => run("vite", "build", "--config", `tools/config/${config}`, "--logLevel", "warn");

/** @type {Record<string, () => void>} */
const parts = {
  site() {
    bundle("vite.config.ts");
    parts.embed();
    writeLicences(join(root, "dist", "site", "licences.txt"));
    bundle("vite.offline.config.ts");
  },
  embed() {
    bundle("vite.embed.config.ts");
  },
  lib() {
    bundle("vite.lib.config.ts");
    bundle("vite.game.config.ts");
    run("tsc", "--project", "tools/config/tsconfig.lib.json");
    copyFileSync(join(root, "web/embed/jsx.d.ts"), join(root, "dist/lib/types/embed/jsx.d.ts"));
    chmodSync(join(root, "dist", "lib", "cli.js"), 0o755);
  },
};

// `npm run build -- lib` builds that part alone.
const asked = process.argv.slice(2).filter((name) => name in parts);
for (const name of asked.length > 0 ? asked : ["site", "lib"]) parts[name]();
