import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { type Branding, brandingSchema } from "#lib/export/branding.ts";
import type { IngestOptions } from "#lib/ingest/index.ts";
import { sourceSettingsSchema, toIngestOptions } from "#lib/ingest/source-settings.ts";
import { readSettings, resolveSettingPath } from "#lib/io/read-settings.ts";
import { UserError } from "#lib/model/user-error.ts";
import { PACKAGE_ROOT } from "#lib/io/package-root.ts";

const CONFIG_NAMES = ["yaml", "yml", "json"].map((extension) => `changelog-explorer.config.${extension}`);
const SAMPLE = { sources: [join(PACKAGE_ROOT, "content", "sample")], repo: "kubernetes/kubernetes" };

export const configSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(1).describe("The version of this file's format."),
  ...sourceSettingsSchema.shape,
  ...brandingSchema.shape,
});

type Config = z.infer<typeof configSchema>;

const FLAG_NAMES = [
  "repo",
  "forge",
  "title",
  "branch",
  "tagPattern",
  "package",
  "dumpOrder",
  "taxonomy",
  "overrides",
  "cache",
] as const;
export type SourceFlags = Pick<IngestOptions, (typeof FLAG_NAMES)[number]> & { config?: string };

function findConfig(): string | undefined {
  const existingNames = CONFIG_NAMES.filter((name) => existsSync(name));
  if (existingNames.length > 1)
    throw new UserError(`${existingNames.join(" and ")} both exist: remove one, or choose with --config.`);
  return existingNames[0];
}

function readConfig(flags: SourceFlags): { config: Partial<Config>; path: string } {
  const path = flags.config ?? findConfig();
  return path === undefined ? { config: {}, path: "" } : { config: readSettings(path, configSchema), path };
}

export function resolveBranding(flags: SourceFlags): Branding {
  const { config, path } = readConfig(flags);
  const logo = config.logo && resolveSettingPath(path, config.logo);
  if (logo && !statSync(logo, { throwIfNoEntry: false })?.isFile())
    throw new UserError(`${logo}: no such file, but the config file names it as the logo.`);
  return { description: config.description, home: config.home, accent: config.accent, logo };
}

/** Arguments take precedence over the config file, and that over the bundled sample. */
export function resolveOptions(sources: string[], flags: SourceFlags): IngestOptions {
  const { config, path } = readConfig(flags);
  const configured = toIngestOptions(config, path);
  const givenFlags = Object.fromEntries(
    FLAG_NAMES.flatMap((name) => (flags[name] === undefined ? [] : [[name, flags[name]]])),
  );
  const options = {
    ...configured,
    ...givenFlags,
    sources: sources.length > 0 ? sources : configured.sources,
  };
  return options.sources.length > 0 ? options : { ...options, ...SAMPLE, repo: options.repo ?? SAMPLE.repo };
}
