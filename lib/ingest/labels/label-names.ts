import { LABEL_FIELDS } from "#lib/model/label-fields.ts";
import type { LabelField } from "#lib/model/records.ts";
import type { Taxonomy } from "./taxonomy.ts";

/** A label whose name includes its field: `sig/node`, `type: bug` or GitLab's `type::bug`. */
const QUALIFIED_LABEL = /^(sig|area|component|scope|kind|type) ?(?:\/|::?) *(\S.*)$/i;
const FIELD_BY_QUALIFIER: Partial<Record<string, LabelField>> = { sig: "sigs", kind: "kinds", type: "kinds" };

/** Ignores case and separators: `kube-proxy`, `KubeProxy` and `kube proxy` have the same key. */
export function getPhraseKey(phrase: string): string {
  return phrase.toLowerCase().replace(/[\s_./:'’-]+/g, "");
}

/** Resolves aliases and spelling variants to the taxonomy's label names. */
export class LabelNames {
  private readonly nameByKey = new Map<string, string>();
  private readonly sigTeams: Taxonomy["sigTeams"];

  constructor(taxonomy: Pick<Taxonomy, LabelField | "sigTeams">) {
    this.sigTeams = taxonomy.sigTeams;
    for (const field of LABEL_FIELDS) {
      for (const { name, aliases } of taxonomy[field])
        for (const alias of aliases) this.nameByKey.set(`${field} ${getPhraseKey(alias)}`, name);
      for (const { name } of taxonomy[field]) this.nameByKey.set(`${field} ${getPhraseKey(name)}`, name);
    }
  }

  findName(field: LabelField, name: string): string | undefined {
    return this.nameByKey.get(`${field} ${getPhraseKey(name)}`);
  }

  /** Returns `name` in lower case if the taxonomy does not define it. */
  normalizeName(field: LabelField, name: string): string {
    const unqualified = QUALIFIED_LABEL.exec(name)?.[2] ?? name;
    return this.findName(field, name) ?? this.findName(field, unqualified) ?? name.toLowerCase();
  }

  /** Parses an upstream label. An unqualified `label` is accepted only if the taxonomy defines it. */
  parseLabel(label: string): { field: LabelField; name: string } | null {
    const [, qualifier, name] = QUALIFIED_LABEL.exec(label.trim()) ?? [];
    if (qualifier && name) {
      const field = FIELD_BY_QUALIFIER[qualifier.toLowerCase()] ?? "areas";
      return { field, name: this.normalizeName(field, name) };
    }
    for (const field of ["kinds", "areas"] as const) {
      const knownName = this.findName(field, label);
      if (knownName) return { field, name: knownName };
    }
    return null;
  }

  /** Returns the SIG of a team mention: `node` for `kubernetes/sig-node-bugs`. */
  findSigByTeam(mention: string): string | null {
    const { sigTeams } = this;
    const team = mention.toLowerCase();
    if (!sigTeams || !team.startsWith(sigTeams.prefix.toLowerCase())) return null;
    const teamName = team.slice(sigTeams.prefix.length);
    const words = teamName.split("-", 8);
    for (let length = words.length; length > 0; length--) {
      const knownName = this.findName("sigs", words.slice(0, length).join("-"));
      if (knownName) return knownName;
    }
    // An undefined SIG is accepted only with one of `sigTeams.suffixes`. Any other name may be a typo.
    const suffix = sigTeams.suffixes.find((candidate) => teamName.endsWith(candidate));
    return (suffix && teamName.slice(0, -suffix.length)) || null;
  }
}
