import { readFileSync } from "node:fs";
import { join } from "node:path";

/** The only source of the package's own paths: in the bundle, `import.meta` has the same depth as here. */
export const PACKAGE_ROOT = join(import.meta.dirname, "..", "..");
export const APP_DIRECTORY = join(PACKAGE_ROOT, "app");

export const packageJson = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8")) as {
  version: string;
  dependencies: Record<string, string>;
};
