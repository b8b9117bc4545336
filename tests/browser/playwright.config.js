import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/chromium.js";

export default defineConfig({
  testMatch: "**/*.spec.js",
  outputDir: "test-results",
  // Much of a test is waiting, so two at once suit even a machine with two cores.
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on its second try is listed as flaky: mend it.
  retries: 1,
  reporter: "list",
  // Generous, since they only catch hangs: speed belongs to the benchmarks.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    launchOptions: chromiumOptions,
    viewport: { width: 1280, height: 800 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    // A service worker would answer before `route` could. The offline tests allow it.
    serviceWorkers: "block",
  },
});
