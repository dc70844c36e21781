// Grades what an entry's words say was taken away. `action-required.ts` decides which grade is enough.
import { memoizeLatest } from "#lib/model/collections.ts";
import { splitClauses, type Clause } from "./clauses.ts";
import { gradeIdioms } from "./idioms.ts";
import { gradeRemoval } from "./noun-phrases.ts";
import { parseRemoval } from "./removals.ts";
import { STRENGTH, type Strength } from "./strength.ts";

const REPLACEMENT =
  /\bin favou?r of\b|\buse\b[^.]{1,80}\binstead\b|\b(?:replaced|superseded) (?:by|with)\b|\bwithout replacement/i;
const PUBLIC_SOURCE = /\bfrom (?:the |our )?public (?:api|interface)/i;
/** The old name still works. */
const COMPATIBLE_RENAME = /alias|\bstill\b|\bcontinues? to\b|backwards?[ -]compatib/i;
/** A clause with these words is about a fix, a condition or a later release. */
const NOT_IN_EFFECT =
  /^(?:deprecat(?!ed (?:(?!it |they |which )\S+ ){1,2}(?:is|are) no)|fix)|\b(?:future|next|upcoming|when|if)\b.* no longer|deprecat.* will\b/i;

/** A clause that starts with these words is about an earlier release. */
const EARLIER_STATE =
  /^(?:previously(?![ -]deprecated)|formerly|before(?:,| this)|until now|in (?:previous|earlier|prior) |there was a|restor|re-?(?:introduc|add|instat)|br(?:ing|ought) back|revert)/i;

const limitStrength = (strength: Strength, limit: Strength): Strength =>
  strength < limit ? strength : limit;

function gradeClause(clause: Clause, prose: string): Strength {
  if (EARLIER_STATE.test(clause.text)) return STRENGTH.none;
  const removal = parseRemoval(clause);
  if (!removal) {
    if (NOT_IN_EFFECT.test(clause.text)) return STRENGTH.none;
    return gradeIdioms(clause.text);
  }
  if (PUBLIC_SOURCE.test(clause.text)) return STRENGTH.interfaceRemoval;
  const strength = gradeRemoval(removal.phrase);
  if (removal.isRename) {
    if (/deprecat/i.test(prose)) return limitStrength(strength, STRENGTH.unspecifiedRemoval);
    const limit = COMPATIBLE_RENAME.test(prose) ? STRENGTH.changedBehavior : STRENGTH.interfaceRemoval;
    return limitStrength(strength, limit);
  }
  if (removal.isAnnouncement && strength === STRENGTH.changedBehavior) return STRENGTH.unspecifiedRemoval;
  // A replacement, or an announcement such as "`sum` has been removed", shows that users knew the thing.
  const isPublic =
    REPLACEMENT.test(prose) || (removal.isAnnouncement && strength === STRENGTH.identifierRemoval);
  return isPublic && strength > STRENGTH.none && strength < STRENGTH.interfaceRemoval
    ? STRENGTH.interfaceRemoval
    : strength;
}

/** The strongest statement in `prose`, a result of `maskProse`. A change and its entries have the same texts. */
export const gradeStatements = memoizeLatest(8, (prose: string): Strength => {
  let strongest: Strength = STRENGTH.none;
  for (const clause of splitClauses(prose)) {
    const strength = gradeClause(clause, prose);
    // A later clause often explains how the change works, so a weak statement in it does not count.
    const minimum = clause.position === "later" ? STRENGTH.identifierRemoval : STRENGTH.none;
    if (strength >= minimum && strength > strongest) strongest = strength;
  }
  return strongest;
});
