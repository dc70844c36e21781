import { posix } from "node:path";
import { readBlobs } from "#lib/git/files.ts";
import type { Release } from "#lib/model/records.ts";
import { compareVersions } from "#lib/model/versions/index.ts";
import { readGoDirectives } from "./manifests/go.ts";

/** Marks the releases that the go.mod in `directory` retracts at `tip` as yanked. */
export async function applyRetractions(
  repository: string,
  tip: string,
  directory: string,
  releases: readonly Release[],
): Promise<readonly Release[]> {
  const [goMod] = await readBlobs(repository, [`${tip}:${posix.join(directory, "go.mod")}`]);
  // A `+incompatible` version predates the module: retracting it redirects `go get`, and withdraws no release.
  const ranges = readGoDirectives(goMod?.toString() ?? "", "retract")
    .filter((value) => !value.includes("+incompatible"))
    .map((value) => value.match(/v\d[\w.+-]*/g) ?? []);
  const isRetracted = ({ version }: Release): boolean =>
    ranges.some(
      ([low = "", high = low]) =>
        (compareVersions(low, version) ?? 1) <= 0 && (compareVersions(version, high) ?? 1) <= 0,
    );
  const retracted = new Set(releases.filter(isRetracted));
  // Retracting every version deprecates the module's path, not the project's releases.
  if (retracted.size === releases.length) return releases;
  return releases.map((release) => (retracted.has(release) ? { ...release, yanked: true } : release));
}
