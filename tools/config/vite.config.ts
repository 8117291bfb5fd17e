import preact from "@preact/preset-vite";
import { defineConfig } from "vite";

export const browsers = ["chrome123", "firefox128", "safari17.5"];

export default defineConfig({
  root: "web/app",
  base: "./",
  cacheDir: "../../build/vite",
  plugins: [preact({ reactAliasesEnabled: false })],
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
  // QuickJS imports "module" only under Node.
  worker: { format: "es", rolldownOptions: { external: ["module"] } },
  build: {
    outDir: "../../dist/site",
    emptyOutDir: true,
    target: browsers,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      input: ["index.html", "arena.html", "tutorial/index.html"].map((page) => `web/app/${page}`),
    },
  },
});
