# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: hashicorp/vault-secrets-operator
  language: Go
  from: "v1.5.1"
  to: "v1.6.0"
  ref: "ade4f948881d"
  sources:
    - path: CHANGELOG.md
      items: 37-54
      breaking: 37

- repo: rqlite/rqlite
  language: Go
  from: "v9.4.5"
  to: "v10.0.0"
  ref: "7e1ad8efa177"
  sources:
    - path: CHANGELOG.md
      items: 598-599 604-648 650-651 653-654 657-701
      blocks: 583 585 587 589 591 595 597 601
      ignorePattern: 'Thanks @\S+'
      breaking: 595 598-599 621 648
      ambiguous: 597 601 615 617 628 633-634 653 660 673

- repo: Smithay/smithay
  language: Rust
  from: "v0.6.0"
  to: "v0.7.0"
  ref: "0bb29c0e6719"
  sources:
    - path: CHANGELOG.md
      blocks: 387-389 395 400 405-407 413 460 463
      breaking: 387-413

- repo: rust-cli/config-rs
  language: Rust
  from: "v0.14.1"
  to: "v0.15.0"
  ref: "f19754920a99"
  sources:
    - path: CHANGELOG.md
      items: 202-210
      breaking: 202-206

- repo: async-graphql/async-graphql
  language: Rust
  from: "v6.0.11"
  to: "v7.0.1"
  ref: "82cd1f15c2a6"
  sources:
    - path: CHANGELOG.md
      items: 225-233
      ambiguous: 232

- repo: wjakob/nanobind
  language: C++
  from: "v2.15.0"
  to: "v3.0.0"
  ref: "af676a380af2"
  sources:
    - path: docs/changelog.rst
      items: 91-404 446
      blocks: 86-89 448-450
      ignorePattern: ':(?:(?:cpp|c|cmake):\w+|ref):| <[\w:()\[\]-]+>(?=`)'
      breaking: 241 285-394
      ambiguous: 86 210 446-448
    - path: docs/changelog.rst
      items: 408-444
      itemPattern: "^  - "
      ignorePattern: ':(?:(?:cpp|c|cmake):\w+|ref):| <[\w:()\[\]-]+>(?=`)'
      breaking: 437
      ambiguous: 408-421

- repo: labwc/labwc
  language: C
  from: "0.9.7"
  to: "0.20.0"
  ref: "d3cde311344d"
  sources:
    - path: NEWS.md
      items: 97-103 266-341
      blocks: 248-250 252-255 257-259 261-262
      ignorePattern: '@[\w-]+'
      breaking: 341
      ambiguous: 97-103 248 266-268 339

- repo: Kotlin/kotlinx-datetime
  language: Kotlin
  from: "v0.8.0"
  to: "v0.9.0"
  ref: "6cffd79d6055"
  sources:
    - path: CHANGELOG.md
      items: 13-17 38-43 66-74
      blocks: 21 23-25 27-29 31-32 34-35 47-49 51 53-58
      ignorePattern: 'Thanks, @\S+'
      breaking: 16 34 40-41 66
      ambiguous: 13 17 21-29 47-53

- repo: fabric8io/kubernetes-client
  language: Java
  from: "v7.9.0"
  to: "v8.0.0"
  ref: "0097b41b995b"
  sources:
    - path: CHANGELOG.md
      items: 86-109 157-183
      breaking: 164-183
      ambiguous: 87 97-99 102 105-106 109 163
    - path: doc/MIGRATION-v8.md
      topics: 25-268
      breaking: 25-268

- repo: JanusGraph/janusgraph
  language: Java
  from: "v1.0.0"
  to: "v1.1.0"
  ref: "a59ae8d80242"
  sources:
    - path: docs/changelog.md
      topics: 2457-2542
      blocks: 2464-2471
      ambiguous: 2457-2542
