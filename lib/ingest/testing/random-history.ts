import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createTestDirectory } from "./fixtures.ts";

/** Returns a random integer that is at least 0 and less than `limit`. */
type RandomInteger = (limit: number) => number;

interface Edit {
  file: string;
  /** Null deletes the file. */
  content: string | null;
  subject: string;
  /** Set by the first commit of the edit. */
  authorTick?: number;
}

/** One logical change, including all its cherry-picks. */
interface LogicalChange {
  name: string;
  number: number | null;
  edits: Edit[];
  /** The fast-import marks of its commits and of their copies. */
  marks: number[];
  revertedChange?: LogicalChange;
  isReverted?: boolean;
}

interface Branch {
  name: string;
  head: number;
  includedChanges: Set<LogicalChange>;
  patchCount: number;
}

/** Writes a history of merges, squashes, rebases, plain commits, release branches, cherry-picks, back-merges and reverts. */
export class RandomHistoryWriter {
  private script = "";
  private markCount = 0;
  private lastNumber = 100;
  private readonly changes: LogicalChange[] = [];
  private readonly tags: string[] = [];
  private readonly main: Branch = { name: "main", head: 0, includedChanges: new Set(), patchCount: 0 };
  private readonly releaseBranches: Branch[] = [];
  private readonly getRandomInteger: RandomInteger;

  constructor(getRandomInteger: RandomInteger) {
    this.getRandomInteger = getRandomInteger;
  }

  /** `changeNameByHash` has the name of the logical change that each commit is, or is a copy of. */
  writeHistory(stepCount: number): { path: string; tags: string[]; changeNameByHash: Map<string, string> } {
    const onReleaseBranch = (step: (branch: Branch) => void) => (): void => {
      if (this.releaseBranches.length > 0) step(this.pickRandom(this.releaseBranches));
    };
    const operations = [
      ...Array<() => void>(5).fill(() => this.addChange(this.main)),
      ...Array<() => void>(4).fill(onReleaseBranch((branch) => this.cherryPickChange(branch))),
      () => this.createReleaseBranch(),
      () => this.revertChange(),
      onReleaseBranch((branch) => this.addChange(branch)),
      onReleaseBranch((branch) => this.createTag(branch)),
      onReleaseBranch((branch) => this.mergeIntoMain(branch)),
    ];
    this.addChange(this.main, 0);
    for (let step = 0; step < stepCount; step++) this.pickRandom(operations)();
    this.createReleaseBranch();
    for (const branch of this.releaseBranches) this.createTag(branch);

    const path = createTestDirectory();
    const marksFile = join(path, "marks");
    execFileSync("git", ["init", "-q", "--bare", "-b", "main", path]);
    execFileSync("git", ["-C", path, "fast-import", "--quiet", `--export-marks=${marksFile}`], {
      input: `${this.script}reset refs/heads/main\nfrom :${this.main.head}\n`,
    });
    const marksText = readFileSync(marksFile, "utf8");
    const hashByMark = new Map(marksText.split("\n").map((line) => line.split(" ") as [string, string]));
    const changeNameByHash = new Map<string, string>();
    for (const { name, marks } of this.changes)
      for (const mark of marks) changeNameByHash.set(hashByMark.get(`:${mark}`)!, name);
    return { path, tags: this.tags, changeNameByHash };
  }

  private pickRandom<Item>(items: readonly Item[]): Item {
    return items[this.getRandomInteger(items.length)]!;
  }

  private writeCommit(message: string, parents: number[], edits: Edit[], authorTick?: number): number {
    const mark = ++this.markCount;
    const formatTime = (tick: number): string => `${1_600_000_000 + tick * 600} +0000`;
    const formatData = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
    this.script += `commit refs/scratch\nmark :${mark}\n`;
    this.script += `author Ada <a@example.com> ${formatTime(authorTick ?? mark)}\n`;
    this.script += `committer Bo <b@example.com> ${formatTime(mark)}\n${formatData(message)}`;
    for (const [index, parent] of parents.filter(Boolean).entries())
      this.script += `${index === 0 ? "from" : "merge"} :${parent}\n`;
    for (const { file, content } of edits)
      this.script += content === null ? `D ${file}\n` : `M 644 inline ${file}\n${formatData(content)}`;
    return mark;
  }

  private createChange(branch: Branch, edits: Edit[], number: number | null): LogicalChange {
    const change = { name: `change ${this.changes.length}`, number, edits, marks: [] };
    this.changes.push(change);
    branch.includedChanges.add(change);
    return change;
  }

