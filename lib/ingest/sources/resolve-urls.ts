import { mkdtempDisposableSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { updateClone } from "#lib/git/clone.ts";
import { getCacheDirectory } from "#lib/io/cache-directory.ts";
import type { Progress } from "#lib/model/progress.ts";
import { isSourceUrl, parseSourceUrl } from "#lib/model/source-url.ts";

/**
 * Replaces each git URL in `sources` with the path of a current clone. Without `useCache`, the clones are in a
 * temporary directory that `cleanup` removes.
 */
export async function resolveSourceUrls(
  sources: readonly string[],
  useCache: boolean,
  cleanup: DisposableStack,
  progress: Progress,
): Promise<string[]> {
  const parentDirectory = useCache
    ? join(getCacheDirectory(), "repositories")
    : cleanup.use(mkdtempDisposableSync(join(tmpdir(), "changelog-explorer-clone-"))).path;
  return Array.fromAsync(sources, (source) =>
    isSourceUrl(source) ? updateClone(parseSourceUrl(source), parentDirectory, progress) : source,
  );
}
