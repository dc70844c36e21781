# The defaults for every project: markers, kinds and generated paths.
version: 1

generatedPaths:
  - "**/{vendor,node_modules,third_party,dist,__snapshots__}"
  - "**/*.{lock,snap,min.js,pb.go}"
  - "**/{package-lock.json,pnpm-lock.yaml,npm-shrinkwrap.json,go.sum}"
  - Godeps

# prettier-ignore
markers:
  actionRequired:
    emoji: [":warning:", ":boom:"]
    labels:
      [breaking, breaking change*, semver major, "* action required", "backward* incompatible", api break]
    prefixes: [breaking, breaking change*, action required, "backward* incompatible"]
    tags: [change, changes, removed, removal, bc break, incompatible, behavior change*]
    headings:
      ["* breaking *", "* incompatib*", "* incompatible *", major changes, "semver major *", "* action required *", "* actions required *",
       "* required action*", "* bc break*", "* compatibility note*", "* compatibility change*", "* compatibility break*",
       "backward* compatibility *", "behavio* change*", "change* in behavio*", "changed behavio*",
       upgrade, upgrading, "migrating *", "upgrading from *", "upgrading to *", "upgrading note*", "* before upgrading", "* upgrade note*",
       "* upgrade guide", update note*, upgrade consideration*, upgrade instructions, upgrade steps, "* upgrade process", "* upgrade procedure", "upgrade from *", "notes * upgrading *",
       migration, "* migration guide", "* migration note*", migration steps, "migration from *",
       how to upgrade, how to migrate, "* may break *", "* might break *", expired deprecations, important note*, important change*,
       remove, "removed *", "* removed", "* features removed *", "* removed features", "* removal", "* removals *", dropped, "dropped *",
       breaks, break changes, "* breakage*", "* api break*", "* abi break*", bc changes, "* non backward* compatib*", "* not backward* compatib*",
       "* behavio* difference*", "* behavio* changes", "* watch out *", "* be aware *", "* heads up", attention, caution, "* compatibility warning*",
       upgrade warning*, upgrade impact, upgrade path, "notes * upgrade*", migration tips, migration instructions, migration required,
       b c break*, "non compatible *", compatibility issues, "breaks * compatibility", "* will break *", what breaks, "* disruptive changes",
       important, important information, warning, "* upgrade information", upgrade actions, upgrade checklist, "* for upgraders",
       update notes, update instructions, how to update, porting guide, porting notes, "* action needed", "* actions needed", manual steps,
       "manual intervention *", required steps, "* changes required", "* requiring attention", "removal of *", "change* of behavio*",
       "drop * support *", "dropping *", renamed, renames, "renamed *", deleted, retired, discontinued, "* no longer supported *", end of support,
       before you upgrade, upgrade notice*, action items, no longer available, "deleted features", "* break compatibility",
       "backward* compatability", semantic change*, "porting to *", "* could break *", "* requiring action", "* affecting compatibility", upgrade requirements,
       "* when upgrading", "* before updating", "* affect you", "upgrade instructions *", "* upgrade issues", update considerations, operator action*]
  security:
    emoji: [":lock:"]
    labels: [security, security fix, vulnerability]
    prefixes: [security fix, vulnerability]
    tags: [security]
    headings:
      [security, security fix*, security update*, security issue*, security advisor*, security patch*,
       important security information, "* security fixes", security notice*, security release*, security bug*,
       security changes, cves, cve fixes, "* vulnerabilit*"]
    titles: ["update * to * security", "fix* * vulnerabilit*", "* to fix * vulnerabilit*"]
  maintenance:
    emoji:
      [":seedling:", ":book:", ":memo:", ":books:", ":running:", ":white_check_mark:", ":green_heart:",
       ":construction_worker:", ":recycle:", ":art:", ":bookmark:", ":pencil2:"]
    labels: [chore, maintenance, skip changelog, no changelog, flake, failing test]
    prefixes:
      [chore, chores, ci, test, tests, testing, e2e, docs, doc, documentation, style, refactor, lint, typo, nit,
       release, changelog, readme, cleanup, maintenance, workflow, workflows, misc]
    tags: [trivial, contrib]
    headings:
      ["* chore*", tests, testing, continuous integration, ci, documentation, docs, "* refactor*", styles,
       build system, internal, "* internal changes", improved documentation, contributor facing changes, maintenance, housekeeping]
    titles:
      ["* typo*", "* spelling *", "* flake*", "* flaky *", "* deflak*", "* golangci*", "* gofmt *", "fix* lint*",
       "* linter warning*", "* doc comment*", "* godoc*", "fix* comment", "fix* comments", "update* comment*",
       "update* changelog*", "add* changelog *", "* release notes for *", "add* test", "add* tests",
       "add* test for *", "add* tests for *", "add* unit test*", "add* benchmark*", "fix* test", "fix* tests",
       "refactor* *", "* cleanup", "* cleanups", "remove* unused *", "remove* redundant *", "remove* unnecessary *",
       "prepare * release *", "cut * release *", "cut v*", "release v*", "bump version *", "version bump *",
       "start version *", "merge back *", "merge release *", "merge main *", "merge master *"]
    authors: [dependabot*, renovate*, app dependabot, app renovate, greenkeeper*, depfu*, pre commit ci*, release please*]
    onlyPaths:
      ["**/{test,tests,__tests__,testdata,testutil,testutils,e2e,fixtures,__snapshots__,benchmark,benchmarks}",
       "**/*{_test,.test,.spec,_spec}.*", "**/test_*.py",
       "{docs,doc,documentation,Documentation,examples,example,playground,book,website}", "**/*.{md,mdx,rst,adoc}",
       "**/{OWNERS,OWNERS_ALIASES,CODEOWNERS,MAINTAINERS,AUTHORS,LICENSE,NOTICE,VERSION}", "{CHANGE,Change,NEWS}*",
       "**/.!(*-version)", "{scripts,hack}", "Makefile*", "**/*.lock", "**/{package-lock.json,pnpm-lock.yaml}"]

