import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createTestDirectory, ingestAndValidate } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

// ssh ignores HOME when it looks for its configuration, so a script answers in its place.
const SSH_MOCK = `#!/bin/sh
case "$1 $2" in
  "-G work" | "-G github.work") echo "hostname ssh.github.com" ;;
  "-G lab") echo "hostname gitlab.example.com" ;;
  "-G gitea.example.com") echo "hostname internal.example.com" ;;
  *) echo "hostname $2" ;;
esac`;

beforeEach(() => {
  const directory = createTestDirectory({ ssh: SSH_MOCK });
  chmodSync(join(directory, "ssh"), 0o755);
  vi.stubEnv("PATH", directory + delimiter + process.env.PATH);
});
afterEach(() => void vi.unstubAllEnvs());

test.each([
  ["gh:acme/tool", { "https://github.com/": "gh:" }, "https://github.com/acme/tool"],
  ["acme/tool", { "git@work:acme/": "acme/" }, "https://github.com/acme/tool"],
  [
    "https://github.com/acme/tool",
    { "https://gitea.example.com/mirror/": "https://github.com/" },
    "https://github.com/acme/tool",
  ],
  ["gh:acme/tool", { "https://secret@github.com/": "gh:" }, "https://github.com/acme/tool"],
  ["work:acme/tool.git", {}, "https://github.com/acme/tool"],
  ["git@github.work:acme/tool.git", {}, "https://github.com/acme/tool"],
  ["ssh://git@work/acme/tool.git", {}, "https://github.com/acme/tool"],
  ["ssh://git@lab:2222/acme/tool.git", {}, "https://gitlab.example.com/acme/tool"],
  ["git@gitea.example.com:acme/tool.git", {}, "https://gitea.example.com/acme/tool"],
  ["unknown:acme/tool.git", {}, undefined],
])("the remote %s with the rewrites %j is %s", async (url, rewrites, expectedUrl) => {
  const repository = new TestRepository();
  repository.runGit(["remote", "add", "origin", url]);
  for (const [base, prefix] of Object.entries(rewrites))
    repository.runGit(["config", `url.${base}.insteadOf`, prefix]);
  expect((await ingestAndValidate(repository.path)).project.repository?.url).toBe(expectedUrl);
});
