import { readFileSync } from "node:fs";
import { wcagContrast } from "culori";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createAccentTheme, getThemeColors } from "./accent.ts";

const styles = readFileSync("app/_styles/site.css", "utf8");

test("any accent has enough contrast with every surface, and its wash with every text, in both colour schemes", async () => {
  const anyColor = fc.nat(0xffffff).map((value) => `#${value.toString(16).padStart(6, "0")}`);
  const checkContrast = (accent: string) => {
    const theme = createAccentTheme(accent, styles);
    for (const scheme of [0, 1]) {
      const getColor = (name: string) =>
        getThemeColors(name.startsWith("accent") ? theme : styles, name)[scheme]!;
      const pairs = [
        ...["page", "raised", "accent-wash", "amber-wash", "red-wash"].map((surface) => ["accent", surface]),
        ...["ink", "soft", "muted"].map((text) => [text, "accent-wash"]),
      ];
      expect(pairs.filter(([a, b]) => wcagContrast(getColor(a!), getColor(b!)) < 4.5)).toEqual([]);
    }
  };
  await fc.assert(fc.property(anyColor, checkContrast), {
    seed: 3,
    examples: [["#fff"], ["#000"], ["#ff0"], ["#00f"], ["#0f0"]],
  });
});

test("an accent with enough contrast is unchanged", () => {
  expect(getThemeColors(createAccentTheme("#5b21b6", styles), "accent")[0]).toBe("#5b21b6");
});
