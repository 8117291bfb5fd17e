import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { browsers } from "./vite.config.ts";

/** A module of one string as a classic script, which the element adds to the page when it needs it. */
function part(module: string, fileName: string, variable: string): Plugin {
  return {
    name: fileName,
    generateBundle() {
      const source = readFileSync(`build/module/${module}`, "utf8").replace(
        /^export default/m,
        `globalThis.${variable} =`,
      );
      this.emitFile({ type: "asset", fileName, source });
    },
  };
}

/** Without this mark, a classic script is decoded as its host page is, which may not be as UTF-8. */
const byteOrderMarks: Plugin = {
  name: "byte-order-marks",
  generateBundle: {
    order: "post",
    handler(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type === "chunk") file.code = `\ufeff${file.code}`;
        else file.source = `\ufeff${file.source}`;
      }
    },
  },
};

// One classic script with the worker inside: that alone loads from any origin and from file://.
export default defineConfig({
  publicDir: "web/embed/frame",
  plugins: [
    part("words.mjs", "maze-lab-words.js", "mazeLabWords"),
    part("whole.mjs", "maze-lab-engine.js", "mazeLabEngine"),
    byteOrderMarks,
  ],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  worker: { format: "iife" },
  build: {
    outDir: "dist/site",
    emptyOutDir: false,
    target: browsers,
    lib: { entry: "web/embed/main.ts", formats: ["iife"], name: "mazeLab", fileName: () => "maze-lab.js" },
  },
});
