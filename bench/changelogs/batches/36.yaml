# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: vdurmont/emoji-java
  language: Java
  from: "v1.1.1"
  to: "v2.0.0"
  ref: "8c5190b411da"
  sources:
    - path: CHANGELOG.md
      items: 93-100
      breaking: 99

- repo: pusher/pusher-websocket-java
  language: Java
  from: "v1.8.2"
  to: "v2.0.0"
  ref: "031f11abf111"
  sources:
    - path: CHANGELOG.md
      items: 88-91
      ambiguous: 88-89 91

- repo: laravel/sanctum
  language: PHP
  from: "v3.3.3"
  to: "v4.0.0"
  ref: "831c8bc41f91"
  sources:
    - path: CHANGELOG.md
      items: 132-133
      ignorePattern: '\[4\.x\]|by \[@.*'
      ambiguous: 132-133
    - path: UPGRADE.md
      topics: 5-23
      breaking: 13-23
      ambiguous: 5-11

- repo: stripe/stripe-go
  language: Go
  from: "v80.2.1"
  to: "v81.0.0"
  ref: "2fe761e7964d"
  sources:
    - path: CHANGELOG.md
      items: 1349-1376
      itemPattern: '^ {2}\*\s'
      blocks: 1342
      ambiguous: 1342 1371

- repo: webpack-contrib/copy-webpack-plugin
  language: JavaScript
  from: "v5.1.1"
  to: "v6.0.0"
  ref: "eaddf251e85d"
  sources:
    - path: CHANGELOG.md
      items: 291-316
      ignorePattern: '\(\[(?:#\d+|[0-9a-f]{7})\]\([^)]*\)\)'
      breaking: 291-302
      ambiguous: 308-310

- repo: launchdarkly/java-server-sdk
  language: Java
  from: "5.10.3"
  to: "6.0.0"
  ref: "16b474bff915"
  sources:
    - path: CHANGELOG.md
      items: 104-127
      breaking: 109-112 124-127
      ambiguous: 115-116 119 121

- repo: tox-dev/platformdirs
  language: Python
  from: "4.11.15"
  to: "4.12.0"
  ref: "a381f63423bf"
  sources:
    - path: docs/changelog.rst
      items: 577-625
      ignorePattern: ':pr:`\d+`\s+-\s+by\s+:user:`[^`]+`\.|:(?:func|class):'
      ambiguous: 583-587 595 622-624

- repo: OpenSC/libp11
  language: C
  from: "libp11-0.3.1"
  to: "libp11-0.4.0"
  ref: "122d5efcd92a"
  sources:
    - path: NEWS
      items: 259-276
      ignorePattern: '\((?:Micha|Doug|Brian)[^)]*\)'
      ambiguous: 274 276

- repo: mlua-rs/mlua
  language: Rust
  from: "v0.11.6"
  to: "v0.12.0"
  ref: "cbd45a79ffdc"
  sources:
    - path: CHANGELOG.md
      items: 41-49 53-58 62-77
      ignorePattern: '\(#\d+\)'
      breaking: 63 70-71
      ambiguous: 41 46 48 62 64 66-67 75-76

- repo: rack/rack-attack
  language: Ruby
  from: "v5.4.2"
  to: "v6.0.0"
  ref: "6e417ab3cacd"
  sources:
    - path: CHANGELOG.md
      items: 137-158
      breaking: 157-158
      ambiguous: 143-144 150 156
