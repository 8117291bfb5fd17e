import preact from "@preact/preset-vite";
import { defineConfig } from "vite";

export const browsers = ["chrome123", "firefox128", "safari17.5"];

// Most chat programs show a preview's picture only if its address is whole.
const site = process.env.MAZELAB_SITE?.replace(/\/?$/, "/") ?? "";

export default defineConfig({
  root: "web/app",
  base: "./",
  cacheDir: "../../build/vite",
  plugins: [
    preact({ reactAliasesEnabled: false }),
    {
      name: "site-address",
      transformIndexHtml: { order: "post", handler: (html) => html.replaceAll("%SITE%", site) },
    },
  ],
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
      input: ["index.html", "arena.html", "game.html", "tutorial/index.html"].map(
        (page) => `web/app/${page}`,
      ),
    },
  },
});
