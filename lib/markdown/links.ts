import type { Link, Parent, Root, RootContent, Text } from "mdast";
import { type ReplaceFunction, findAndReplace } from "mdast-util-find-and-replace";
import { FORGES } from "#lib/model/forges/index.ts";
import {
  MAY_HAVE_REFERENCE,
  REFERENCE,
  resolveReference,
  type ReferenceTarget,
} from "#lib/model/forges/references.ts";
import type { Repository } from "#lib/model/records.ts";
import { isIdentifierLike } from "#lib/model/identifiers.ts";
import { createLink } from "./portable.ts";
import { walkTree } from "./walk.ts";

export interface LinkContext {
  repository: Repository | null;
  /** The URL on this site for a pull request's number, if it has a page. */
  getLocalUrl?: (number: number) => string | undefined;
}

/** A copy, since matching mutates `lastIndex`. */
const ANY_REFERENCE = new RegExp(REFERENCE);
/** Not `name@example.com`, nor `@scope/package` or a team, which has no public page. */
const USER = /(?<![\w@/.+-])@([a-z\d][\w-]{0,38})(?![\w/@-]|\.\w)/gi;

/** `findAndReplace` is slow for each node that it visits, so it gets only the text nodes that `mayMatch` accepts. */
function replaceOutsideLinks(
  tree: Root,
  mayMatch: (text: string) => boolean,
  pattern: RegExp,
  replace: ReplaceFunction,
): void {
  const parents = new Set<Parent>();
  const isCandidate = (node: RootContent): node is Text => node.type === "text" && mayMatch(node.value);
  walkTree(tree, (node, _, parent) => {
    if (isCandidate(node)) parents.add(parent);
    return node.type !== "link";
  });
  for (const parent of parents)
    parent.children = parent.children.flatMap((node) => {
      if (!isCandidate(node)) return node;
      const wrapper: Root = { type: "root", children: [node] };
      findAndReplace(wrapper, [pattern, replace], { ignore: ["link"] });
      return wrapper.children;
    });
}

/** Links `#1`, `owner/name#1`, `!1` and `@user` as the forge would, and shortens its own URLs likewise. */
export function linkReferences(tree: Root, context: LinkContext): void {
  const { repository } = context;
  const forge = repository && FORGES[repository.forge];
  const getTargetUrl = ({ repository: other, kind, number, url }: ReferenceTarget): string | null =>
    (other === null && kind !== "issue" ? context.getLocalUrl?.(number) : undefined) ?? url;
  const shortenLink = (node: Link): void => {
    const [text] = node.children;
    if (!forge || text?.type !== "text" || text.value !== node.url) return;
    if (!node.url.startsWith(`${new URL(repository.url).origin}/`)) return;
    const target = resolveReference(node.url, repository);
    // The number alone would not identify a comment or a diff.
    if (!target || node.url.includes("#") || target.url !== node.url.replace(/\/$/, "")) return;
    text.value = `${target.repository ?? ""}${target.kind === "pull" ? forge.pullPrefix : "#"}${target.number}`;
    node.url = getTargetUrl(target) ?? node.url;
  };
  walkTree(tree, (node) => {
    if (node.type === "link") shortenLink(node);
    return node.type !== "link";
  });
  const linkNumber = (text: string): Link | false => {
    const target = resolveReference(text, repository);
    const url = target && getTargetUrl(target);
    return url ? createLink(text, url) : false;
  };
  const linkUser = (text: string, login: string): Link | false =>
    repository && forge?.userUrl ? createLink(text, forge.userUrl(repository, login)) : false;
  replaceOutsideLinks(tree, (text) => MAY_HAVE_REFERENCE.test(text), ANY_REFERENCE, linkNumber);
  replaceOutsideLinks(tree, (text) => text.includes("@"), USER, linkUser);
}

const FLAG_IN_PROSE = /(?<![\w-])--[a-z][\w.-]{0,80}[a-z\d]/gi;
const ENVIRONMENT_VARIABLE = /^[A-Z]{6,40}$/;

/** Links each flag, and each identifier in a code span, to `getUrl(name)`. */
export function linkIdentifiers(tree: Root, getUrl: (name: string) => string): void {
  walkTree(tree, (node, index, parent) => {
    if (node.type === "link") return false;
    if (node.type !== "inlineCode") return;
    // In `--flag=value`, `key: value` and `call()`, the identifier is the prefix.
    const name = node.value.replace(/(?:=|: |\().*/, "");
    if (isIdentifierLike(name) || ENVIRONMENT_VARIABLE.test(name))
      parent.children[index] = { type: "link", url: getUrl(name), children: [node] };
  });
  replaceOutsideLinks(
    tree,
    (text) => text.includes("--"),
    FLAG_IN_PROSE,
    (flag) => createLink(flag, getUrl(flag)),
  );
}
