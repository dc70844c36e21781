import { readTagMessages } from "#lib/git/tag-messages.ts";
import { cleanMessage, getFirstLine } from "#lib/model/message-text.ts";
import type { Release } from "#lib/model/records.ts";
import { removeTrailers } from "#lib/ingest/messages/trailers.ts";

const VERSION_OR_DATE = /\S*\d+[._/-]\d\S*|\b[0-9a-f]{7,64}\b/g;
/** Words with which a tag says only that it is a release. */
const TAGGING_WORD =
  /^(?:releas\w*|tag\w*|versions?|bump\w*|prepar\w*|publish\w*|creat\w*|generat\w*|automat\w*|sign\w*|chore|copy|cut|final|stable|official|candidate|alpha|beta|rc|major|minor|patch|maintenance|bugfix|new|first|maven|plugin|skip|ci|see|changelog|changes|notes|details|md|the|this|is|a|of|for|to|by|from|on|in|v)$/;
/** The project's name, or a code name, can have this many words. */
const MAX_NAME_WORD_COUNT = 2;
/** A first line that this many tags have, apart from the version in it, is a script's template. */
const MIN_TEMPLATE_COUNT = 3;

/** Reads the text of each release's annotated tag, without the lines that only name the release. */
export async function readReleaseMessages(
  repository: string,
  releases: readonly Release[],
): Promise<Map<Release, string>> {
  const messageByTag = releases.length > 0 ? await readTagMessages(repository) : new Map<string, string>();
  const getTemplate = (message: string): string => getFirstLine(message).replace(VERSION_OR_DATE, "\0");
  const messagesByTemplate = Map.groupBy(messageByTag.values(), getTemplate);
  const texts = new Map<Release, string>();
  for (const release of releases) {
    const message = messageByTag.get(release.tag);
    if (!message) continue;
    const [template, firstLine] = [getTemplate(message), getFirstLine(message)];
    const rest = message.slice(firstLine.length);
    const isTemplate =
      template.includes("\0") && messagesByTemplate.get(template)!.length >= MIN_TEMPLATE_COUNT;
    const isTitle = isTemplate || (isBareText(firstLine) && (template.includes("\0") || rest === ""));
    const text = removeTrailers(cleanMessage(isTitle ? rest.replace(/^\n[=-]{3,}$/m, "") : message)).trim();
    if (!isBareText(text)) texts.set(release, text);
  }
  return texts;
}

/** Whether `text` has nothing but a name, a version, a date, links and words about tagging. */
function isBareText(text: string): boolean {
  const words =
    text
      .replace(/https?:\S+/g, "")
      .replace(VERSION_OR_DATE, "")
      .toLowerCase()
      .match(/\p{L}[\p{L}\d]*/gu) ?? [];
  const otherWordCount = words.filter((word) => !TAGGING_WORD.test(word)).length;
  return otherWordCount <= (/^\s*[-*+] /m.test(text) ? 0 : MAX_NAME_WORD_COUNT);
}
