/**
 * Passes page data from the command to Next.js as JSON, in packs. An export worker loads one pack at a time,
 * so its memory does not grow with the history.
 */
import { existsSync, readFileSync, renameSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { memoizeLatest } from "#lib/model/collections.ts";
import type { Assets, Shell, Site } from "./site.ts";

export interface StagedPage {
  path: string;
  /** The directory below `app/` whose view renders it. */
  directory: string;
  unlisted: boolean;
  data: unknown;
}

const PAGES_PER_PACK = 250;

type PackName = `pack-${number}`;

export interface StagedFiles extends Record<PackName, StagedPage[]> {
  site: Site;
  shell: Shell;
  assets: Assets;
  /** The paths in each pack. It is written after the last pack. */
  contents: string[][];
}

/** Caches the last result, so that a route can measure a page's data without serialising it a second time. */
export const serializePageData = memoizeLatest(1, (data: unknown): string => JSON.stringify(data));

export class PageStore {
  private readonly directory: string;

  constructor(directory: string) {
    this.directory = directory;
  }

  has(name: keyof StagedFiles): boolean {
    return existsSync(join(this.directory, `${name}.json`));
  }

  read<Name extends keyof StagedFiles>(name: Name): StagedFiles[Name] {
    return JSON.parse(readFileSync(join(this.directory, `${name}.json`), "utf8"));
  }

  write<Name extends keyof StagedFiles>(name: Name, value: StagedFiles[Name]): void {
    this.writeJson(name, JSON.stringify(value));
  }

  /** Writes atomically, since another process polls for the file. */
  writeJson(name: keyof StagedFiles, json: string): void {
    const file = join(this.directory, `${name}.json`);
    writeFileSync(`${file}.part`, json);
    renameSync(`${file}.part`, file);
  }

  /** Returns the pack to the first worker that claims it, and undefined to the others. */
  claim(name: PackName): StagedPage[] | undefined {
    try {
      writeFileSync(join(this.directory, `${name}.claimed`), "", { flag: "wx" });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EEXIST") return undefined;
      throw error;
    }
    const pack = this.read(name);
    // Frees the space before the system writes it to disk. The empty file still tells other workers that it was staged.
    truncateSync(join(this.directory, `${name}.json`));
    return pack;
  }
}

interface PackWriter {
  /** Ignores a path that was added before, which workers would otherwise write in either order. */
  add(page: StagedPage): void;
  /** Writes the pending pages, so that Next.js need not wait for a full pack. */
  flush(): void;
  end(): void;
}

export function createPackWriter(store: PageStore): PackWriter {
  const contents: string[][] = [];
  const pages: { path: string; json: string }[] = [];
  const addedPaths = new Set<string>();
  const flush = (): void => {
    if (pages.length === 0) return;
    const pack = pages.splice(0);
    store.writeJson(`pack-${contents.length}`, `[${pack.map(({ json }) => json).join()}]`);
    contents.push(pack.map(({ path }) => path));
  };
  return {
    add({ path, directory, unlisted, data }) {
      if (addedPaths.has(path)) return;
      addedPaths.add(path);
      const header = JSON.stringify({ path, directory, unlisted }).slice(0, -1);
      const json = `${header},"data":${serializePageData(data ?? null)}}`;
      if (pages.push({ path, json }) === PAGES_PER_PACK) flush();
    },
    flush,
    end() {
      flush();
      store.write("contents", contents);
    },
  };
}
