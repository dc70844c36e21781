import type { LabelField, Project, Repository } from "#lib/model/records.ts";

/** The context of every page. No field changes with each merge, so old pages stay identical. */
export interface Site {
  title: string;
  /** Empty, or `/like/this`. */
  basePath: string;
  /** The public URL of the home page, without the trailing slash. */
  siteUrl: string | null;
  repository: Repository | null;
  labels: Project["labels"];
  has: Record<LabelField | "batches" | "releases", boolean> & { advisories?: true };
  /** Maps each directory whose name differs from another's only in case to its name on this site. */
  renamed?: Record<string, string>;
}

export interface FeedLink {
  path: string;
  type: "application/atom+xml" | "application/rss+xml";
  title: string;
  description: string;
}

/** The data of the page layout. Unlike `Site`, it is not sent to the browser's scripts. */
export interface Shell {
  navigation: { title: string; path: string }[];
  feeds: FeedLink[];
  /** A sentence about the project, from the config file. */
  description?: string;
  /** The project's own website. */
  home?: string;
}

/** Each is a module, followed by those that it imports as soon as it loads. */
export type ScriptFiles = Record<"client" | "engine", string[]>;

/** The content of an inline element, and its SHA-256 in base 64 for the content security policy. */
export interface InlineCode {
  code: string;
  hash: string;
}

/** File names below `assets/`, and the code that the pages with a search have inline. */
export interface Assets {
  styles: string;
  inlineStyles: InlineCode;
  icon: string;
  /** Only under `npm run dev`: reloads the page when a source file is saved. */
  reload?: string;
  shortcuts: string;
  /** Only the advisory pages load these. */
  advisories: { styles: string; script: string };
  search: Record<"explorer" | "compare", ScriptFiles>;
  boot: InlineCode;
}

export const FACET_OF_FIELD = { sigs: "sig", areas: "area", kinds: "kind" } as const;
export const FIELD_OF_FACET = { sig: "sigs", area: "areas", kind: "kinds" } as const;
