/** The values of `--fail-on`. They have their own module so that parsing the arguments loads nothing else. */
export const CONDITIONS = ["advisories", "affected", "action-required"] as const;
export type Condition = (typeof CONDITIONS)[number];
