import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "vite";

// The service worker is built last, as it lists the rest of the site.
const site = "dist/site";
const name = "service-worker.js";
const files = readdirSync(site, { recursive: true, encoding: "utf8" })
  .filter((file) => file !== name && statSync(join(site, file)).isFile())
  // Python is 13 MB, which only those who run a program download.
  .filter((file) => !/^assets.(pyodide|python_stdlib)/.test(file))
  .sort();
const digest = createHash("sha256");
for (const file of files) digest.update(readFileSync(join(site, file)));

export default defineConfig({
  define: {
    SITE_FILES: JSON.stringify(files.map((file) => file.replaceAll("\\", "/"))),
    SITE_VERSION: JSON.stringify(digest.digest("hex").slice(0, 12)),
  },
  build: {
    outDir: site,
    emptyOutDir: false,
    lib: {
      entry: "web/app/offline/service-worker.ts",
      formats: ["iife"],
      name: "offline",
      fileName: () => name,
    },
  },
});
