import type { RedirectPage } from "#app/_components/shell/redirect.tsx";
import type { Pages, StagingContext } from "#lib/site/route-definition.ts";
import { type LabelPage, createLabelPages } from "#lib/site/pages/labels.ts";
import { paths, toSlug } from "#lib/site/urls.ts";

export function* getPages({ catalogue }: StagingContext): Pages<LabelPage | RedirectPage> {
  yield* createLabelPages(catalogue, "area");
  for (const { name, title, aliases = [] } of catalogue.history.project.labels.areas)
    for (const alias of aliases) {
      const data = {
        redirectTo: paths.label("area", name),
        title,
        reason: `${alias} is another name for ${title}`,
      };
      yield { key: toSlug(alias), data, unlisted: true };
    }
}
