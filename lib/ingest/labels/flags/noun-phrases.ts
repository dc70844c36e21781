// Grades the thing that a clause removes, from the words of its noun phrase.
import { CODE_MASK } from "#lib/ingest/messages/scanner/code-spans.ts";
import { compilePattern, joinWords } from "./patterns.ts";
import { STRENGTH, type Strength } from "./strength.ts";

/** Nouns for a part of a public interface. */
export const INTERFACE_NOUN =
  joinWords(String.raw`options? flags? settings? switch(?:es)? methods? functions? class(?:es)? apis? endpoints?
  (?:sub)?commands? param(?:eter)?s? arguments? kwargs? args? (?:sub)?modules? plugins? providers? metrics? features? variables?
  propert(?:y|ies) attributes? constants? alias(?:es)? macros? traits? interfaces? backends? drivers? adapters? directives? helpers?
  hooks? exports? re-?exports? packages? extensions? integrations? events? fields? middlewares? handlers? constructors? overloads?
  types? structs? enums? variants? annotations? decorators? rules? cops? filters? keys? config(?:uration)?s? modes? protocols? formats?
  syntax signatures? operators? symbols? bindings? collectors? exporters? receivers? transports? resources? routes? themes? callbacks?
  accessors? getters? setters? implementations? impls? functionality ability possibility binar(?:y|ies) algorithms? ciphers? generators?`);
/** Nouns for what a user never depends on, or is glad to lose. */
const INTERNAL_NOUN =
  joinWords(String.raw`tests? testing specs? fixtures? docs? documentation readme changelog examples? comments? typos? links?
  mentions? references? notes? notices? sections? badges? usages? uses? calls? code files? scripts? director(?:y|ies) imports? includes?
  dependenc(?:y|ies|e) deps? requirements? needs? reliance warnings? deprecation workarounds? hacks? polyfills? limit(?:ation)?s? restrictions?
  bounds? checks? assert(?:ion)?s? guards? conditions? conditionals? races? locks? leaks? allocations? cop(?:y|ies) overhead delays? panics? bugs? errors?
  (?:white)?spaces? newlines? lines? characters? parenthes[ie]s commas? quotes? logs? logging messages? duplicat(?:es?|ion) ci workflows? jobs?
  travis actions licen[cs]es? classifiers? banners? lint(?:er|ing)?s? casts? logic todos? cruft stuff leftovers? remnants? it them`);
