import { formatNoteBlock, writeFiles } from "#lib/ingest/testing/fixtures.ts";
import { TestRepository } from "#lib/ingest/testing/test-repository.ts";

const HOSTILE_TEXT = `</script><script>window.ran = 1</script> <img src=x onerror="window.ran = 1"> ]]> ]]> "&<`;

/** Writes a repository with two release branches, a backport, a revert and hostile text, and its config file. */
export function createShopRepository(directory: string): void {
  writeFiles(directory, {
    "changelog-explorer.config.yaml":
      "version: 1\ntitle: Shop\nrepository: acme/shop\nsources: [., export.json, dump.txt]\ntaxonomy: taxonomy.yaml",
    "taxonomy.yaml":
      "version: 1\nsigs:\n  - { name: storage, title: Storage, description: Where orders are kept. }\n  - { name: web, title: Web, description: The browser client. }",
    "export.json": JSON.stringify([
      {
        number: 31,
        title: `Hostile ${HOSTILE_TEXT}`,
        author: { login: "../x" },
        labels: ["../x", "a/b", "__proto__", "C++"].map((name) => ({ name: `area/${name}` })),
      },
    ]),
    "dump.txt": "Automatic merge from submit-queue\n\nOpen the shop\n\nThe very first change.\n",
  });
  const shop = new TestRepository(directory);
  const mergePull = (number: number, month: number, title: string, ...body: string[]): string =>
    shop.mergePullRequest(number, [title, ...body].join("\n\n"), {
      date: `2020-0${month}-15T12:${number}:00Z`,
      from: number % 2 ? "ada/topic" : "grace/topic",
    });

  // The next pull request commits the staged file.
  const stageFlags = (...flags: string[]): void => {
    writeFiles(directory, { "flags.go": flags.map((flag) => `flag.Bool("${flag}", false, "")\n`).join("") });
    shop.runGit(["add", "flags.go"]);
  };

  stageFlags("sync-writes", "legacy-basket", "unlisted-marker");
  mergePull(10, 1, "Automatic merge from submit-queue", "Open the shop", "The very first change.");
  shop.createTags("v1.0.0");
  mergePull(
    21,
    3,
    "Move orders to a new disk format",
    "/sig storage\n/kind feature",
    formatNoteBlock("ACTION REQUIRED: run `migrate` before upgrading."),
  );
  stageFlags("sync-writes");
  mergePull(
    22,
    3,
    "Retire the old basket",
    "/sig web\n/kind deprecation",
    formatNoteBlock("The old basket is deprecated."),
  );
  mergePull(
    23,
    3,
    "Fix lost orders",
    "/sig storage\n/kind bug",
    "Follows #21.",
    formatNoteBlock("Orders are no longer lost with `--sync-writes=false`."),
  );
  shop.createTags("v1.1.0-rc.1");
  mergePull(24, 4, "Cache prices", "/sig web", formatNoteBlock("Prices are cached."));
  mergePull(25, 4, 'Revert "Cache prices"', "Reverts acme/shop#24");
  mergePull(
    26,
    4,
    "Tidy the build",
    "| Step | Time |\n| --- | --- |\n| lint | 1 s |",
    "- [x] Tested",
    "# A heading",
    "![A chart](https://example.org/chart.png)",
  );
  shop.createTags("v1.1.0");
  mergePull(
    31,
    6,
    `Hostile ${HOSTILE_TEXT}`,
    HOSTILE_TEXT,
    "[link](javascript:window.ran=1) <style>*{display:none}</style> <form><input></form>",
    formatNoteBlock(HOSTILE_TEXT),
  );
  mergePull(32, 6, "Deep", `${">".repeat(5000)} bottom`);

  shop.checkoutBranch("release-1.0", "v1.0.0");
  mergePull(27, 5, "Automated cherry pick of #23", "Cherry pick of #23 on release-1.0.");
  shop.createTags("v1.0.1");
  shop.checkoutBranch("main");
}
