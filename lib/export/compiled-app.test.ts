import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createTestDirectory } from "#lib/ingest/testing/fixtures.ts";
import { provideCompiledApp } from "./compiled-app.ts";

vi.mock("./workspace.ts", () => ({ listAppInputs: () => [] }));

test("a second workspace gets the compiled app from the cache, without its prerender manifest", async () => {
  vi.stubEnv("XDG_CACHE_HOME", createTestDirectory());
  onTestFinished(() => void vi.unstubAllEnvs());
  const [first, second] = [createTestDirectory(), createTestDirectory()];
  const compile = vi.fn(async () => {
    mkdirSync(join(first, ".next", "server"), { recursive: true });
    for (const path of ["server/route.js", "prerender-manifest.json"])
      writeFileSync(join(first, ".next", path), "{}");
  });
  await provideCompiledApp(first, compile);
  await provideCompiledApp(second, compile);
  expect(compile).toHaveBeenCalledOnce();
  expect(readdirSync(join(second, ".next"), { recursive: true })).toEqual([
    "server",
    join("server", "route.js"),
  ]);
});
