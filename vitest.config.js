import { resolve } from "node:path";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{app,bench,bin,lib}/**/*.test.{ts,tsx}"],
    testTimeout: 60_000,
    // The default leaves one core idle, and most tests wait for git.
    maxWorkers: "100%",
    // The commands under test leave the developer's own cache alone.
    env: { XDG_CACHE_HOME: resolve("node_modules/.cache") },
  },
});
