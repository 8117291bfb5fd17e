import preact from "@preact/preset-vite";
import { defineConfig, type Rolldown } from "vite";

export const browsers = ["chrome123", "firefox128", "safari17.5"];

// Most chat programs show a preview's picture only if its address is whole.
const site = process.env.MAZELAB_SITE?.replace(/\/?$/, "/");
const rootFrom = (page: string): string => site ?? "../".repeat(page.split("/").length - 2);

/**
 * What the main page needs at once goes into one file for each set of pages that need it. Left alone, the bundler
 * splits it for every lazy part that shares some of it, and eighty small files gzip a third larger.
 */
function chunkOf(id: string, graph: Rolldown.ChunkingContext): string | undefined {
  const importers = new Set([id]);
  for (const module of importers)
    for (const importer of graph.getModuleInfo(module)?.importers ?? []) importers.add(importer);
  const pages = [...importers].flatMap((module) => /web\/app\/(\w+)[\w/]*\.html$/.exec(module)?.[1] ?? []);
  return pages.includes("index") && !id.endsWith(".html") ? `for-${pages.toSorted().join("-")}` : undefined;
}

export default defineConfig({
  root: "web/app",
  base: "./",
  cacheDir: "../../build/vite",
  plugins: [
    preact({ reactAliasesEnabled: false }),
    {
      name: "site-address",
      transformIndexHtml: {
        order: "post",
        handler: (html, { path }) => html.replaceAll("%SITE%", rootFrom(path)),
      },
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
      input: ["index.html", "arena.html", "game.html", "tutorial/index.html", "tutorial/handout.html"].map(
        (page) => `web/app/${page}`,
      ),
      output: {
        codeSplitting: {
          groups: [{ name: chunkOf, debugName: "pages", includeDependenciesRecursively: false }],
        },
      },
    },
  },
});
