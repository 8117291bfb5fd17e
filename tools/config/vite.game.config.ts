import { defineConfig } from "vite";

// `mazelab/game` is one file that shares nothing with the library, so that a game loads no more than it needs.
export default defineConfig({
  build: {
    outDir: "dist/lib",
    emptyOutDir: false,
    target: "es2023",
    lib: { entry: { game: "web/game/index.ts" }, formats: ["es"] },
  },
});
