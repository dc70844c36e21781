import * as z from "zod";

/** The settings that change only how a site looks. */
export const brandingSchema = z.object({
  description: z.string().min(1).optional().describe("A sentence about the project, for the home page."),
  home: z
    .url({ protocol: /^https?$/, error: "expected an address such as https://example.org" })
    .optional()
    .describe("The project's website, which every page links to."),
  logo: z
    .string()
    .min(1)
    .regex(
      /\.(?:svg|png|jpe?g|webp|avif|gif|ico)$/i,
      "expected an SVG, PNG, JPEG, WebP, AVIF, GIF or ICO file",
    )
    .optional()
    .describe("An image for the header and the browser's tab, relative to this file."),
  accent: z
    // In YAML, an unquoted # starts a comment and leaves the key empty.
    .string({ error: 'expected a colour in quotes, such as "#e6522c"' })
    .regex(/^#(?:[0-9a-fA-F]{3}){1,2}$/, 'expected a colour such as "#e6522c"')
    .optional()
    .describe("The colour of links and highlights. It is darkened or lightened as far as contrast needs."),
});

export type Branding = z.infer<typeof brandingSchema>;
