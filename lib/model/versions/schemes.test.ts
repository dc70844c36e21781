import { compare } from "@renovatebot/pep440";
import * as fc from "fast-check";
import semver from "semver";
import { expect, test } from "vitest";
import { compareVersions, listVersionReadings, selectScheme, type SchemeName } from "./index.ts";

const SEED = { seed: 19, numRuns: 300 };

test.each<[SchemeName, string]>([
  [
    "semver",
    "1.0.0-1 1.0.0-alpha 1.0.0-alpha.1 1.0.0-beta.11 1.0.0-rc2 1.0.0-rc10 1.0.0 1.0.0+debug 1.0.0-p1",
  ],
  [
    "pep440",
    "1.0.dev1 1.0a1.dev1 1.0a1 1.0b2 1.0rc1 1.0 1.0.post1.dev1 1.0.post1 1.0.0.1rc1 1.0.0.1 1.1.dev0",
  ],
  ["maven", "1.0.Alpha1 1.0.Beta2 1.0.M1 1.0.CR1 1.0.RC2 1.0-SNAPSHOT 1.0.Final 1.0.SP1 9.4.53.v20231009"],
  ["calendar", "2024.01.31 2024.02.01 2024.02.01-1 2024.02.01-10 2024.11.1b1 2024.11.1 2024.11.1-1"],
  ["letter", "1_1_1 1_1_1a 1_1_1w 1_1_1z 1_1_1za 2024b 2025a"],
])("%s is selected for %s, and keeps that order", (scheme, list) => {
  const versions = list.split(" ");
  expect(selectScheme(versions)).toBe(scheme);
  expect(versions.toReversed().sort((a, b) => compareVersions(a, b, scheme)!)).toEqual(versions);
});

test.each([
  ["9.4.53.v20231009", "9.4.53+v20231009"],
  ["33.0-jre", "33.0.0+jre"],
  ["1.0-incubating", "1.0.0+incubating"],
  ["2024.02.01-1", "2024.2.1+1"],
  ["1_1_1w", "1.1.1+w"],
  ["2025a", "2025.0.0+a"],
  ["1.0.dev1", "1.0.0-dev1"],
  ["1.0.CR1", "1.0.0-CR1"],
  ["1.0.0-incubating-rc1", "1.0.0-incubating-rc1"],
])("%s is the semantic version %s", (text, expected) => {
  expect(listVersionReadings(text)[0]?.version).toBe(expected);
});

test("the order of Python versions equals that of a PEP 440 implementation", async () => {
  const number = fc.nat(2);
  const createSuffix = (...names: string[]) =>
    fc
      .option(fc.tuple(fc.constantFrom(...names), number), { nil: [], freq: 2 })
      .map((parts) => parts.join(""));
  const release = fc.array(number, { minLength: 2, maxLength: 4 }).map((numbers) => numbers.join("."));
  const version = fc
    .tuple(release, createSuffix("a", "b", "rc"), createSuffix(".post"), createSuffix(".dev"))
    .map((parts) => parts.join(""));
  const property = fc.asyncProperty(version, version, async (a, b) => {
    expect(compareVersions(a, b, "pep440")).toBe(Math.sign(compare(a, b)));
  });
  await fc.assert(property, SEED);
});

test("every reading of any text is a valid semantic version", async () => {
  const piece = fc.constantFrom(..."0 1 07 2024 . . - _ + v a w rc M dev post Final jre".split(" "));
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 8 }), async (pieces) => {
    for (const { version, isPrerelease } of listVersionReadings(`1.${pieces.join("")}`))
      expect(new semver.SemVer(version).prerelease.length > 0).toBe(isPrerelease);
  });
  await fc.assert(property, SEED);
});
