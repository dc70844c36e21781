import { expect, test } from "vitest";
import { makeChange, makeHistory, makeNote } from "#lib/model/testing/records.ts";
import { createInMemoryIndex } from "#lib/guide/search-index.ts";
import { SECRET_FILES, SECRET_MARKER } from "#lib/guide/uses/testing/secret-files.ts";
import type { ClientData } from "#app/_components/search/client-data.ts";
import { guideTasks } from "./guide-tasks.ts";

test("the copied Markdown has the names that the pasted files use, and none of their values", async () => {
  const records = makeHistory(
    SECRET_FILES.map(({ name }, index) =>
      makeChange(index + 1, "Edit", { note: makeNote(`\`${name}\` is gone.`) }),
    ),
  );
  const data = { kind: "compare", site: records.project, tags: [], latest: null } as unknown as ClientData;
  const context = { store: createInMemoryIndex(records), data };

  const uses = await guideTasks.findUses(context, SECRET_FILES);
  const search = new URLSearchParams(uses.map(({ name }) => ["uses", name])).toString();
  const markdown = await guideTasks.renderMarkdown(context, { search, filters: [] });
  for (const { name } of SECRET_FILES) expect(markdown).toContain(`Mentions \`${name}\``);
  expect(search + markdown).not.toMatch(SECRET_MARKER);
});
