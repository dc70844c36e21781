import { ingestAndValidate, type FileContents, type TestIngestResult } from "./fixtures.ts";
import { TestRepository } from "./test-repository.ts";

interface BranchedRepository {
  repository: TestRepository;
  /** The hash of the commit of #501. */
  fix: string;
  tagAndIngest(tag?: string): Promise<TestIngestResult>;
}

export const FIX = "Close the watch when the server hangs up";
export const getTags = ({ getChange: get }: TestIngestResult, id: number | string): string[] =>
  get(id).releases.map(({ tag }) => tag);

/** v1.0.0, then #501 and #502 on main as v1.1.0. The release's branch is checked out. */
export function createBranchedRepository(): BranchedRepository {
  const repository = new TestRepository();
  repository.createTags("v1.0.0");
  repository.mergePullRequest(501, FIX, { files: { "src/watch.go": "fixed\n" } });
  const fix = repository.runGit(["rev-parse", "HEAD^2"]);
  repository.mergePullRequest(502, "Fix a test", { files: { "src/flaky_test.go": "mended\n" } });
  repository.createTags("v1.1.0");
  repository.checkoutBranch("release-1.0", "v1.0.0");
  const tagAndIngest = (tag = "v1.0.1"): Promise<TestIngestResult> => {
    repository.createTags(tag);
    return ingestAndValidate(repository.path, { repo: "acme/tool" });
  };
  return { repository, fix, tagAndIngest };
}

/** The same file as #501, but another patch, as after a conflict. */
export const ADAPTED_FIX: { files: FileContents } = { files: { "old/watch.go": "adapted\n" } };
