import { execFileSync } from "node:child_process";
import { devNull } from "node:os";
import { INITIAL_COMMIT_MESSAGE, createTestDirectory, writeFiles, type FileContents } from "./fixtures.ts";

interface CommitOptions {
  author?: string;
  committer?: string;
  date?: string;
  files?: FileContents;
}

/** A real repository, on branch `main` with one commit, whose clock advances an hour a command. */
export class TestRepository {
  private elapsedHours = 0;
  readonly path: string;

  constructor(path = createTestDirectory()) {
    this.path = path;
    this.runGit(["init", "-q", "-b", "main"]);
    this.createCommit(INITIAL_COMMIT_MESSAGE);
  }

  runGit(args: string[], { author = "Merge Bot", committer = author, date }: CommitOptions = {}): string {
    const time = date ?? new Date(Date.UTC(2020, 0, 1, this.elapsedHours++)).toISOString();
    const env: NodeJS.ProcessEnv = { ...process.env, GIT_CONFIG_GLOBAL: devNull };
    for (const [role, name] of Object.entries({ AUTHOR: author, COMMITTER: committer })) {
      env[`GIT_${role}_NAME`] = name;
      env[`GIT_${role}_EMAIL`] = "private@example.com";
      env[`GIT_${role}_DATE`] = time;
    }
    return execFileSync("git", args, { cwd: this.path, env, encoding: "utf8", stdio: "pipe" }).trim();
  }

  createCommit(message: string, options: CommitOptions = {}): string {
    if (options.files) {
      writeFiles(this.path, options.files);
      this.runGit(["add", "."]);
    }
    this.runGit(["commit", "-q", "--allow-empty", "--cleanup=verbatim", "-m", message], options);
    return this.runGit(["rev-parse", "HEAD"]);
  }

  /** Runs `addCommits` on a detached HEAD, restores the checkout, and returns the last commit added. */
  createSideBranch(addCommits: () => void): string {
    const branch = this.runGit(["branch", "--show-current"]) || this.runGit(["rev-parse", "HEAD"]);
    this.runGit(["checkout", "-q", "--detach"]);
    addCommits();
    const tip = this.runGit(["rev-parse", "HEAD"]);
    this.runGit(["checkout", "-q", branch]);
    return tip;
  }

  mergeCommits(message: string, tips: string[], options: CommitOptions = {}): string {
    const flags = ["-q", "--no-ff", "--allow-unrelated-histories", "--cleanup=verbatim"];
    this.runGit(["merge", ...flags, "-m", message, ...tips], options);
    return this.runGit(["rev-parse", "HEAD"]);
  }

  /** Merges a pull request of one commit as GitHub does. */
  mergePullRequest(
    number: number,
    text: string,
    { from = "ada/topic", date, ...commitOptions }: CommitOptions & { from?: string } = {},
  ): string {
    const options = { author: "Ada Lovelace", ...commitOptions };
    const tip = this.createSideBranch(() => this.createCommit(`Work for ${number}`, options));
    return this.mergeCommits(`Merge pull request #${number} from ${from}\n\n${text}`, [tip], { date });
  }

  createTags(...names: string[]): void {
    for (const name of names) this.runGit(["tag", name]);
  }

  /** Switches to a branch, which starts at `start` if that is given. */
  checkoutBranch(branch: string, start?: string): void {
    this.runGit(["checkout", "-q", ...(start ? ["-b", branch, start] : [branch])]);
  }
}
