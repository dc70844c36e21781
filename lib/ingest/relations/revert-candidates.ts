import { getInnerCommits, type JoinedChange } from "#lib/ingest/source-change.ts";
import { getCommitSubject } from "#lib/ingest/sources/commit.ts";
import { mayShareBranch, type RelationCandidate } from "./evidence.ts";
import { parseBareNumbersAfter, getOwnBody, type ChangeIndex, type RelationTarget } from "./change-index.ts";

/** What can precede the verb: `[release-1.8] `, `fix(css): `, `kubelet: `, an emoji. */
const PREFIXES = String.raw`^(?:\[[^\]]{0,40}\]:? ?|[\w/-]{1,40}(?:\([^)]{0,40}\))?!?: |:\w{1,30}: ?|[^\x00-\x7f]{1,4} ?){0,3}?`;
const REVERT_TITLE = new RegExp(
  String.raw`${PREFIXES}(?:revert(?:s|ed|ing)?|roll ?back)\b(?:\([^)]{0,40}\))?!?[:,]? *(.*)`,
  "i",
);
const RELAND_VERB = String.raw`\b(?:re-?land|re-?appl(?:y|ie)|un-?revert|re-?submit|re-?introduce|roll[ -]?forward|redo)(?:s|ing|e?d)?\b`;
const RELAND_WORD = new RegExp(`${RELAND_VERB}|reverted`, "i");
const RELAND_TITLE = new RegExp(`${PREFIXES}${RELAND_VERB}[:,]? *(.*)`, "i");
/** In "Fix of reverted #1", the word describes the re-landed change. */
const RELAND_PHRASE = new RegExp(
  String.raw`${RELAND_VERB}(?: of)?(?: (?:the )?(?:cherry[ -]?pick|backport)(?: of)?)?|(?<=\w )reverted`,
  "gi",
);
const REVERT_PHRASE =
  /(?<!(?:partial|partially|partly|not|n't|to|un-) ?)(?:\brevert(?:s|ing)?\b|(?<!\w )\breverted)(?: of)?/gi;
const REVERTED_PICK = /^revert(?: the)? (?:cherry[ -]?pick|backport)/gi;
const UNREVERT_TITLE = new RegExp(
  String.raw`${PREFIXES}(?:(?:un-?revert|revert (?:the )?revert)(?: of)?:? |reapply (?="))(.*)`,
  "i",
);
const REVERT_LINE = /^(?:this (?:PR |change |pull request )?)?reverts(?: merge request)?/gim;
const REVERTED_COMMIT = /^This reverts commits?/gm;
const PARTIAL =
  /\b(?:partial(?:ly)?|partly) revert|\brevert\w{0,3} (?:a |the )?(?:parts?|portions?|some|half|most) of\b/i;

/** Finds the changes that the message of `change` says it reverts. */
export function findRevertCandidates(change: JoinedChange, index: ChangeIndex): RelationCandidate[] {
  const { title, headBranch, changeCommits } = change;
  const commits = changeCommits?.commits ?? [];
  const hasOnlyRevertCommits =
    commits.length > 0 && commits.every(({ message }) => message.includes("\nThis reverts commit"));
  const branchNumber = /^revert-(?:pr-)?(\d{1,9})(?:-|$)/.exec(headBranch ?? "")?.[1];
  const mentionsRevert = /revert|roll ?back|reapply/i.test(title) || /reverts/i.test(change.body);
  if (!branchNumber && !hasOnlyRevertCommits && !mentionsRevert) return [];

  const subject = REVERT_TITLE.exec(title)?.[1];
  const isRevert = subject !== undefined || title.startsWith('Reapply "');
  const body = isRevert ? getOwnBody(change) : change.hasStrayText ? "" : change.body;
  // A quoted title is another change's.
  const unquoted = title.split('"')[0]!;
  if (PARTIAL.test(unquoted) || PARTIAL.test(body.slice(0, 300).split(/\n\n|\. /)[0]!)) return [];

  const findByNumbers = (numbers: number[]): RelationTarget[] => index.findByNumbers(numbers, change);
  // A squashed branch can hold unrelated reverts, so only a revert's own messages are trusted.
  const trustedText =
    isRevert || (hasOnlyRevertCommits && (change.number === null || changeCommits!.integrationCommit.isMerge))
      ? [body, ...commits.map(({ message }) => message)].join("\n")
      : "";
  const findAfter = (phrase: RegExp, text: string): RelationTarget[] =>
    findByNumbers(index.parseNumbersAfter(phrase, text));
  const candidates: RelationCandidate[] = [
    { targets: findAfter(REVERT_LINE, isRevert ? trustedText : body) },
    { targets: findByNumbers(branchNumber ? [Number(branchNumber)] : []) },
    { targets: index.findByHashesAfter(REVERTED_COMMIT, trustedText) },
  ];
  if (UNREVERT_TITLE.test(title)) return candidates;

  // "Cherry pick of #2: Revert #1" is a backport.
  const headline = /cherry.?pick/i.test(title) && !isRevert ? "" : unquoted;
  const quoted = subject === undefined ? [] : findByQuotedSubject(subject, change, index);
  const isQuotedOffTrunk = quoted[0]?.change.releaseBranch?.isTrunk === false;
  const findHashes = index.findByHashesAfter.bind(index);
  const innerSubjects = isRevert
    ? getInnerCommits(change).flatMap((commit) => REVERT_TITLE.exec(getCommitSubject(commit))?.[1] ?? [])
    : [];
  return [
    ...candidates,
    { targets: quoted },
    // One commit out of a pick of several is a whole change on the trunk.
    { targets: isQuotedOffTrunk ? findByQuotedSubject(subject!, change, index, true) : [] },
    { targets: [...findAfter(REVERT_PHRASE, headline), ...findAfter(REVERTED_PICK, headline)] },
    { targets: isRevert ? findAfter(REVERT_PHRASE, body.slice(0, 300)) : [] },
    { targets: isRevert ? [...findHashes(REVERT_PHRASE, headline), ...findHashes(/^Refs?:/gim, body)] : [] },
    {
      targets: subject === undefined ? [] : findByDescription(subject, change, index),
      requiresSharedFiles: true,
    },
    { targets: innerSubjects.slice(0, 100).flatMap((text) => findByQuotedSubject(text, change, index)) },
    {
      targets: findByNumbers(isRevert ? parseBareNumbersAfter(REVERT_PHRASE, headline) : []),
      requiresSharedFiles: true,
    },
  ];
}

/** In "revert update the parser #1", the words before the number describe the reverted change, as its title does. */
function findByDescription(subject: string, change: JoinedChange, index: ChangeIndex): RelationTarget[] {
  const [, description = "", number] = /^([^"#!]{1,200})[#!](\d{1,9})\b/.exec(subject) ?? [];
  const words = description.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];
  const isDescribed = ({ change: { title } }: RelationTarget): boolean =>
    words.filter((word) => title.toLowerCase().includes(word)).length * 3 >= words.length * 2;
  return words.length > 1 ? index.findByNumbers([Number(number)], change).filter(isDescribed) : [];
}

/** Finds the changes whose revert `change` says it reverts. */
export function findUnrevertedChanges(change: JoinedChange, index: ChangeIndex): JoinedChange[] {
  const subject = /revert|reapply/i.test(change.title) ? UNREVERT_TITLE.exec(change.title)?.[1] : undefined;
  if (subject === undefined) return [];
  return findByNumbersOrSubject(index.parseNumbersAfter(/^/g, subject), subject, change, index);
}

/** Finds the changes that `change` says it reapplies. The caller checks that they were reverted. */
export function findReappliedChanges(change: JoinedChange, index: ChangeIndex): JoinedChange[] {
  if (!RELAND_WORD.test(change.title) && !RELAND_WORD.test(change.body.slice(0, 500))) return [];
  const subject = RELAND_TITLE.exec(change.title)?.[1];
  const body = subject === undefined && change.hasStrayText ? "" : getOwnBody(change).slice(0, 500);
  const numbers = index.parseNumbersAfter(RELAND_PHRASE, `${change.title}\n${body}`);
  return findByNumbersOrSubject(numbers, subject, change, index);
}

function findByNumbersOrSubject(
  numbers: number[],
  subject: string | undefined,
  from: JoinedChange,
  index: ChangeIndex,
): JoinedChange[] {
  const targets = index.findByNumbers(numbers, from);
  const useNumbers = subject === undefined || targets.length > 0;
  return (useNumbers ? targets : findByQuotedSubject(subject, from, index)).map(({ change }) => change);
}

/** The change whose subject is repeated: `"Title (#10)"`, `"Merge pull request #10 from…"` or just `"Title"`. */
function findByQuotedSubject(
  text: string,
  change: JoinedChange,
  index: ChangeIndex,
  onTrunk = false,
): RelationTarget[] {
  const closingQuoteIndex = text.lastIndexOf('"');
  const subject = text.startsWith('"')
    ? text.slice(1, closingQuoteIndex > 0 ? closingQuoteIndex : undefined)
    : text;
  const number = /^(?:Merge pull request #|Auto merge of #|Merged PR )(\d{1,9})|\([#!](\d{1,9})\)$/.exec(
    subject,
  );
  const byNumber = number ? index.findByNumbers([Number(number[1] ?? number[2])], change) : [];
  if (byNumber.length > 0) return byNumber;
  const branch = /^Merge branch '([^']+)'/.exec(subject)?.[1];
  const matches = branch ? index.findByHeadBranch(branch, change) : index.findByTitle(subject, change);
  // A fix and its picks share a title. The intended one is in this change's own history.
  const bestMatch =
    matches.findLast((target) =>
      onTrunk ? target.change.releaseBranch?.isTrunk : mayShareBranch(target.change, change),
    ) ??
    matches.findLast((target) => index.isBuiltOn(change, target.change)) ??
    matches.at(-1);
  return matches.filter((target) => target.change === bestMatch?.change);
}
