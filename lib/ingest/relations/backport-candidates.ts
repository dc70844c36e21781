import { deduplicate } from "#lib/model/collections.ts";
import { getInnerCommits, type JoinedChange } from "#lib/ingest/source-change.ts";
import { MIN_DISTINCTIVE_SUBJECT_LENGTH, type RelationCandidate } from "./evidence.ts";
import { parseBareNumbersAfter, getOwnBody, type ChangeIndex, type RelationTarget } from "./change-index.ts";

const VERB = String.raw`(?:cherry[ -]?pick|back[ -]?port)(?:s|ed|ing)?(?![a-z])(?: (?:of|for|from))?`;
const ANYWHERE = new RegExp(String.raw`\b${VERB}`, "gi");
/** At the start of a line, where it says what the pull request is and not what it mentions. */
const OPENING = new RegExp(
  String.raw`^(?:\* )?(?:\[[^\]\n]{0,40}\] )?(?:this (?:PR )?(?:is )?)?(?:an? )?(?:(?:automated|automatic|manual|manually|batch|clean) )?${VERB}`,
  "gim",
);
/** `cherry-pick-of-#1-#2-upstream`, `manual-backport-3-…`, `backport-pr4`; not the version in `backport-3.5`. */
const NAMED_IN_BRANCH =
  /(?:cherry[-_]?pick|back[-_]?port(?:ing)?|\bcp)(?:[-_/]of)?((?:[-_/]?(?:pr|#)?[-_]?\d{1,9}(?![.\d]))+)/i;
const AUTOMATED = /^Automated cherry[ -]pick of/gi;
const BEFORE_HASH_IN_BRANCH = /^cherry-pick-(?=[0-9a-f]{7,64}\b)/g;
/** What `git cherry-pick -x` writes. */
export const CHERRY_PICK_TRAILER = /\(cherry[ -]picked from commit/g;
const TITLE_ANNOTATION =
  /[[(][^[\]()]{0,30}(?:cherry.?pick|backport|\d\.[\dx]|\bLTS\b)[^[\]()]{0,30}[\])]:?|^(?:backport|cherry.?pick|LTS)[-\w. ]{0,20}:/gi;
const PARTIAL = /\bpartial(?:ly)? (?:cherry|back)/i;
const REVERT_TITLE = /^(?:\[[^\]]{0,40}\]:? ?|\W{1,2})?revert/i;

/** Finds the changes that the message of `change` says it copies from another branch. */
export function findBackportCandidates(change: JoinedChange, index: ChangeIndex): RelationCandidate[] {
  const { title, releaseBranch } = change;
  const findByNumbers = (numbers: number[]): RelationTarget[] =>
    index.findByNumbers(deduplicate(numbers), change);
  const findAfter = (phrase: RegExp, text: string): RelationTarget[] =>
    findByNumbers(index.parseNumbersAfter(phrase, text));
  // On the trunk, a mention of cherry-picks is mostly about the tooling.
  if (releaseBranch?.isTrunk)
    return title.startsWith("Automated")
      ? [{ targets: findAfter(AUTOMATED, title), describesWholeChange: true }]
      : [];
  if (PARTIAL.test(title)) return [];

  const branch = /^revert/i.test(change.headBranch ?? "") ? "" : (change.headBranch ?? "");
  const branchNumbers = (NAMED_IN_BRANCH.exec(branch)?.[1]?.match(/\d+/g) ?? []).map(Number);
  // `Revert "Cherry pick of #1"` names what it reverts, though the cherry-pick of a revert has such a title too.
  const headline = REVERT_TITLE.test(title) ? "" : title;
  const body = getOwnBody(change);
  const titleNumbers = index
    .parseNumbersAfter(ANYWHERE, headline)
    .concat(branch.includes("#") ? branchNumbers : []);
  const inTitle = [...findByNumbers(titleNumbers), ...index.findByHashesAfter(ANYWHERE, headline)];
  const inBody = findAfter(OPENING, headline || branchNumbers.length > 0 ? body : "");
  const stated = { targets: [...inTitle, ...inBody], describesWholeChange: inTitle.length > 0 };
  if (releaseBranch?.isTrunk !== false) return [stated];

  // For a change that is known to be on a release branch, weaker patterns count too.
  const mentionsBackport = /cherry.?pick|backport/i.test(`${headline} ${branch}`);
  const hintedNumbers = [...branchNumbers, ...parseBareNumbersAfter(ANYWHERE, headline)];
  const titleMatches = inBody.length > 0 ? [] : findByAnnotatedTitle(change, mentionsBackport, index);
  const isExactBranch = branchNumbers.every((number) => number > 99) && /\d-to-|\bpr-?\d/.test(branch);
  const isTitleHinted = titleMatches.some((target) => hintedNumbers.includes(target.change.number ?? 0));
  const bodyLines = mentionsBackport ? body.split("\n", 100) : [];
  const innerMessages = getInnerCommits(change).flatMap(({ message }) =>
    headline && !PARTIAL.test(message) ? message : [],
  );
  const hasCommits = change.changeCommits !== null;
  return [
    ...(inTitle.length > 0 ? [stated] : []),
    // A branch can keep the name of an earlier pick, so a title that names another change comes first.
    {
      targets: isTitleHinted ? [] : titleMatches,
      describesWholeChange: true,
      requiresSharedFiles: hasCommits,
    },
    {
      targets: [...findByNumbers(hintedNumbers), ...inBody],
      describesWholeChange: hintedNumbers.length > 0,
      requiresSharedFiles: !isExactBranch && inBody.length === 0 && hasCommits,
    },
    { targets: index.findByHashesAfter(BEFORE_HASH_IN_BRANCH, branch), describesWholeChange: true },
    { targets: findAfter(/\bport/gi, headline), describesWholeChange: true },
    { targets: headline ? findAfter(ANYWHERE, body.slice(0, 500)) : [] },
    { targets: change.changeCommits ? [] : index.findByHashesAfter(CHERRY_PICK_TRAILER, body) },
    { targets: findBySquashedSubject(title, mentionsBackport, change, index), describesWholeChange: true },
    { targets: bodyLines.flatMap((text) => findBySquashedSubject(text, false, change, index)) },
    {
      targets: innerMessages.flatMap((message) => findAfter(OPENING, message)),
      describesPart: !mentionsBackport,
    },
    {
      targets: headline ? findByListedSubjects(body, change, index) : [],
      requiresSharedFiles: true,
      describesPart: !mentionsBackport,
    },
  ];
}

/** A picked squash commit keeps its subject, `Title (#1)`. The number alone could be an issue's or a cause's. */
function findBySquashedSubject(
  text: string,
  mentionsBackport: boolean,
  change: JoinedChange,
  index: ChangeIndex,
): RelationTarget[] {
  const number = /\((?:#|GH-)(\d{1,9})\)/.exec(text)?.[1];
  const isQuoted = REVERT_TITLE.test(text);
  const isMatch = ({ change: { title } }: RelationTarget): boolean =>
    (mentionsBackport || text.includes(title)) && isQuoted === REVERT_TITLE.test(title);
  return number ? index.findByNumbers([Number(number)], change).filter(isMatch) : [];
}

/** A squash of several cherry-picks lists their subjects in its body, with or without bullets. */
function findByListedSubjects(body: string, change: JoinedChange, index: ChangeIndex): RelationTarget[] {
  if (change.changeCommits?.commits.length !== 1) return [];
  return body
    .split("\n", 100)
    .map((line) => line.replace(/^\s*[*-]? */, "").trimEnd())
    .filter((subject) => subject.length >= MIN_DISTINCTIVE_SUBJECT_LENGTH)
    .flatMap((subject) => {
      const matches = index
        .findByTitle(subject, change)
        .filter((target) => target.change.releaseBranch?.isTrunk);
      return deduplicate(matches.map((target) => target.change)).length === 1 ? matches : [];
    });
}

/** `[release-1.9] Title`. A bot that updates dependencies gives the same title to different changes. */
function findByAnnotatedTitle(
  change: JoinedChange,
  mentionsBackport: boolean,
  index: ChangeIndex,
): RelationTarget[] {
  const bareTitle = change.title.replace(TITLE_ANNOTATION, "").trim();
  if (bareTitle === change.title && !mentionsBackport) return [];
  const isOriginal = ({ change: other }: RelationTarget): boolean =>
    other.releaseBranch?.isTrunk === true &&
    !other.author?.includes("[bot]") &&
    !index.isBuiltOn(change, other);
  const titleMatches = index.findByTitle(bareTitle, change).filter(isOriginal);
  return deduplicate(titleMatches.map((target) => target.change)).length === 1 ? titleMatches : [];
}
