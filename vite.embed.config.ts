import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import { browsers } from "./vite.config.ts";

/** The word list as a classic script, which the element adds to the page when a ladder needs it. */
const wordList: Plugin = {
  name: "word-list",
  generateBundle() {
    const module = readFileSync("build/module/words.mjs", "utf8");
    const source = module.replace(/^export default/m, "globalThis.mazeLabWords =");
    this.emitFile({ type: "asset", fileName: "maze-lab-words.js", source });
  },
};

// One classic script with the worker inside: that alone loads from any origin and from file://.
export default defineConfig({
  publicDir: "web/embed/frame",
  plugins: [wordList],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  worker: { format: "iife" },
  build: {
    outDir: "dist/site",
    emptyOutDir: false,
    target: browsers,
    lib: { entry: "web/embed/main.ts", formats: ["iife"], name: "mazeLab", fileName: () => "maze-lab.js" },
  },
});
