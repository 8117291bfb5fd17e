import { defineConfig } from "vite";
import { classicScripts } from "./classic-scripts.ts";
import { browsers } from "./vite.config.ts";

// The worker is inside the script, as a worker's own file must come from its page's origin.
export default defineConfig({
  publicDir: "web/embed/frame",
  plugins: [classicScripts()],
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  worker: { format: "iife" },
  build: {
    outDir: "dist/site",
    emptyOutDir: false,
    target: browsers,
    lib: { entry: "web/embed/main.ts", formats: ["cjs"] },
    rolldownOptions: { output: { dynamicImportInCjs: false, exports: "named", minify: true } },
  },
});
