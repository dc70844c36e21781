# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: prometheus/node_exporter
  language: Go
  from: "v0.18.1"
  to: "v1.0.0"
  ref: "c6e43ff0230c"
  sources:
    - path: CHANGELOG.md
      items: 421-485
      breaking: 421-429
      ambiguous: 433-437 473 478

- repo: direnv/direnv
  language: Go
  from: "v2.32.3"
  to: "v2.33.0"
  ref: "3d0b4ae1ed83"
  sources:
    - path: CHANGELOG.md
      items: 146-164
      itemPattern: '^  \*'
      ignorePattern: ' by @\S+ in \S+'

- repo: python-websockets/websockets
  language: Python
  from: "10.4"
  to: "11.0"
  ref: "28716d1189fd"
  sources:
    - path: docs/project/changelog.rst
      items: 840-874 879-906
      itemPattern: '^(?:\*|\.\. admonition::)\s'
      ignorePattern: '\.\. admonition::|:class: \w+'
      breaking: 840-874

- repo: rq/rq
  language: Python
  from: "v1.16.2"
  to: "v2.0"
  ref: "750f2e7bfbd1"
  sources:
    - path: CHANGES.md
      items: 196-218
      ignorePattern: "Thanks @.*"
      breaking: 205-211
      ambiguous: 197 216

- repo: casey/just
  language: Rust
  from: "1.28.0"
  to: "1.29.0"
  ref: "54984023f64b"
  sources:
    - path: CHANGELOG.md
      items: 1148-1165
      ignorePattern: ' by \[[\w-]+\]\([^)]*\)'
      ambiguous: 1156

- repo: cucumber/cucumber-jvm
  language: Java
  from: "v6.11.0"
  to: "v7.0.0"
  ref: "649dfc38190e"
  sources:
    - path: release-notes/v7-CHANGELOG.md
      items: 594-621
      ignorePattern: '\(\[(?:cucumber/)?#\d.*'
      breaking: 599 601 617 619-621
      ambiguous: 598 600 602-604 607 610 618
    - path: release-notes/v7.0.0.md
      topics: 202-227
      breaking: 202-227

- repo: activeadmin/activeadmin
  language: Ruby
  from: "v1.4.3"
  to: "v2.0.0"
  ref: "65069d5e8a5e"
  sources:
    - path: CHANGELOG.md
      items: 362-404
      ignorePattern: '(?:,? and )?\[#\d+\] by .*'
      breaking: 404
      ambiguous: 362 382 387 395-403

- repo: thephpleague/csv
  language: PHP
  from: "9.15.0"
  to: "9.16.0"
  ref: "d4bcc5da1bac"
  sources:
    - path: CHANGELOG.md
      items: 588-620
      ambiguous: 608-611 617-619

- repo: pgvector/pgvector
  language: C
  from: "v0.5.1"
  to: "v0.6.0"
  ref: "2c3ccd4a2a7e"
  sources:
    - path: CHANGELOG.md
      items: 133-143
      ambiguous: 135 141 143
    - path: README.md
      ref: "v0.6.0"
      topics: 746-770
      breaking: 746-770

- repo: brianc/node-postgres
  language: JavaScript
  from: "pg@7.18.2"
  to: "pg@8.0.0"
  ref: "57fe22cb93bd"
  sources:
    - path: CHANGELOG.md
      items: 146-152
      breaking: 146-152
    - path: docs/pages/guides/upgrading.md
      blocks: 12
      breaking: 12
