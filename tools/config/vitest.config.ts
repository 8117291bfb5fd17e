import { defineConfig } from "vitest/config";

export default defineConfig({
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  test: {
    hookTimeout: 120_000,
    maxWorkers: "100%",
    projects: [
      { extends: true, test: { name: "web", include: ["tests/web/**/*.test.ts"], testTimeout: 120_000 } },
      {
        extends: true,
        test: {
          name: "golden",
          include: ["tests/golden/*.test.ts"],
          testTimeout: 120_000,
          // The built library is tested as Node loads it.
          server: { deps: { external: [/\/dist\/lib\//] } },
        },
      },
      // These build with every core, so they run alone and last.
      {
        extends: true,
        test: {
          name: "install",
          include: ["tests/install/*.test.ts"],
          testTimeout: 1_200_000,
          fileParallelism: false,
          sequence: { groupOrder: 1 },
        },
      },
    ],
  },
});
