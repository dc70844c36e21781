# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: hashicorp/terraform-plugin-framework
  language: Go
  from: "v0.17.0"
  to: "v1.0.0"
  ref: "d78ffcd52a03"
  sources:
    - path: CHANGELOG.md
      items: 570-596
      breaking: 575-585
      ambiguous: 571

- repo: networknt/json-schema-validator
  language: Java
  from: "1.0.87"
  to: "1.1.0"
  ref: "55d892dceaf0"
  sources:
    - path: CHANGELOG.md
      items: 610-624
      blocks: 628
      ignorePattern: 'fixes #\d+|Thanks @.*'
      breaking: 628
      ambiguous: 612
    - path: doc/upgrading.md
      topics: 335-349
      breaking: 337

- repo: spatie/laravel-query-builder
  language: PHP
  from: "6.4.4"
  to: "7.0.0"
  ref: "2615ff74be1b"
  sources:
    - path: CHANGELOG.md
      items: 214
      ignorePattern: " by @.*"
      ambiguous: 214
    - path: UPGRADING.md
      topics: 5-165
      breaking: 5-161
      ambiguous: 165

- repo: libsdl-org/SDL_image
  language: C
  from: "release-3.2.6"
  to: "release-3.4.0"
  ref: "e165f97cfb02"
  sources:
    - path: CHANGES.txt
      items: 2-50

- repo: nodeca/pako
  language: JavaScript
  from: "2.2.0"
  to: "3.0.0"
  ref: "23c04ddd2202"
  sources:
    - path: CHANGELOG.md
      items: 46-76
      breaking: 71-76
      ambiguous: 53-66

- repo: harttle/liquidjs
  language: JavaScript
  from: "v9.43.0"
  to: "v10.0.0"
  ref: "012216a74f10"
  sources:
    - path: CHANGELOG.md
      items: 691-712
      ignorePattern: '\(\[[0-9a-f]{7}\].*'
      breaking: 695-696 706-712
      ambiguous: 691-694 701

- repo: lepture/mistune
  language: Python
  from: "v3.3.4"
  to: "v3.4.0"
  ref: "f7ec702edfc1"
  sources:
    - path: docs/changes.rst
      items: 20-58
      ambiguous: 21 24 29 55

- repo: rust-embedded/heapless
  language: Rust
  from: "v0.7.16"
  to: "v0.8.0"
  ref: "2910f4b96982"
  sources:
    - path: CHANGELOG.md
      items: 230-276
      breakingPattern: '\[breaking-change\]'
      ambiguous: 240 243-246

- repo: FasterXML/woodstox
  language: Java
  from: "woodstox-core-7.1.1"
  to: "woodstox-core-7.2.0"
  ref: "9f9b93f192f5"
  sources:
    - path: release-notes/VERSION
      items: 175-231
      itemPattern: '^(?:#\d+:|-)\s'
      ignorePattern: '^#\d+:|\((?:reported|fix|contributed)[^)]*\)'
      ambiguous: 183 227

- repo: rmagick/rmagick
  language: Ruby
  from: "RMagick_5-5-0"
  to: "RMagick_6-0-0"
  ref: "daf1999e9660"
  sources:
    - path: CHANGELOG.md
      items: 542-570
      breaking: 555-570
