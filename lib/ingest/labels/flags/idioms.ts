// The ways to state a breaking change without a verb of removal.
import { CODE_MASK as CODE } from "#lib/ingest/messages/scanner/code-spans.ts";
import { INTERFACE_NOUN, PLATFORM } from "./noun-phrases.ts";
import { compilePattern, joinWords } from "./patterns.ts";
import { STRENGTH, type Strength } from "./strength.ts";

const OLD_BEHAVIOR = String.raw`(?:old|previous|former|prior) (?:behaviou?r|default)`;
const OLD_VERSION = String.raw`(?:older|earlier|previous|prior) (?:versions|releases|clients)\b(?! of)`;
const NAMED_INTERFACE = String.raw`(?:${CODE} ${INTERFACE_NOUN}|${INTERFACE_NOUN} ${CODE})`;
const LOCATION = String.raw`(?:(?:sub)?(?:module|package)|namespace|crate|gem|class|trait)\b`;
const MIGRATE = String.raw`(?:updat|chang|migrat|replac|renam|switch|adjust|adapt|regenerat|recompil|rebuil|mov(?=e ))`;

/** In descending order of strength. */
const IDIOMS: readonly [Strength, RegExp][] = [
  [
    STRENGTH.endOfSupport,
    compilePattern(
      String.raw`^(?:\S+ ){0,3}(?:no longer|stop(?:ped)?) support(?:s|ing)?\b`,
      String.raw`^no more support for\b|\bsupport (?:for (?:\S+ ){1,4})?has ended\b`,
    ),
  ],
  [
    STRENGTH.deprecatedRemoval,
    // A step that the maintainers tie to the upgrade is due even if its entry is a fix.
    compilePattern(
      String.raw`\b(?:must|(?<!(?:not|n['’]t|no|longer) )need to) .{0,80}(?:before|after|when) upgrading`,
      String.raw`^upgrade (?:the|your|all) .{1,80} first\.?$`,
    ),
  ],
  [
    STRENGTH.interfaceRemoval,
    compilePattern(
      String.raw`^expire[ds]? (?:the )?(?:\S+ ){0,3}deprecations?\b`,
      String.raw`\b(?:is|are) no longer (?:\w+ly |\w+ed or )?(?:supported|available|exported|importable)\b`,
    ),
  ],
  [
    STRENGTH.identifierRemoval,
    compilePattern(
      // Something is not provided any more.
      String.raw`\bno longer (?:\w+ly |be )?(?:support|accept|export|expos|provid|offer|implement|recogni[sz]|ship|bundl|publish)(?:e?s|ed?)?\b`,
      String.raw`\bno longer (?:available|exists?|public|compatible|part of|(?:have|has) any effect|.{1,60} by default\b)`,
      String.raw`(?:\bno|\bnot|n['’]t) (?:\S+ ){0,2}(?:support|available|accept|take|export|part of|effect|exist).{0,40} any ?(?:more|longer)\b`,
      String.raw`\b(?:is|are) now unsupported|^stop(?:ped)? (?:accepting|exporting|exposing|providing|publishing|shipping)\b`,
      String.raw`^(?:removed|dropped)\.?$|${CODE}, which (?:ha(?:s|ve) been|is now) removed\b(?! (?:in|from) ${PLATFORM})`,
      String.raw`\bnow (?:an? )?(?:esm[ -]only|pure esm)\b|\b${INTERFACE_NOUN} (?:is|are) no longer included\b`,
      String.raw`\bthere (?:is|are) no (?:(?:more|longer an?) ${CODE}|${CODE}(?: \w+)? any ?more\b)`,
      String.raw`^(?:note that )?this disables .{1,60}\bsupport\b`,
      // A new name or location.
      String.raw`^${CODE} (?:->|=>|→|is now (?:called|named)) ${CODE}|^changed? (?:the )?names? of (?:\S+ ){0,3}${CODE}`,
      String.raw`^(?:${CODE},? (?:and )?){1,9}(?:is|are|was|were|ha(?:s|ve) been) moved (?:in)?to\b`,
      String.raw`\b(?:namespace|(?:import|include|module) (?:path|directory)|package name) (?:\w+ ){0,2}(?:changed|moved|updated) (?:from|to)\b`,
      // A higher minimum version.
      String.raw`^(?:the |(?:raise|bump|increase)[ds]? (?:the )?)?minimum (?:\S+ ){1,3}version\b`,
      String.raw`(?<!still |will |to )\brequires? (?:at least )?${PLATFORM} ?(?:>=? ?)?v?\d`,
      String.raw`^${PLATFORM} ?v?\d[\d.]*(?:\+| or \w+)? is (?:now )?required\b`,
      // An instruction to those who upgrade.
      String.raw`\bto (?:retain|restore|keep|preserve|get(?: back)?|(?:revert|return|go back) to) (?:the )?${OLD_BEHAVIOR}`,
      String.raw`\b${OLD_BEHAVIOR} can be (?:restored|retained)|\b(?:must (?:now|instead)|now must)\b`,
      String.raw`\bif (?:you|your \w+) (?:\w+ ){0,2}(?:rel(?:y|ies|ied|ying)|depend(?:s|ed|ing)?) (?:up)?on\b`,
      String.raw`\b(?:(?:you|users|existing \w+) (?:now |may )?(?:needs? to|ha(?:ve|s) to)|must|will (?:need|have)(?: to)?) (?:now |be )?${MIGRATE}(?!\w* to (?:use|enable) (?:this|these|it|them|the new)\b)`,
      String.raw`^(?:please |(?:make|be) sure to )?(?:update|adjust|migrate) your\b`,
      String.raw`(?<!not |n['’]t )\brequires? (?:changes to (?:your|existing)|an? (?:\w+ )?migration\b)|^migration (?:is )?required\b`,
      String.raw`^to (?:upgrade|migrate)\b.{0,120}, (?:set|replace|rename|change|remove|edit|move|convert) `,
      String.raw`\b(?:may|might|will) become incompatible\b|\bto (?:use|keep) (?:it|them) as before\b`,
      // An exception to a promise of compatibility.
      String.raw`\b(?:backwards?[ -]|fully )compatible\b.{0,60} (?:except|with (?:the|one) exception|apart from)\b`,
      // Data that older versions cannot use.
      String.raw`\b(?:cannot|can['’]t) be (?:read|opened|loaded) by ${OLD_VERSION}`,
    ),
  ],
  [
    STRENGTH.unspecifiedRemoval,
    compilePattern(
      // Something is not allowed or reachable any more.
      String.raw`\bno longer (?:allow|permit|possible|work|valid)|\bcan no longer\b|\b${INTERFACE_NOUN} ha(?:s|ve) been disabled\b(?! by default)|\bnow (?:only (?:available|support)|(?:available|supported) only|an? no-?op\b)|^do(?: not|n['’]t) (?:re-?)?export ${CODE}`,
      String.raw`(?:\b(?:is|are) now|^ma[kd]e (?:\S+ ){0,3}${CODE}(?: \w+){0,2}|\bmade) (?:(?:package-)?private|internal|opaque)\b|\bfrom the public (?:api|interface)`,
      String.raw`\b${INTERFACE_NOUN} (?:removal|renaming)s?(?: \(|\.?$)|\b(?:is|are) (?:now )?obsolete\b|${NAMED_INTERFACE} (?:is|are) (?:now ignored|no longer used)`,
      String.raw`\b(?:signatures?|parameters|parameter lists?) (?:\w+ ){0,2}changed\b`,
      // Something has a replacement or another location.
      String.raw`${CODE}(?: \w+){0,2},? (?:to replace|(?:that|which) replaces|replacing) (?:all|the (?:old|former|previous)) (?:\S+ ){0,2}${INTERFACE_NOUN}\b`,
      String.raw`^(?:replace|change)[ds]? .{1,200} (?:in|across) (?:the|all|our) public (?:api|interface)`,
      String.raw`${CODE}(?: \w+)? (?:(?:ha(?:s|ve) been|was|were|is|are) )?(?:replaced (?:by|with)|moved (?:in)?to|(?:merged|split) into) (?:\S+ ){0,3}${CODE}`,
      String.raw`^(?:the )?(?:${CODE},? (?:and )?){1,9}(?:${INTERFACE_NOUN} )?(?:was|were|ha(?:s|ve) been) replaced\b`,
      String.raw`(?:${CODE}|\b${INTERFACE_NOUN}) (?:(?:ha(?:s|ve) been|was|were|is|are) )?moved (?:from .{1,60} )?(?:in)?to (?:\S+ ){0,3}${LOCATION}|^moved? (?:\S+ ){0,3}${CODE}.{0,200} (?:in)?to (?:\S+ ){0,3}${LOCATION}`,
      String.raw`^(?:replace[ds]?|split) (?:the )?(?:(?:old|legacy) )?(?:${NAMED_INTERFACE} (?:with|by|into) |${CODE} (?:with|by|into) \S*${CODE})|^moved? ${CODE}(?: from ${CODE})? to (?:the )?${CODE}|${NAMED_INTERFACE} (?:was|has been) changed to ${CODE}`,
      String.raw`\b(?:moved?|extract(?:ed)?|split|spun) .{0,80}to (?:an? separate|(?:its|their) own) (?:gem|package|crate|plugin|library|repo)`,
    ),
  ],
  [
    STRENGTH.changedBehavior,
    compilePattern(
      // "No longer crashes" and the like describe a fix.
      String.raw`^no more |\bno longer (?!\w+ly|crash|panic|fail|throw|raise|leak|hang|need|require|depend|rel[iy]|uses?\b|warn|print|log|cause|error|break|ignore|swallow|necessary|relevant|considered|experimental|limited|ha(?:s|ve) to)`,
      // A stricter requirement. One of these words is enough, unless it is denied.
      String.raw`\b(?<!(?:longer|not|n['’]t|may) )${joinWords(`must requires mandatory rejects? refuses? disallow(?:s|ed)? forbid(?:s|den)? raises throws`)}\b`,
      String.raw`^require \S+ \S|\b(?:now|always|will) require\b|(?:^|\b(?:now|will) )(?:raise|throw)\b.{0,40}(?:${CODE}|error|exception|if\b)|\binto (?:an )?errors?\b|\berror instead of`,
      String.raw`^(?:ma[kd]e|mark(?:ed)?) (?:\S+ ){1,4}(?:non|(?<=${CODE} )${CODE}|read-?only|required|immutable|final|abstract|keyword-only|opt-in)`,
      String.raw`\byou(?: will|.ll)? (?:now )?(?:need|have) to\b|\bnow (?:only|required|(?:an )?errors?|disabled|defaults? to)\b`,
      // Another signature, default or name. "Change" and "replace" alone are as often about the implementation.
      String.raw`(?:${CODE}|\))(?: \w+){0,2} (?:now (?:always )?(?:expects?|takes?|returns?|lives in)\b|becomes|changed|replaces|(?:is|are) now ${CODE})`,
      String.raw`\b(?:been|was|were|is|are) (?:now |both )?(?:changed|replaced|moved|superseded|disabled|(?<=been )(?:switched|converted))\b|\bha(?:s|ve) changed\b|\bchanged from ${CODE} to`,
      String.raw`^(?:replace|move|change|merge|disable)d? (?!(?:uses?|usages?|calls?) )(?:\S+ ){0,3}${CODE}|^(?:change|disable)[ds]? (?:\S+ ){0,5}(?:default|signature|type|parameter|argument)s?\b`,
      String.raw`\breturns? .{0,60} instead of|^(?:replace[ds]? the .{1,80} (?:with|by)|split .{1,80} into) `,
    ),
  ],
];

export function gradeIdioms(clause: string): Strength {
  return IDIOMS.find(([, pattern]) => pattern.test(clause))?.[0] ?? STRENGTH.none;
}
