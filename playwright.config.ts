import { defineConfig } from "@playwright/test";
import { SAMPLE_URL, SHOP_URL } from "./e2e/support/sites.ts";
import { getLaunchOptions } from "./scripts/chromium.ts";

export default defineConfig({
  testDir: "e2e",
  testIgnore: "platforms/**",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { baseURL: SAMPLE_URL, launchOptions: getLaunchOptions() },
  webServer: { command: "node e2e/support/serve-sites.ts", url: `${SHOP_URL}/`, timeout: 300_000 },
});
