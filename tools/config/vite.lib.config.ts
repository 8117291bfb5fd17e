import { builtinModules } from "node:module";
import { defineConfig, esmExternalRequirePlugin } from "vite";

// The package has no dependencies: all that the library and the command use is bundled.
export default defineConfig({
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  build: {
    outDir: "dist/lib",
    target: "es2023",
    minify: false,
    lib: {
      entry: {
        index: "web/engine/index.ts",
        render: "web/export/index.ts",
        cli: "web/cli/main.ts",
        words: "build/module/words.mjs",
      },
      formats: ["es"],
    },
    rolldownOptions: {
      plugins: [esmExternalRequirePlugin({ external: [/^node:/, ...builtinModules] })],
      output: {
        chunkFileNames: "chunks/[name].js",
        banner: ({ name }) => (name === "cli" ? "#!/usr/bin/env node" : ""),
      },
    },
  },
});
