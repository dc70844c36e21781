# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: apache/commons-pool
  language: Java
  from: "rel/commons-pool-2.11.1"
  to: "rel/commons-pool-2.12.0"
  ref: "739e2c0df4b0"
  sources:
    - path: RELEASE-NOTES.txt
      items: 75-120
      itemPattern: '^o\s'
      ignorePattern: '^o\s+(?:POOL-\d+:)?|Thanks to .*'
      ambiguous: 81-82

- repo: rust-cli/env_logger
  language: Rust
  from: "v0.10.2"
  to: "v0.11.0"
  ref: "a4a91dee2537"
  sources:
    - path: CHANGELOG.md
      items: 96-102 110-115
      blocks: 81-83 106
      breaking: 81 96-102
      ambiguous: 106

- repo: python-semver/python-semver
  language: Python
  from: "2.13.0"
  to: "3.0.0"
  ref: "982606660ee2"
  sources:
    - path: CHANGELOG.rst
      items: 494-748
      ignorePattern: ':(?:gh|pr):`\d+`:?'
      ambiguous: 494 529-561 573 588 619 695 717
    - path: docs/migration/migratetosemver3.rst
      topics: 22-55
      ignorePattern: ':(?:gh|pr):`\d+`'
      breaking: 22-55

- repo: tokio-rs/mio
  language: Rust
  from: "v0.8.11"
  to: "v1.0.0"
  ref: "b6b7167781c1"
  sources:
    - path: CHANGELOG.md
      items: 148-186
      breaking: 166
      ambiguous: 172 174

- repo: rust-lang/socket2
  language: Rust
  from: "v0.5.7"
  to: "v0.6.0"
  ref: "77c8a99722c9"
  sources:
    - path: CHANGELOG.md
      items: 100-154 158-175
      blocks: 93-94 96-98
      breaking: 93-136

- repo: php-http/httplug
  language: PHP
  from: "v1.1.0"
  to: "v2.0.0"
  ref: "4b64f2bd0088"
  sources:
    - path: CHANGELOG.md
      items: 47-58
      breaking: 51-53
      ambiguous: 58

- repo: jazzband/tablib
  language: Python
  from: "v0.13.0"
  to: "v0.14.0"
  ref: "b5181e1f0932"
  sources:
    - path: HISTORY.md
      items: 197-218
      breaking: 201
      ambiguous: 197 215

- repo: import-js/eslint-plugin-import
  language: JavaScript
  from: "v2.29.1"
  to: "v2.30.0"
  ref: "a60d71548b0d"
  sources:
    - path: CHANGELOG.md
      items: 94-117
      ignorePattern: ' \(\[(?:ljharb)?#\d+\].*'

- repo: laravel/scout
  language: PHP
  from: "v10.25.0"
  to: "v11.0.0"
  ref: "5f169c560843"
  sources:
    - path: CHANGELOG.md
      items: 89-96
      ignorePattern: ' by \[@.*'
      breaking: 90
      ambiguous: 91 93
    - path: UPGRADE.md
      blocks: 7 32 36
      breaking: 7-36

- repo: Yubico/yubico-piv-tool
  language: C
  from: "yubico-piv-tool-2.2.1"
  to: "yubico-piv-tool-2.3.0"
  ref: "c987afb892a5"
  sources:
    - path: NEWS
      items: 87-96
      itemPattern: '^\*\*\s'
