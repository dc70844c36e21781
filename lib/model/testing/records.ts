import { createEmptyChange } from "#lib/model/empty-change.ts";
import type { Change, Entry, History, Label, Release } from "#lib/model/records.ts";

export const makeLabels = (...names: string[]): Label[] =>
  names.map((name) => ({ name, basis: "declared", evidence: "test" }));
export const makeNote = (text: string, actionRequired = false): Change["note"] => ({
  status: "note",
  text,
  actionRequired,
});
export const makeInclusions = (...tags: string[]): Change["releases"] =>
  tags.map((tag) => ({ tag, via: null }));

export function makeChange(number: number, title: string, fields: Partial<Change> = {}): Change {
  const body = fields.body ?? "";
  return {
    ...createEmptyChange(String(number), title),
    number,
    numberSource: "stated",
    message: title,
    noteSource: fields.note?.status === "note" ? "message" : null,
    sections: body ? [{ heading: null, text: body }] : [],
    awaitsRelease: !fields.releases?.length,
    ...fields,
  };
}

export function makeEntry(text: string, release: string | null, fields: Partial<Entry> = {}): Entry {
  const classification = { actionRequired: false, security: false, maintenance: false, kinds: [] };
  return { file: "CHANGELOG.md", release, heading: null, text, joinedBy: null, ...classification, ...fields };
}

export function makeRelease(tag: string, ...parents: string[]): Release {
  const version = tag.slice(1);
  return {
    tag,
    version,
    line: version.split(".", 2).join("."),
    prerelease: tag.includes("-"),
    date: null,
    parents,
    aliases: [],
    introduction: null,
    hasPublishedNotes: false,
    yanked: false,
    caveat: null,
  };
}

/** Two versions that are tagged on release branches, so that 1.1.0 does not contain 1.0.0. */
export const BRANCHED_RELEASES = [
  makeRelease("v1.0.0-rc.1"),
  makeRelease("v1.0.0", "v1.0.0-rc.1"),
  makeRelease("v1.0.1", "v1.0.0"),
  makeRelease("v1.1.0-rc.1", "v1.0.0-rc.1"),
  makeRelease("v1.1.0", "v1.1.0-rc.1"),
];

export function makeHistory(changes: Change[], releases: Release[] = []): History {
  const getUsedLabels = (field: "sigs" | "areas" | "kinds"): History["project"]["labels"]["sigs"] =>
    [...new Set(changes.flatMap((change) => change[field].map(({ name }) => name)))].map((name) => ({
      name,
      title: name,
      description: "",
    }));
  const labels = {
    sigs: getUsedLabels("sigs"),
    areas: getUsedLabels("areas"),
    kinds: getUsedLabels("kinds"),
  };
  const repository = { url: "https://github.com/acme/shop", name: "acme/shop", forge: "github" } as const;
  const branch = { name: "main", parents: releases.slice(-1).map(({ tag }) => tag) };
  return {
    project: { formatVersion: 3, title: "Shop", repository, branch, labels },
    changes,
    batches: [],
    releases,
    advisories: [],
  };
}
