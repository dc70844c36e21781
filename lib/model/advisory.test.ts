import { expect, test } from "vitest";
import { ADVISORY_ID, getAdvisoryUrl } from "./advisory.ts";

const GHSA = "GHSA-2345-6789-cfgh";
const repository = { url: "https://github.com/acme/shop", name: "acme/shop", forge: "github" } as const;

test.each([
  ["OSV-2031-7", "https://osv.dev/vulnerability/OSV-2031-7"],
  ["HSEC-2031-0001", "https://osv.dev/vulnerability/HSEC-2031-0001"],
  ["CVE-2031-12345678", "https://www.cve.org/CVERecord?id=CVE-2031-12345678"],
])("%s is recognized whole, and linked", (id, url) => {
  expect(new RegExp(ADVISORY_ID).exec(`Fix ${id}.`)?.[0]).toBe(id);
  expect(getAdvisoryUrl(id)).toBe(url);
});

test.each([
  ["the project's own fix", { title: "Escape names" }, "/acme/shop/security"],
  ["a dependency update", { title: "Use x 2", dependency: {} }, ""],
  ["an update of several dependencies", { title: "Bump x and y" }, ""],
  [
    "a note with a link",
    { title: "Fix", note: `See https://github.com/a/b/security/advisories/${GHSA}` },
    "/a/b/security",
  ],
  [
    "a project on another forge",
    { title: "Fix", repository: { ...repository, forge: "gitlab" as const } },
    "",
  ],
])("the GHSA link of %s", (_, citation, path) => {
  expect(getAdvisoryUrl(GHSA, { repository, ...citation })).toBe(
    `https://github.com${path}/advisories/${GHSA}`,
  );
});
