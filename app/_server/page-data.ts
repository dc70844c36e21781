import { setTimeout as sleep } from "node:timers/promises";
import { PageStore, type StagedFiles, type StagedPage } from "#lib/site/page-store.ts";

function openStore(): PageStore {
  const directory = process.env.CHANGELOG_EXPLORER_PAGES;
  if (!directory)
    throw new Error(
      "CHANGELOG_EXPLORER_PAGES is not set. Run `npm run dev` or `build`, not `next` directly.",
    );
  return new PageStore(directory);
}

/** `build` runs Next.js concurrently with staging, so a file may not exist yet. */
async function waitUntil(isDone: () => boolean): Promise<void> {
  while (!isDone()) {
    process.kill(Number(process.env.CHANGELOG_EXPLORER_PID), 0); // Throws if that process has exited.
    await sleep(50);
  }
}

/** The result is not cached, because the development server restages the files while it runs. */
export async function loadPageData<Name extends keyof StagedFiles>(name: Name): Promise<StagedFiles[Name]> {
  const store = openStore();
  await waitUntil(() => store.has(name));
  return store.read(name);
}

/** Yields each pack that no other worker has claimed, as soon as it is staged. */
export async function* claimPacks(): AsyncGenerator<StagedPage[]> {
  const store = openStore();
  for (let index = 0; ; index++) {
    const name = `pack-${index}` as const;
    await waitUntil(() => store.has(name) || store.has("contents"));
    if (!store.has(name)) return;
    const pack = store.claim(name);
    if (pack) yield pack;
  }
}

export async function findPage(path: string): Promise<StagedPage | undefined> {
  const matchesPath = (other: string): boolean => other === path || other === `${path}/`;
  const index = (await loadPageData("contents")).findIndex((paths) => paths.some(matchesPath));
  return index < 0 ? undefined : (await loadPageData(`pack-${index}`)).find((page) => matchesPath(page.path));
}
