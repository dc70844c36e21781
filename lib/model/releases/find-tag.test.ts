import { expect, test } from "vitest";
import { findRelease, findTag } from "./find-tag.ts";

test.each([
  ["7.2.4", "astro@7.2.4"],
  ["v1.2", "@shop/s3@1.2.0"],
  ["1.2.0", "api/v2/v1.2"],
  ["1.0.1", "h2-1.0.1"],
  ["1.1.1w", "OpenSSL_1_1_1w"],
  ["5.3.0", "v5.3.0.RELEASE"],
  ["2.0.0-rc.1", "shop-v2.0.0-rc.1"],
  ["2025a", "tz-2025a"],
])("the bare version %s finds %s", (input, tag) => {
  expect(findTag(["shop@17.2.4", "shop@1.2.0-rc.1", "shop@1.20.0", tag], input)).toBe(tag);
});

test("a tag with another prefix finds nothing", () => {
  expect(findTag(["shop@1.0.0"], "ui@1.0.0")).toBeUndefined();
});

test("`latest` skips pre-releases and yanked releases, and `HEAD` is the branch's tip", () => {
  const releases = [
    { tag: "v1.0.0" },
    { tag: "v1.1.0", yanked: true },
    { tag: "v2.0.0-rc.1", prerelease: true },
    { tag: "unreleased" },
  ].map((release) => ({ aliases: [], prerelease: false, ...release }));
  expect(findRelease(releases, "latest")).toBe("v1.0.0");
  expect(findRelease(releases.slice(1), "latest")).toBeUndefined();
  expect(findRelease(releases, "HEAD")).toBe("unreleased");
});
