# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: prometheus/alertmanager
  language: Go
  from: "v0.26.0"
  to: "v0.27.0"
  ref: "2084d0d5a115"
  sources:
    - path: CHANGELOG.md
      items: 326-343
      blocks: 347-349 353
      breaking: 327 347
      ambiguous: 326 328 341 353

- repo: JakeWharton/timber
  language: Java
  from: "4.7.1"
  to: "5.0.0"
  ref: "312f4a931d22"
  sources:
    - path: CHANGELOG.md
      items: 21-29
      ambiguous: 21-22

- repo: Bogdanp/dramatiq
  language: Python
  from: "v1.18.0"
  to: "v2.0.0"
  ref: "f9fa7da72626"
  sources:
    - path: docs/source/changelog.rst
      items: 232-421
      ignorePattern: '`(?:#\d+|@[\w-]+)`_'
      breaking: 232-286
      ambiguous: 305 311 338 385 395

- repo: Seldaek/jsonlint
  language: PHP
  from: "1.1.2"
  to: "1.2.0"
  ref: "b0fa44dc0a7e"
  sources:
    - path: CHANGELOG.md
      items: 65-68
      itemPattern: '^ {2}\*\s'
      ambiguous: 67

- repo: rhash/RHash
  language: C
  from: "v1.3.9"
  to: "v1.4.0"
  ref: "3f34a07e513b"
  sources:
    - path: ChangeLog
      items: 254-267
      itemPattern: '^\t\*\s'

- repo: paulmillr/chokidar
  language: JavaScript
  from: "5.0.0"
  to: "6.0.0"
  ref: "612b133c09d6"
  sources:
    - path: CHANGELOG.md
      items: 13-62
      ignorePattern: ", contributed by .*"
      ambiguous: 13-17 21-30 46
    - path: README.md
      blocks: 231-235
      breaking: 231

- repo: bugsnag/bugsnag-java
  language: Java
  from: "v3.8.0"
  to: "v4.0.0"
  ref: "41d0e22ea3b9"
  sources:
    - path: CHANGELOG.md
      items: 9
      ambiguous: 9
    - path: UPGRADING.md
      topics: 8-110 122-183 191-206
      items: 187-189
      breaking: 8-135 152-154 187-206
      ambiguous: 139 158 178

- repo: orhun/kmon
  language: Rust
  from: "v1.6.5"
  to: "v1.7.0"
  ref: "2ce6dcadf3ed"
  sources:
    - path: CHANGELOG.md
      items: 25-40
      ambiguous: 28 39

- repo: collectiveidea/audited
  language: Ruby
  from: "v4.10.0"
  to: "v5.0.0"
  ref: "dbf8432604ec"
  sources:
    - path: CHANGELOG.md
      items: 150-174
      ambiguous: 173

- repo: rollbar/rollbar-java
  language: Java
  from: "v2.0.0"
  to: "v2.1.0"
  ref: "c05e592e2008"
  sources:
    - path: CHANGELOG.md
      items: 62-87
      ambiguous: 83
