import { clampChroma, formatHex, modeLrgb, modeOklch, modeRgb, useMode, wcagContrast } from "culori/fn";

useMode(modeRgb);
useMode(modeLrgb);
const toOklch = useMode(modeOklch);

/** WCAG AA requires 4.5 for text. The margin allows for hover effects. */
const MIN_CONTRAST = 4.8;
/** The stylesheet's background colours for accent text. */
const SURFACES = ["page", "raised", "amber-wash", "red-wash"];
/** Lightness, and the greatest chroma, of the accent's two tints in each colour scheme. */
const SCHEMES = [
  { wash: [0.96, 0.02], bar: [0.79, 0.08] },
  { wash: [0.27, 0.05], bar: [0.48, 0.12] },
] as const;

function createShade(color: string, lightness: number, maxChroma = Infinity): string {
  const { c, h } = toOklch(color)!;
  return formatHex(clampChroma({ mode: "oklch", l: lightness, c: Math.min(c, maxChroma), h }, "oklch"));
}

/** Returns `color`, or its nearest shade that has `MIN_CONTRAST` against all of `surfaces`. */
export function findReadableShade(color: string, surfaces: readonly string[]): string {
  const step = toOklch(surfaces[0])!.l > 0.5 ? -0.01 : 0.01;
  let [text, lightness] = [formatHex(color)!, toOklch(color)!.l];
  while (surfaces.some((surface) => wcagContrast(text, surface) < MIN_CONTRAST))
    text = createShade(color, (lightness += step));
  return text;
}

/** The values that a stylesheet gives a colour's variable: for the light scheme, then for the dark. */
export function getThemeColors(styles: string, name: string): string[] {
  return [...styles.matchAll(new RegExp(`--color-${name}: ?(#\\w+)`, "g"))].map(([, value]) => value!);
}

/** Rules that give the stylesheet another accent colour, in both colour schemes. */
export function createAccentTheme(accent: string, styles: string): string {
  const [light, dark] = SCHEMES.map((tints, scheme) => {
    const [wash, bar] = [tints.wash, tints.bar].map(([l, c]) => createShade(accent, l, c));
    const surfaces = SURFACES.map((name) => getThemeColors(styles, name)[scheme]!);
    const text = findReadableShade(accent, [...surfaces, wash!]);
    return `:root{--color-accent:${text};--color-accent-wash:${wash};--color-accent-bar:${bar}}`;
  });
  return `${light}@media (prefers-color-scheme:dark){${dark}}`;
}
