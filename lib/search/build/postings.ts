import { memoize } from "#lib/model/collections.ts";
import { SPAN_STEPS } from "#lib/search/format.ts";
import { MAX_JOINED_PARTS, forEachWord, getFlagTerm, splitWord } from "#lib/search/tokenize.ts";
import { OccurrenceLog, VALUE_COUNT } from "./occurrence-log.ts";

export interface Postings {
  /** Ascending. */
  docs: number[];
  weights: number[];
  /** Set for words, but not for keys and paths. */
  positions?: number[];
}

/** A change's title, note and body. */
export type Document = readonly string[];

/**
 * A weight is the log probability of a term under a mixture of three language models: the document's title, its
 * note and all of its text. No other document affects it, so a new merge never changes an existing weight.
 */
const FIELD_WEIGHTS = { title: 0.6, note: 0.1, all: 0.3 };
/** Added to each field's length, so that a one-word title does not outrank everything. */
const SMOOTHING = 2;
/** The query `proxy` is less likely to mean `kube-proxy` than the standalone word. */
const IDENTIFIER_PART_WEIGHT = 0.3;
const quantizeWeight = (probability: number): number =>
  Math.max(1, Math.round(36 + 3 * Math.log(probability)));
/** Sublinear in `count`. */
const getTermFrequency = (count: number, length: number): number =>
  (count > 1 ? count ** 0.3 : count) / (length + SMOOTHING);

/** An occurrence's kind is its field's index, plus this bit if it is one of an identifier's several parts. */
const IS_PART = 4;

const FIELD_COUNT = 3;
/** The weighted occurrences of one term in each field of one document. Reused, since allocating it is slow. */
const counts = new Float64Array(FIELD_COUNT);

/** The ids of the terms in one spelling of a word. Caching them saves most of the build time. */
interface WordTerms {
  term: string;
  parts: number[];
  joined: number | undefined;
}

/** A whole dotted name, such as `log.level`, that is not part of a path, an address or a call. */
const DOTTED_NAME = /(?<![\w./@])[a-z][\w-]{0,60}(?:\.[a-z\d][\w-]{0,60}){1,8}(?![\w/(@-]|\.\w)/iy;
/** Without dashes, capitals suggest code and a short last part a file name. */
const SETTING_NAME = /^[a-z\d._-]+\.[a-z_-]{3,}$/;

/** Returns the flag term of the dotted name at `start` of `text`, if that may be a flag with or without its dashes. */
function findDottedFlagTerm(text: string, start: number, hasDashes: boolean): string | undefined {
  DOTTED_NAME.lastIndex = start;
  const name = DOTTED_NAME.exec(text)?.[0];
  if (!name || !(hasDashes || SETTING_NAME.test(name))) return undefined;
  return getFlagTerm(
    name
      .split(".")
      .map((word) => splitWord(word).term)
      .join(""),
  );
}

/** @param records One term's values from `OccurrenceLog`. */
function createPostings(records: Int32Array, getLength: (doc: number, field: number) => number): Postings {
  const [docs, weights, positions]: [number[], number[], number[]] = [[], [], []];
  for (let index = 0; index < records.length;) {
    const doc = records[index]!;
    const countIndex = positions.push(0) - 1;
    counts[0] = counts[1] = counts[2] = 0;
    for (let previous = 0; index < records.length && records[index] === doc; index += VALUE_COUNT) {
      const occurrence = records[index + 1]!;
      const kind = records[index + 2]!;
      counts[kind & ~IS_PART]! += kind & IS_PART ? IDENTIFIER_PART_WEIGHT : 1;
      positions[countIndex]!++;
      positions.push(occurrence - previous);
      previous = occurrence;
    }
    const [titleLength, noteLength] = [getLength(doc, 0), getLength(doc, 1)];
    const probability =
      FIELD_WEIGHTS.title * getTermFrequency(counts[0], titleLength) +
      FIELD_WEIGHTS.note * getTermFrequency(counts[1], noteLength) +
      FIELD_WEIGHTS.all *
        getTermFrequency(counts[0] + counts[1] + counts[2], titleLength + noteLength + getLength(doc, 2));
    docs.push(doc);
    weights.push(quantizeWeight(probability));
  }
  return { docs, weights, positions };
}

export function collectPostings(documents: readonly Document[], firstDoc: number): Map<string, Postings> {
  const termIds = new Map<string, number>();
  const getTermId = (term: string): number => termIds.getOrInsert(term, termIds.size);
  const getWordTerms = memoize((word: string): WordTerms => {
    const { term, parts } = splitWord(word);
    const isJoined = parts.length > 1 && parts.length <= MAX_JOINED_PARTS;
    return { term, parts: parts.map(getTermId), joined: isJoined ? getTermId(term) : undefined };
  });

  const log = new OccurrenceLog();
  const fieldLengths = new Int32Array(documents.length * FIELD_COUNT);
  documents.forEach((fields, offset) => {
    let position = 0;
    fields.forEach((text, field) => {
      const addOccurrence = (termId: number, start: number, span: number, kind = field): void =>
        log.add(termId, firstDoc + offset, start * SPAN_STEPS + span - 1, kind);
      forEachWord(text, (word, start, hasDashes) => {
        const { term, parts, joined } = getWordTerms(word);
        if (parts.length === 0) return;
        for (let index = 0; index < parts.length; index++) {
          addOccurrence(parts[index]!, position + index, 1, parts.length > 1 ? field | IS_PART : field);
          if (index === 0 && joined !== undefined) addOccurrence(joined, position, parts.length);
        }
        if (hasDashes && parts.length <= MAX_JOINED_PARTS)
          addOccurrence(getTermId(getFlagTerm(term)), position, parts.length);
        const dottedTerm = text[start + word.length] === "." && findDottedFlagTerm(text, start, hasDashes);
        // Only its docs are read, so its span is nominal.
        if (dottedTerm) addOccurrence(getTermId(dottedTerm), position, 1);
        position += parts.length;
        fieldLengths[offset * FIELD_COUNT + field]!++;
      });
      position++; // The gap keeps a phrase from matching across two fields.
    });
  });

  const getRecords = log.groupByTerm(termIds.size);
  const getLength = (doc: number, field: number): number =>
    fieldLengths[(doc - firstDoc) * FIELD_COUNT + field]!;
  return new Map(
    termIds.entries().map(([term, termId]) => [term, createPostings(getRecords(termId), getLength)]),
  );
}
