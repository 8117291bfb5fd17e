import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { chromiumLaunch } from "../browsers.js";

export default defineConfig({
  testDir: "../../tests/e2e",
  outputDir: "../../test-results",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: Math.min(4, availableParallelism()),
  reporter: "list",
  forbidOnly: true,
  use: { viewport: { width: 1440, height: 900 }, serviceWorkers: "block", launchOptions: chromiumLaunch() },
});
