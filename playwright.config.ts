import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/browser";

export default defineConfig({
  testDir: "e2e",
  outputDir: process.env.RESULTS ?? "test-results",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: process.env.REPORT ? [["dot"], ["json", { outputFile: process.env.REPORT }]] : "dot",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    permissions: ["clipboard-read", "clipboard-write"],
    // Requests that pass through a service worker cannot be intercepted. The offline tests allow it.
    serviceWorkers: "block",
    launchOptions: launchOptions(),
  },
});
