const DAY_MS = 86_400_000;

/** A pull request can reach the main branch this long after its backport was released. */
export const MAX_MERGE_DELAY_MS = 30 * DAY_MS;
/** A backport is released within about this time of its original. */
export const MAX_BACKPORT_DELAY_MS = 200 * DAY_MS;
