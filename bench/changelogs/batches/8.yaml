# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: fsnotify/fsnotify
  language: Go
  from: "v1.6.0"
  to: "v1.7.0"
  ref: "20b1e15ef3c7"
  sources:
    - path: CHANGELOG.md
      items: 123-178
      blocks: 119
      ambiguous: 119 139-154 170

- repo: marshmallow-code/marshmallow
  language: Python
  from: "3.26.1"
  to: "4.0.0"
  ref: "2b224c7e9591"
  sources:
    - path: CHANGELOG.rst
      items: 162-279
      ignorePattern: "Thanks :user:.*"
      breaking: 168 179-194 213 218 248-249 258-279
      ambiguous: 174-176 245 252 254
    - path: docs/upgrading.rst
      blocks: 14-15 42-43 94 143-144 181 201-202 223-225 252 271-272
      breaking: 14-272

- repo: lsd-rs/lsd
  language: Rust
  from: "0.23.1"
  to: "v1.0.0"
  ref: "84aee403b231"
  sources:
    - path: CHANGELOG.md
      ref: "4310bf814cde"
      items: 26-58
      ignorePattern: '(?:from )?\[@?[\w -]+\]\(https://github\.com/[\w-]+/?\)'
      ambiguous: 29 37 44 54-57

- repo: ajeetdsouza/zoxide
  language: Rust
  from: "v0.7.9"
  to: "v0.8.0"
  ref: "155acd3c8363"
  sources:
    - path: CHANGELOG.md
      items: 288-306
      ambiguous: 292-293

- repo: fabric8io/docker-maven-plugin
  language: Java
  from: "v0.43.4"
  to: "v0.44.0"
  ref: "4a1b62c77f5f"
  sources:
    - path: doc/changelog.md
      items: 67-78
      itemPattern: '^  -\s'
      ignorePattern: '\(\[#?\d+\]\([^)]*\)\)'

- repo: apache/commons-io
  language: Java
  from: "rel/commons-io-2.18.0"
  to: "rel/commons-io-2.19.0"
  ref: "f958e5313781"
  sources:
    - path: RELEASE-NOTES.txt
      items: 370-428
      itemPattern: '^o\s'
      ignorePattern: '^o |IO-\d+:|Thanks to .*'
      ambiguous: 381 394-395 399 402-403 410

- repo: teamcapybara/capybara
  language: Ruby
  from: "2.18.0"
  to: "3.0.0"
  ref: "d9ae2d5b49aa"
  sources:
    - path: History.md
      items: 886-931
      breaking: 926-927 931
      ambiguous: 886 899-900 902-903 918-925 928-930
    - path: UPGRADING.md
      topics: 3-30
      breaking: 3-30

- repo: doctrine/orm
  language: PHP
  from: "2.18.0"
  to: "3.0.0"
  ref: "6889a8182a24"
  sources:
    - path: UPGRADE.md
      topics: 840-921 948-1096 1115-1189 1227-1568
      blocks: 1190
      breaking: 840-1568

- repo: DaveGamble/cJSON
  language: C
  from: "v1.6.0"
  to: "v1.7.0"
  ref: "6d9f2443ab07"
  sources:
    - path: CHANGELOG.md
      items: 173-178 182-184 188-190
      ambiguous: 178

- repo: sinonjs/sinon
  language: JavaScript
  from: "v18.0.1"
  to: "v19.0.0"
  ref: "3492153b18af"
  sources:
    - path: CHANGES.md
      items: 447-456
      ignorePattern: ' \([A-Z][\w -]+\)(?=\n|$)|Co-authored-by:.*'
      breaking: 450
    - path: docs/guides/migration.md
      topics: 52-94
      breaking: 52-94