  /** Commits each edit on the branch, or if `pullMessage` is set, on a topic branch that a pull request merges. */
  private commitChange(
    branch: Branch,
    change: LogicalChange,
    formatMessage: (edit: Edit) => string,
    { pullMessage = "", keepsDate = false } = {},
  ): void {
    let head = branch.head;
    for (const edit of change.edits) {
      head = this.writeCommit(formatMessage(edit), [head], [edit], keepsDate ? edit.authorTick : undefined);
      change.marks.push(head);
      edit.authorTick ??= head;
    }
    if (pullMessage)
      change.marks.push((head = this.writeCommit(pullMessage, [branch.head, head], change.edits)));
    branch.head = head;
    branch.includedChanges.add(change);
  }

  private addChange(branch: Branch, style = this.getRandomInteger(4)): void {
    const [id, number] = [this.changes.length, ++this.lastNumber];
    const edits = Array.from({ length: style < 2 ? 1 : 1 + this.getRandomInteger(3) }, (_, part) => ({
      file: `file-${id}-${part}`,
      content: `Line ${id} ${part}\n`,
      subject: `Change ${id}, part ${part}`,
    }));
    const change = this.createChange(branch, edits, style === 0 ? null : number);
    const trailer = `\n\nPR-URL: https://github.com/acme/tool/pull/${number}`;
    const subjectSuffix = ["", ` (#${number})`, trailer, ""][style];
    const pullMessage = style === 3 ? `Merge pull request #${number} from ada/topic\n\nChange ${id}` : "";
    for (const edit of change.edits) edit.subject += subjectSuffix;
    this.commitChange(branch, change, ({ subject }) => subject, { pullMessage });
  }

  private cherryPickChange(branch: Branch): void {
    const isApplicable = (change: LogicalChange): boolean =>
      !branch.includedChanges.has(change) &&
      change.edits.length > 0 &&
      (!change.revertedChange || branch.includedChanges.has(change.revertedChange));
    const candidates = [...this.main.includedChanges].filter(isApplicable);
    if (candidates.length === 0) return;
    const change = this.pickRandom(candidates);
    const number = ++this.lastNumber;
    const formatPull = (headBranch: string, title: string): string =>
      `Merge pull request #${number} from bo/${headBranch}\n\n${title}`;
    // A cherry-pick either keeps the subject and the author date or has neither, and may be in a pull request.
    const variant = this.getRandomInteger(4);
    const keepsDate = variant % 2 === 0;
    const mergeMessage = keepsDate
      ? formatPull("fixes", "Some fixes")
      : formatPull(`cherry-pick-${change.number ?? "it"}-to-${branch.name}`, "A fix");
    const formatMessage = ({ subject, file }: Edit): string => (keepsDate ? subject : `Fix ${file} here too`);
    const pullMessage = variant < 2 ? "" : mergeMessage;
    this.commitChange(branch, change, formatMessage, { keepsDate, pullMessage });
  }

  private revertChange(): void {
    const candidates = [...this.main.includedChanges].filter(
      (change) => change.edits.length === 1 && !change.revertedChange && !change.isReverted,
    );
    if (candidates.length === 0) return;
    const target = this.pickRandom(candidates);
    const { file, subject } = target.edits[0]!;
    const edit = { file, content: null, subject: `Revert "${subject.split("\n")[0]}"` };
    const change = this.createChange(this.main, [edit], null);
    [change.revertedChange, target.isReverted] = [target, true];
    this.commitChange(this.main, change, () => edit.subject);
  }

  private createReleaseBranch(): void {
    const name = `1.${this.releaseBranches.length}`;
    const branch = { ...this.main, name, includedChanges: new Set(this.main.includedChanges) };
    this.releaseBranches.push(branch);
    // Some projects tag the trunk, and some the release's own branch.
    if (this.getRandomInteger(2) === 0) this.addChange(branch, 0);
    this.createTag(branch);
  }

  private createTag(branch: Branch): void {
    this.tags.push(`v${branch.name}.${branch.patchCount++}`);
    this.script += `reset refs/tags/${this.tags.at(-1)}\nfrom :${branch.head}\n`;
  }

  private mergeIntoMain(branch: Branch): void {
    const mergedChanges = [...branch.includedChanges.difference(this.main.includedChanges)];
    if (mergedChanges.length === 0) return;
    this.createTag(branch);
    const isPull = this.getRandomInteger(2) === 0;
    const message = isPull
      ? `Merge pull request #${++this.lastNumber} from acme/${branch.name}\n\nMerge back`
      : `Merge branch '${branch.name}'`;
    const edits = mergedChanges.flatMap((change) => change.edits);
    this.main.head = this.writeCommit(message, [this.main.head, branch.head], edits);
    if (isPull) this.createChange(this.main, [], this.lastNumber).marks.push(this.main.head);
    for (const change of mergedChanges) this.main.includedChanges.add(change);
  }
}