kinds:
  - name: removal
    title: Removal
    description: Something that users relied on is gone.
    aliases: [removed, removals]
    headings: ["* removed", removed *, remove, "* features removed *", "* removed features", dropped]
  - name: deprecation
    title: Deprecation
    description: Something is on its way out.
    aliases: [deprecate, deprecated]
    headings: ["* deprecat*"]
    openers: [deprecate, deprecated, ":wastebasket:"]
  - name: security
    title: Security
    description: Closes a vulnerability or hardens a default.
    aliases: [sec]
    headings: [security *]
    keywords: [CVE, vulnerability]
  - name: feature
    title: Feature
    description: New behaviour.
    aliases: [feat, features, enhancement]
    prefixes: [feat]
    headings:
      [
        add,
        added,
        additions,
        new,
        new *,
        "* features",
        "* enhancements",
        improved,
        improvement,
        improvements,
        general improvements,
        minor changes,
        what s new *,
      ]
    openers: [add, added, allow, implement, introduce, support, add support, ":sparkles:"]
  - name: bug
    title: Bug fix
    description: Corrects wrong behaviour.
    aliases: [fix, fixes, bugfix, hotfix]
    prefixes: [fix, bugfix, hotfix]
    headings:
      [
        fixed,
        "fixed *",
        bugs,
        bug fix,
        "* bugs fixed",
        "* bugfixes",
        "* fixes",
        bug or regression,
        patch changes,
      ]
    openers: [fix, fixed, fixing, prevent, avoid, ":bug:", ":ambulance:"]
  - name: performance
    title: Performance
    description: The same behaviour, faster or smaller.
    aliases: [perf]
    prefixes: [perf]
    headings: [performance *, optimizations]
    openers: [speed up, optimize, optimise, ":zap:"]
  - name: revert
    title: Revert
    description: Takes back an earlier change.
    headings: [reverts]
    openers: [revert, ":rewind:"]
  - name: dependencies
    title: Dependencies
    description: Updates what the project depends on.
    aliases: [deps, dep, dependency]
    prefixes: [deps]
    openers: [bump, upgrade, update module, update dependency, ":arrow_up:"]
  - name: documentation
    title: Documentation
    description: Changes only what is written about the project.
    aliases: [docs, doc]
    prefixes: [docs, doc]
    headings: ["* documentation *"]
    openers: [document, ":book:", ":memo:", ":books:"]
    hints: [docs, documentation, readme, typo]
    onlyPaths: [docs, doc, "**/*.{md,mdx,rst,adoc}"]
  - name: refactor
    title: Refactoring
    description: Reshapes the code and keeps its behaviour.
    aliases: [refactoring, cleanup]
    headings: [code refactoring]
    openers: [refactor, clean up, simplify, extract, rename, remove unused, ":recycle:"]
  - name: test
    title: Tests
    description: Adds or mends tests.
    aliases: [tests, testing]
    openers: [add test, fix test, fix flaky, add unit test, add integration test]
    onlyPaths: ["**/{test,tests,__tests__,testdata}", "**/*{_test,.test,.spec}.*"]
  - name: build
    title: Build
    description: Changes how the project is built or packaged.
    headings: [build system]
  - name: ci
    title: CI
    description: Changes the automated checks and pipelines.
    aliases: [workflow]
    headings: [continuous integration]
    onlyPaths: [.github/workflows, .gitlab/ci, .gitlab-ci.yml, .circleci, .travis.yml]
  - name: style
    title: Code style
    description: Formatting only.
  - name: chore
    title: Chore
    description: Upkeep that users do not see.
    aliases: [maintenance]
    headings: ["* chores", misc]
    openers: [":seedling:"]
  - name: release
    title: Release
    description: Prepares or marks a release.
