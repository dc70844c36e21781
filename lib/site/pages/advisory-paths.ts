import { toSlug } from "#lib/site/urls.ts";

/** The page of the advisory `id`, or the list without one. It is not in `paths`, which the explorer loads first. */
export const getAdvisoryPath = (id?: string): string => (id ? `/advisory/${toSlug(id)}/` : "/advisories/");
