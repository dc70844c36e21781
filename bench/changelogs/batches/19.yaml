# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: pallets/jinja
  language: Python
  from: "3.0.3"
  to: "3.1.0"
  ref: "b09c8735acaa"
  sources:
    - path: CHANGES.rst
      items: 125-158
      ignorePattern: ':(?:issue|pr):`\d+`'
      breaking: 126
      ambiguous: 125 153 156

- repo: go-acme/lego
  language: Go
  from: "v3.9.0"
  to: "v4.0.0"
  ref: "8c0fa3664c57"
  sources:
    - path: CHANGELOG.md
      items: 1732-1743
      breaking: 1741-1743
      ambiguous: 1736-1737

- repo: libusb/libusb
  language: C
  from: "v1.0.26"
  to: "v1.0.27"
  ref: "81b59f862baa"
  sources:
    - path: ChangeLog
      items: 38-52
      ambiguous: 38 46

- repo: zalando/logbook
  language: Java
  from: "3.0.0"
  to: "3.1.0"
  ref: "61ddc5d627f3"
  sources:
    - path: CHANGELOG.md
      items: 817-862
      ignorePattern: ' \(\[[\w-]+(?:\[bot\])?\]\(.*'
      ambiguous: 830 846

- repo: MikeMcl/bignumber.js
  language: JavaScript
  from: "v9.3.1"
  to: "v10.0.0"
  ref: "cfe045004dc5"
  sources:
    - path: CHANGELOG.md
      items: 101-112
      breaking: 104
      ambiguous: 101 107-108

- repo: conventional-changelog/commitlint
  language: JavaScript
  from: "v18.6.3"
  to: "v19.0.0"
  ref: "604172a9ce9e"
  sources:
    - path: CHANGELOG.md
      items: 694-707
      ignorePattern: '\(\[[0-9a-f]{7}\].*'
      breaking: 694 707
      ambiguous: 700

- repo: dry-rb/dry-validation
  language: Ruby
  from: "v0.13.3"
  to: "v1.0.0"
  ref: "ce48b22e60f2"
  sources:
    - path: CHANGELOG.md
      items: 315-330 338-345 355-365 373-384 392-412 420-433 443-449 459-460
      blocks: 455
      ignorePattern: '\((?:solnic|flash-gordon)[^)]*\)'
      breaking: 330 410-412 431-433 459-460
      ambiguous: 322 328-329 364-365 383-384 423 455

- repo: kkos/oniguruma
  language: C
  from: "v6.8.2"
  to: "v6.9.0"
  ref: "f95747b462de"
  sources:
    - path: HISTORY
      items: 233-239
      itemPattern: '^\d{4}/\d\d/\d\d:\s'
      ignorePattern: '^\d{4}/\d\d/\d\d:'

- repo: quickwit-oss/tantivy
  language: Rust
  from: "0.18.1"
  to: "0.19"
  ref: "757207b0dd16"
  sources:
    - path: CHANGELOG.md
      items: 486-503 505-516
      ignorePattern: '\(@[^)]*\)'
      breaking: 497
      ambiguous: 492-493 498

- repo: bensheldon/good_job
  language: Ruby
  from: "v2.99.0"
  to: "v3.0.0"
  ref: "73c28652a45b"
  sources:
    - path: CHANGELOG.md
      items: 3005-3012
      ignorePattern: ' \(\[[\w-]+\]\(.*'
      breaking: 3010 3012
      ambiguous: 3005 3009 3011
    - path: README.md
      items: 1100-1110
      breaking: 1100-1110
