// Short runs in Firefox and behind nginx, which `.ci/run` installs. `npm test` needs neither.
import { defineConfig } from "@playwright/test";
import base from "../../playwright.config.ts";

export default defineConfig({
  ...base,
  testDir: ".",
  testIgnore: [],
  workers: 1,
  webServer: { ...(base.webServer as { command: string }), cwd: "../.." },
});