const INTERNAL_HEAD = compilePattern(
  String.raw`\b(?:experimental|beta|provisional) (?:tag|label|status|mark\w*)$`,
  String.raw`\b${INTERNAL_NOUN}$`,
  String.raw`\b(?:tests?|testing|ci|dev|docs?)\b`,
);
const INTERNAL_ADJECTIVE = compilePattern(
  String.raw`(?<![\w-])${joinWords(`internal private (?:now-)?unused unnecessary unneeded needless useless redundant superfluous dead unreachable duplicated? repeated
  spurious stray extra extraneous excess(?:ive)? bogus incorrect wrong erroneous invalid trailing leading empty stale debug hard-?coded vendored`)}(?![\w-])`,
);
export const INTERNAL_LOCATION = compilePattern(
  String.raw`^(?:from|in|on|for) (?:[^\s,]+ ){0,3}(?:tests?|testing|ci|travis|docs?|documentation|readme|changelog|examples?|dependenc\w+|comments?|logs?|messages?|makefile|matrix)\b`,
  String.raw`^as (?:an? )?(?:\w+ )?dependenc`,
);
const PUBLIC_LOCATION = /^from (?:the )?(?:public|cli\b|api\b|command[ -]line)/i;
/** In "the metric name", the noun only modifies another. */
const INTERFACE_HEAD = compilePattern(
  String.raw`\b${INTERFACE_NOUN}\b(?! (?:names?|values?|data|handling)$)`,
);
/** A masked identifier, a short flag, a member or file name, a quoted name, or a word in kebab or camel case. */
const IDENTIFIER = new RegExp(
  String.raw`${CODE_MASK}|(?:^| )[-.][a-z]|\w(?:::|#|_)\w|\w\(|[a-zA-Z]{2}\.[a-zA-Z]{3}|[a-z]{2}[A-Z][a-z]|[a-z]-[a-z]+-[a-z]|["'][\w.:-]+["']`,
);
export const PLATFORM = String.raw`(?:c?python|py|pypy|node(?:\.?js)?|j?ruby|php|java|jdk|go(?:lang)?|rust|rails|django|symfony|laravel|windows|macos|ubuntu|debian|centos|ie|\.net)`;
const SUPPORT = compilePattern(
  String.raw`\b(?:support|compatibility)$`,
  String.raw`^(?:eol )?${PLATFORM} ?(?:v?[<\d]|versions?$)`,
);
/** The words that end a noun phrase. */
const PHRASE_END =
  /(?: |^)(?=(?:from|for|in|of|on|when|if|to|that|which|after|before|with|as|since|because|by|while|so|at|around|within|inside|between|via|during|until|and (?:add|use|replace|update|fix)\w*|and all|and (?:its|their|related|associated|\w+ the|\w+ an?)) )| \(|[,:] | [-–—] |[.:]?$/i;
/** In "the coupon plugin and all its tests", the first conjunct decides. */
const INTERFACE_CONJUNCT = compilePattern(String.raw`(?<=\S ${INTERFACE_NOUN}) and `);
const DEPRECATED_OBJECT =
  /^(?!.*\b(?:tests?|docs?|documentation|calls?|usages?|warnings?)\b)(?:\S+[ -]){0,4}deprecated \S/i;
/** Such code exists only to keep an old interface working. */
const COMPATIBILITY_LAYER =
  /\b(?:backwards?[ -]compat\w*|compat(?:ibility)?|BC) (?:shims?|layers?|alias(?:es)?|wrappers?)$/i;
/** The end of "code that was marked as deprecated". */
const DEPRECATED_CLAUSE = /^(?:that|which) (?:\S+ ){1,4}deprecated\b/i;

/** The end of "helpers: `sum`", "use of the `sum` shim" or "file from `a` to `b`". */
const NAMING_QUALIFIER = new RegExp(
  String.raw`^(?:of (?:(?!deprecated)\S+ ){0,2}|from (?=\S+ to ))?${CODE_MASK}`,
);
/** The name beside one of these nouns is not what was removed. */
const MENTION_NOUN = /\b(?:depend|deps\b|warning|deprecation|mention|reference|check|calls|import)/i;

/** Splits `phrase` into its leading noun phrase and the words that qualify it. */
export function splitNounPhrase(text: string): { noun: string; qualifier: string } {
  const phrase = text.replace(/ \([^()]*\)(?= )/g, "");
  const phraseEnd = phrase.search(PHRASE_END);
  const conjunctEnd = phrase.slice(0, phraseEnd).search(INTERFACE_CONJUNCT);
  const end = conjunctEnd < 0 ? phraseEnd : conjunctEnd;
  return { noun: phrase.slice(0, end), qualifier: phrase.slice(end).replace(/^[,:]? /, "") };
}

/** Whether `noun` has both a name and a word for a part of an interface, as "the `coupon` option" does. */
export const isNamedInterface = (noun: string): boolean => INTERFACE_HEAD.test(noun) && IDENTIFIER.test(noun);

/** Words such as "testing" or "use of" are weak evidence against a phrase that names a part of an interface. */
function gradeInternalRemoval(noun: string, qualifier: string): Strength {
  const hasName = noun.includes(CODE_MASK) || NAMING_QUALIFIER.test(qualifier);
  return hasName && !MENTION_NOUN.test(noun) ? STRENGTH.changedBehavior : STRENGTH.none;
}

/** Grades the removal of the thing that `phrase` starts with. */
export function gradeRemoval(phrase: string): Strength {
  const { noun, qualifier } = splitNounPhrase(phrase);
  if (INTERNAL_LOCATION.test(qualifier)) return STRENGTH.none;
  // "The deprecations" are the deprecated things, and "the deprecation" is the notice.
  if (/\bdeprecations$/i.test(noun) || DEPRECATED_OBJECT.test(noun) || DEPRECATED_CLAUSE.test(qualifier))
    return STRENGTH.deprecatedRemoval;
  if (
    COMPATIBILITY_LAYER.test(noun) &&
    !INTERNAL_ADJECTIVE.test(noun) &&
    `${noun} ${qualifier}`.includes(CODE_MASK)
  )
    return STRENGTH.deprecatedRemoval;
  // "Testing and support" is an end of support, and "test support" is not.
  if (/ and support$/i.test(noun)) return STRENGTH.endOfSupport;
  if (INTERNAL_HEAD.test(noun)) return gradeInternalRemoval(noun, qualifier);
  if (SUPPORT.test(noun) && !/\binternal\b/i.test(noun)) return STRENGTH.endOfSupport;
  if (INTERNAL_ADJECTIVE.test(noun)) {
    if (!isNamedInterface(noun)) return gradeInternalRemoval(noun, qualifier);
    return /unused/i.test(noun) ? STRENGTH.changedBehavior : STRENGTH.unspecifiedRemoval;
  }
  if (/deprecated/i.test(phrase)) return STRENGTH.deprecatedRemoval;
  // A bare "metrics" or "events" is data that the program handles.
  const isSpecific =
    /^(?!(?:the|an?) \S+$).* /i.test(noun) || IDENTIFIER.test(qualifier) || /^to /.test(qualifier);
  if (INTERFACE_HEAD.test(noun) && isSpecific) return STRENGTH.interfaceRemoval;
  if (IDENTIFIER.test(noun) || PUBLIC_LOCATION.test(qualifier)) return STRENGTH.identifierRemoval;
  return /^(?:from|in|for) /.test(qualifier) ? STRENGTH.changedBehavior : STRENGTH.unspecifiedRemoval;
}
