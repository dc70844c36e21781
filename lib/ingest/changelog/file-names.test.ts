import { expect, it } from "vitest";
import { classifyPath, getComponentDirectory, type NotesKind } from "./file-names.ts";

const PATHS_BY_KIND: Record<NotesKind | "none", string> = {
  changelog: `CHANGELOG.md NEWS.org docs/versionhistory.rst NEWS 00-RELEASENOTES doc/ReleaseNotes1.2.md doc/news.adoc CHANGES.next.asciidoc History.rdoc lid/CHANGELOG.md
    docs/releases/5.0.txt docs/en/docs/release-notes.md changelogs/1.30.0.yaml src/changes/changes.xml
    CHANGES.pod .github/releases/v1.2.0.md CHANGELOG/1.2-CHANGELOG.md CHANGELOG/0.x-CHANGELOG.md`,
  "possible-changelog": `notes/kettle-1.7.0.md docs/versions.rst docs/about/3.1-announcement.md docs/source/whatsnew/index.rst release-notes/VERSION-2.x
    guides/source/7_1_release_notes.md .changes/1.8.0.md CHANGELOG-kettle.md docs/release/v1.2/notes-1.2.1.md REVISIONS.md
    documentation-website/pages/topics/whats-new-in-shop.md 9.0.0.md news/2.x_summary.rst docs/blog/releases/v5-7-release.md`,
  fragment: `.changeset/red-lid.md newsfragments/cart.total.bugfix.rst changelog/12.feature.rst news/lid/12.bugfix
    releasenotes/notes/lid-0a1b.yaml .changes/unreleased/Fixed-1.yaml .changes/1.8.0/Fixed-1.yaml .changelog/12.txt
    changelogs/current/bug_fixes/lid__leak.rst .chloggen/lid.yaml`,
  "upgrade-guide": `UPGRADING.md UPGRADE-3.0.md MIGRATION.md BREAKING_CHANGES.md docs/content/migrate/v3.md
    doc/whats-new/upgrading-8.0.rst docs/v2-migration-guide.rst docs/upgrading/6.0-Upgrade.md docs/upgrading_kettle_on_linux.md
    UPDATING.md doc/migrate-to-pykettle4.rst docs/moving-to-v2.md docs/backward-incompatible-changes.md website/version-4-upgrade.html.md
    UpgradeGuide.md .github/UPGRADING.md BC_BREAKS.md docs/migrating-from-4-or-5.md docs/upgrading-your-app.md docs/migration/cli.md docs/migration/tokettle3.rst
    docs/upgrading-kettle-version/v1.4.0.md`,
  "possible-upgrade-guide": "docs/migrations.md docs/topics/migrations.txt",
  none: `vendor/x/CHANGELOG.md db/migrations/1.2.0.md db/migrate/README.md docs/zh-CN/changelog.md CHANGELOG.ja.md
    docs/blog/release-1.2.md docs/upgrade-to-postgres-16.md .github/workflows/changelog.yml .github/ISSUE_TEMPLATE/breaking-changes.md docs/migration/from-teapot.md
    docs/migrate/teapot-to-kettle.md docs/migrating-to-kettle-from-teapot.md
    .changeset/README.md .changeset/config.json changelog.d/.gitkeep .chloggen/TEMPLATE.yaml src/history.ts kettle-migration/README.md
    website/versioned_docs/version-1/changelog.md src/main/resources/db/changelog.xml`,
};

it.each(Object.entries(PATHS_BY_KIND))("classifies paths as %s", (kind, paths) => {
  for (const path of paths.split(/\s+/)) expect(classifyPath(path, "acme/kettle") ?? "none", path).toBe(kind);
});

it.each([
  ["CHANGELOG.md", ""],
  ["docs/content/releases/1.2.md", ""],
  ["src/changes/changes.xml", ""],
  ["lid/CHANGELOG.md", "lid"],
  ["packages/lid/docs/changes.rst", "packages/lid"],
])("finds the component of %s", (path, directory) => expect(getComponentDirectory(path)).toBe(directory));
