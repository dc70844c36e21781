import * as z from "zod";
import { parseAddress, resolveRepository } from "#lib/model/forges/addresses.ts";
import { cleanMessage, formatTimestamp } from "#lib/model/message-text.ts";
import { UserError } from "#lib/model/user-error.ts";
import { SourceDiagnostics } from "../diagnostics.ts";
import type { ReleasePage, SourceReader } from "../source.ts";
import { hasEntryWithKey, validateEntries } from "./entries.ts";

const [textSchema, flagSchema] = [z.string().nullish(), z.boolean().nullish()];
/** The fields of GitHub's and Gitea's REST APIs, then those of GitLab's. */
const pageSchema = z.object({
  tag_name: z.string(),
  body: textSchema,
  draft: flagSchema,
  published_at: textSchema,
  html_url: textSchema,
  description: textSchema,
  upcoming_release: flagSchema,
  released_at: textSchema,
  _links: z.object({ self: textSchema }).nullish(),
});
const EXPORT_COMMAND = "gh api --paginate repos/OWNER/NAME/releases";

/** An export of a forge's release pages. Their notes are parsed after the releases are known. */
export const releasePagesReader: SourceReader = {
  format: "release-pages",
  role: "enriches",
  canRead: ({ json }) => ["tag_name", "tagName"].some((key) => hasEntryWithKey([json].flat(), key)),
  read({ name, json }) {
    const entries = [json].flat();
    if (!hasEntryWithKey(entries, "tag_name"))
      throw new UserError(`${name}: its releases have no tag_name. Export them with \`${EXPORT_COMMAND}\`.`);
    const diagnostics = new SourceDiagnostics();
    const keyedEntries = entries.map((entry, index) => [String(index + 1), entry] as const);
    const pageByTag = new Map<string, ReleasePage>();
    let url: string | null | undefined;
    for (const page of validateEntries(name, keyedEntries, pageSchema, diagnostics)) {
      const tag = page.tag_name;
      // A draft is not public, so the report must not name it either.
      if (page.draft || page.upcoming_release) diagnostics.recordSkipped("drafts and upcoming releases", "");
      else if (pageByTag.has(tag)) diagnostics.recordSkipped("repeated entries", tag);
      else {
        const time = Date.parse(page.published_at ?? page.released_at ?? "");
        const text = cleanMessage(page.body ?? page.description ?? "");
        pageByTag.set(tag, { tag, text, date: formatTimestamp(time) });
        url ??= page.html_url ?? page._links?.self;
      }
    }
    const remote = url ? parseAddress(url.replace(/(?:\/-)?\/releases\/.*/, "")) : null;
    const linkedRepository = (remote?.forge && resolveRepository(remote, remote.forge)) || undefined;
    const releasePages = [...pageByTag.values()];
    // As for a changelog, the report counts what is skipped: no page is a change.
    diagnostics.foundCount = entries.length - releasePages.length;
    return {
      name,
      format: releasePagesReader.format,
      changes: [],
      diagnostics,
      releasePages,
      linkedRepository,
    };
  },
};
