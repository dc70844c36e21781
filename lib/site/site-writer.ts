import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export interface SiteSummary {
  pageCount: number;
  fileCount: number;
  byteCount: number;
}

export function addSummaries(summaries: readonly SiteSummary[]): SiteSummary {
  const sumField = (field: keyof SiteSummary): number =>
    summaries.reduce((sum, item) => sum + item[field], 0);
  return {
    pageCount: sumField("pageCount"),
    fileCount: sumField("fileCount"),
    byteCount: sumField("byteCount"),
  };
}

/** Writes files into a site's directory, and counts them, which is much faster than listing the directory afterwards. */
export class SiteWriter {
  readonly directory: string;
  readonly #sizeByPath = new Map<string, number>();

  constructor(directory: string) {
    this.directory = directory;
  }

  /** @param path A URL path below the base path. One that ends in `/` is written to its `index.html`. */
  write(path: string, content: string | Uint8Array): void {
    const file = join(
      /* turbopackIgnore: true */ this.directory,
      path.endsWith("/") ? `${path}index.html` : path,
    );
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
    this.#sizeByPath.set(path, Buffer.byteLength(content));
  }

  getSummary(): SiteSummary {
    return {
      pageCount: this.#sizeByPath
        .keys()
        .reduce((count, path) => count + Number(/(?:\/|\.html)$/.test(path)), 0),
      fileCount: this.#sizeByPath.size,
      byteCount: this.#sizeByPath.values().reduce((sum, size) => sum + size, 0),
    };
  }
}
