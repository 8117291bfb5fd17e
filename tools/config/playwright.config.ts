import { defineConfig } from "@playwright/test";
import { chromiumLaunch } from "../browsers.js";

export default defineConfig({
  testDir: "../../tests/e2e",
  outputDir: "../../test-results",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  workers: 1,
  // A test that passes only at its second try is listed as flaky.
  retries: 1,
  reporter: "list",
  forbidOnly: true,
  use: { viewport: { width: 1440, height: 900 }, serviceWorkers: "block", launchOptions: chromiumLaunch() },
});
