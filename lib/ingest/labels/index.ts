import { memoize } from "#lib/model/collections.ts";
import type { EntryClassification } from "#lib/model/entry-classification.ts";
import { LABEL_FIELDS } from "#lib/model/label-fields.ts";
import type { Label, LabelField, Project } from "#lib/model/records.ts";
import { createKindFinder } from "./declared-kinds.ts";
import { findDeclaredLabels } from "./declared-labels.ts";
import { createFlagger, type Flagger, type Flags } from "./flags/index.ts";
import { LabelScores, type ScoresByField } from "./inference/label-scores.ts";
import { createPathRules } from "./inference/path-rules.ts";
import { createProjectAreas } from "./inference/project-areas.ts";
import { createTextRules, extractDescription } from "./inference/text-rules.ts";
import { mapFields, type EntryContent, type LabelInput, type Labels } from "./label-input.ts";
import { LabelNames } from "./label-names.ts";
import { createPathMatcher } from "./path-index.ts";
import { DEFAULT_TAXONOMY, type Taxonomy } from "./taxonomy.ts";
import { splitTitle } from "./title.ts";

export type { Labels, LabelInput, EntryContent } from "./label-input.ts";
export { findBundledTaxonomy, readTaxonomy, taxonomySchema, type Taxonomy } from "./taxonomy.ts";

interface LabellerOptions {
  taxonomy: Taxonomy | null;
  /** The `labels:` of each directory's OWNERS file. The root directory is "". */
  owners: ReadonlyMap<string, readonly string[]>;
  /** Every change of the project. If `taxonomy` defines no areas, they are derived from these titles. */
  subjects: readonly Pick<LabelInput, "title">[];
  /** The fields to infer. The others keep only what a change declares. */
  inferredFields?: readonly LabelField[];
}

export interface Labeller extends Pick<Flagger, "isDeclaredBreaking"> {
  labelChange(input: LabelInput): Labels & Flags;
  /** An entry's own classification. `alignEntries` adds what only its change declares. */
  classifyEntry(entry: EntryContent): EntryClassification;
  /** One warning for each field of a change that exceeded `MAX_LABEL_COUNT`. */
  warnings: string[];
  describeLabels(changes: readonly Labels[]): Project["labels"];
}

/** Each label gets a page, so the number of labels that one message can create is limited. */
const MAX_LABEL_COUNT = 30;

export function createLabeller({
  taxonomy: custom,
  owners,
  subjects,
  inferredFields = LABEL_FIELDS,
}: LabellerOptions): Labeller {
  const defaults = DEFAULT_TAXONOMY;
  const taxonomy = { ...(custom ?? defaults), kinds: custom?.kinds.length ? custom.kinds : defaults.kinds };
  const taxonomies = custom ? [defaults, custom] : [defaults];
  const labelNames = new LabelNames(taxonomy);
  const textRules = createTextRules(taxonomy, inferredFields);
  const pathRules = new Map(
    inferredFields.map((field) => [field, createPathRules(field, taxonomy[field], owners, labelNames)]),
  );
  const isGenerated = createPathMatcher(taxonomies.flatMap(({ generatedPaths }) => generatedPaths));
  // The areas are derived from every title, before any change is labelled.
  const getTitleParts = memoize(splitTitle);
  const projectAreas =
    taxonomy.areas.length === 0 && inferredFields.includes("areas")
      ? createProjectAreas(
          subjects.map(({ title }) => getTitleParts(title)),
          labelNames,
        )
      : null;
  const { findKinds, findEntryKinds } = createKindFinder(
    taxonomy.kinds,
    custom?.kinds.length ? null : labelNames,
  );
  const { getEntryFlags, getFlags, isDeclaredBreaking } = createFlagger(taxonomies);
  const warnings: string[] = [];
  // One lookup serves every rule, because a large history has a million changed files.
  const classifyFile = memoize((path: string) => ({
    path,
    isGenerated: isGenerated(path),
    labels: mapFields((field) => pathRules.get(field)?.findLabels(path) ?? []),
  }));

  function scorePathsInText(text: string, location: string, scores: ScoresByField): void {
    for (const field of ["sigs", "areas"] as const)
      pathRules.get(field)?.scorePathsInText(text, location, scores[field]);
  }

  function labelChange(input: LabelInput): Labels & Flags {
    const title = getTitleParts(input.title);
    const allFiles = input.paths.map(classifyFile);
    // Generated files count only if no other file changed.
    const authoredFiles = allFiles.filter((file) => !file.isGenerated);
    const files = authoredFiles.length > 0 ? authoredFiles : allFiles;
    const paths = files.map(({ path }) => path);
    const declared = findDeclaredLabels(input, labelNames, {
      sigs: [],
      areas: projectAreas?.findDeclaredAreas(title) ?? [],
      kinds: findKinds(input, title),
    });

    const scores = mapFields(() => new LabelScores());
    textRules.scoreSummary(input, title, scores);
    for (const [field, rules] of pathRules)
      rules.scoreChangedPaths(
        paths,
        files.map(({ labels }) => labels[field]),
        scores[field],
      );
    if (paths.length === 0) scorePathsInText(input.title, "title", scores);
    projectAreas?.scoreChange(title, paths, scores.areas);

    const selectLabels = (field: LabelField): Label[] => scores[field].selectLabels(declared[field]);
    const labels = mapFields(selectLabels);
    if (!custom) {
      if (!input.changelogEntries.some(({ sigs }) => sigs.length > 0)) labels.sigs = [];
    } else if (labels.sigs.length === 0 && inferredFields.includes("sigs")) {
      const description = extractDescription(input.body);
      textRules.scoreDescription(description, scores);
      if (paths.length === 0) scorePathsInText(description, "description", scores);
      labels.sigs = selectLabels("sigs");
      if (labels.areas.length === 0) labels.areas = selectLabels("areas");
    }
    for (const field of LABEL_FIELDS) {
      const { length } = labels[field];
      if (length <= MAX_LABEL_COUNT) continue;
      labels[field].length = MAX_LABEL_COUNT;
      warnings.push(
        `"${input.title.slice(0, 60)}" declares ${length} ${field}; the first ${MAX_LABEL_COUNT} are kept.`,
      );
    }
    return Object.assign(getFlags(input, title), labels);
  }

  const classifyEntry = (entry: EntryContent): EntryClassification => ({
    ...getEntryFlags(entry),
    kinds: findEntryKinds(entry),
  });

  /** Describes the labels that `changes` use: in the taxonomy's order, then the undefined ones alphabetically. */
  const describeLabels = (changes: readonly Labels[]): Project["labels"] =>
    mapFields((field) => {
      const names = new Set<string>();
      for (const change of changes) for (const { name } of change[field]) names.add(name);
      const described = taxonomy[field]
        .filter(({ name }) => names.delete(name))
        .map(({ name, title = name, description }) => ({ name, title, description }));
      return [...described, ...[...names].sort().map((name) => ({ name, title: name, description: "" }))];
    });

  return { labelChange, classifyEntry, isDeclaredBreaking, describeLabels, warnings };
}
