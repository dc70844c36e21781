import { cpSync, existsSync, globSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import nativePath, { dirname, join } from "node:path";
import { PACKAGE_ROOT, packageJson } from "#lib/io/package-root.ts";
import { deduplicate } from "#lib/model/collections.ts";

const require = createRequire(import.meta.url);
const APP_SOURCES = [
  "app",
  "lib/model",
  "lib/guide",
  "lib/markdown",
  "lib/search",
  "lib/site",
  "package.json",
];
const NEXT_PROJECT_FILES = ["app/_server/adapter.js", "next.config.js", "package.json"];

/** Next.js requires the `typescript` package if its `app/` has a TypeScript file, so the sources are outside it. */
const ROUTE_DIRECTORY = "app/[[...path]]";
const ROUTE_MODULE = `export { GET, generateStaticParams } from "../../sources/${ROUTE_DIRECTORY}/route.ts";
export const dynamic = "force-static";
`;

/**
 * Returns the directory in which the app is copied. Turbopack reads only below one root, which must also contain the
 * installed dependencies, so `tempDirectory` is unusable if it is on another Windows drive.
 */
export function getWorkspaceParent(tempDirectory: string, packageRoot: string, path = nativePath): string {
  const [temporaryRoot, installedRoot] = [path.parse(tempDirectory).root, path.parse(packageRoot).root];
  return path.relative(temporaryRoot, installedRoot) === "" ? tempDirectory : installedRoot;
}

function findPackageDirectory(name: string): string {
  return require.resolve
    .paths(name)!
    .map((directory) => join(directory, name))
    .find(existsSync)!;
}

/** Every path whose change could alter the compiled app. Installing a package changes its parent directory. */
export function listAppInputs(): string[] {
  const patterns = [...APP_SOURCES, ...NEXT_PROJECT_FILES, "lib/export"].flatMap((path) => [
    path,
    `${path}/**`,
  ]);
  const packageDirectories = Object.keys(packageJson.dependencies).map(findPackageDirectory);
  return deduplicate([
    ...globSync(patterns, { cwd: PACKAGE_ROOT }).map((path) => join(PACKAGE_ROOT, path)),
    ...packageDirectories.flatMap((directory) => [join(directory, "package.json"), dirname(directory)]),
  ]);
}

/** Only compilation reads the sources. */
export function copySources(workspace: string): void {
  for (const path of APP_SOURCES)
    cpSync(join(PACKAGE_ROOT, path), join(workspace, "sources", path), { recursive: true });
}

/** Turbopack refuses an app inside node_modules, and a build must write nothing there, so it runs in a copy. */
export function copyApp(workspace: string): void {
  for (const path of NEXT_PROJECT_FILES) cpSync(join(PACKAGE_ROOT, path), join(workspace, path));
  mkdirSync(join(workspace, ROUTE_DIRECTORY));
  writeFileSync(join(workspace, ROUTE_DIRECTORY, "route.js"), ROUTE_MODULE);
  for (const name of Object.keys(packageJson.dependencies)) {
    const link = join(workspace, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(findPackageDirectory(name), link, "junction");
  }
}
