# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: jqno/equalsverifier
  language: Java
  from: "equalsverifier-3.19.4"
  to: "equalsverifier-4.0"
  ref: "14b74f47fec0"
  sources:
    - path: CHANGELOG.md
      items: 233-252
      ignorePattern: '\(\[Issue \d+\]\([^)]*\)\)'
      breaking: 246-252
      ambiguous: 233 239-241
    - path: docs/_pages/migration3to4.md
      items: 7-15
      breaking: 7-9 15
      ambiguous: 14

- repo: javaparser/javaparser
  language: Java
  from: "javaparser-parent-3.25.10"
  to: "javaparser-parent-3.26.0"
  ref: "b84a864796b4"
  sources:
    - path: changelog.md
      items: 575-597 599-611
      ignorePattern: ' \(PR \[#.*|\(Issue \d+\)|(?<=Fix:? )(?:issue )?\d{4}\b'
      ambiguous: 576

- repo: ankane/ahoy
  language: Ruby
  from: "v1.6.1"
  to: "v2.0.0"
  ref: "f441707688df"
  sources:
    - path: CHANGELOG.md
      items: 174-192
      breaking: 185-192
      ambiguous: 174-175 180
    - path: docs/Ahoy-2-Upgrade.md
      ref: "v2.0.0"
      items: 146-147
      topics: 45-134 140-142
      blocks: 23 30
      breaking: 23-147

- repo: XAMPPRocky/tokei
  language: Rust
  from: "v8.0.1"
  to: "v9.0.0"
  ref: "c14f74471627"
  sources:
    - path: CHANGELOG.md
      items: 489-526
      ignorePattern: '(?<=^- )@[\w-]+'
      breaking: 512
      ambiguous: 510

- repo: p11-glue/p11-kit
  language: C
  from: "0.24.1"
  to: "0.25.0"
  ref: "f80ae02d4b74"
  sources:
    - path: NEWS
      items: 102-121
      ignorePattern: ' \[PR#[^\]]*\]'

- repo: RubyMoney/money
  language: Ruby
  from: "v6.19.0"
  to: "v7.0.0"
  ref: "7da27652962b"
  sources:
    - path: CHANGELOG.md
      items: 49-95
      ignorePattern: '\*\*Potential breaking change\*\*:'
      breaking: 49-70
      ambiguous: 71-72 76-78 87-89
    - path: UPGRADING-7.0.md
      topics: 7-243
      breaking: 7-243

- repo: hashicorp/go-plugin
  language: Go
  from: "v1.5.2"
  to: "v1.6.0"
  ref: "415e29b9562b"
  sources:
    - path: CHANGELOG.md
      items: 43-54
      ignorePattern: ' \[\[GH-\d+\]\([^)]*\)\]'

- repo: SpartnerNL/Laravel-Excel
  language: PHP
  from: "3.1.70"
  to: "4.0.0"
  ref: "24810ee03933"
  sources:
    - path: CHANGELOG.md
      ref: "4.0.0"
      items: 13-28
      breaking: 26-27
      ambiguous: 14-15 20-22 28
    - path: UPGRADE-4.x.md
      ref: "4.0.0"
      topics: 4-96
      breaking: 6-47 91
      ambiguous: 52-85 96

- repo: rubocop/rubocop-rspec
  language: Ruby
  from: "v2.31.0"
  to: "v3.0.0"
  ref: "9147d90088e8"
  sources:
    - path: CHANGELOG.md
      items: 184-189
      blocks: 191
      ignorePattern: ' \(\[@[\w-]+\]\)'
      breaking: 184-187
      ambiguous: 191
    - path: docs/modules/ROOT/pages/upgrade_to_version_3.adoc
      blocks: 8 13 60
      breaking: 8-13
      ambiguous: 60

- repo: pallets/itsdangerous
  language: Python
  from: "1.1.0"
  to: "2.0.0"
  ref: "672971d66a2e"
  sources:
    - path: CHANGES.rst
      items: 76-97
      ignorePattern: ':(?:issue|pr):`\d+`'
      breaking: 82 95
      ambiguous: 76-80 84-90
