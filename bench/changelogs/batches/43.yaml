# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: jazzband/djangorestframework-simplejwt
  language: Python
  from: "v4.8.0"
  to: "v5.0.0"
  ref: "4949330fbe0a"
  sources:
    - path: CHANGELOG.md
      items: 143-151
      breaking: 143
      ambiguous: 147

- repo: adaltas/node-csv
  language: JavaScript
  from: "csv-parse@6.2.1"
  to: "csv-parse@7.0.0"
  ref: "89c558c019cf"
  sources:
    - path: packages/csv-parse/CHANGELOG.md
      items: 38-47
      ignorePattern: '\((?:fix|see) \[#\d+\]\([^)]*\)\)'
      ambiguous: 40 47

- repo: roidrage/lograge
  language: Ruby
  from: "v0.15.1"
  to: "v0.16.0"
  ref: "b45a23012a06"
  sources:
    - path: CHANGELOG.md
      items: 5-8
      ambiguous: 6-8

- repo: uber-go/multierr
  language: Go
  from: "v1.9.0"
  to: "v1.10.0"
  ref: "cf4b2327cea9"
  sources:
    - path: CHANGELOG.md
      items: 14-17
      ambiguous: 15

- repo: eslint-community/eslint-plugin-promise
  language: JavaScript
  from: "v7.2.1"
  to: "v7.3.0"
  ref: "51c6308694da"
  sources:
    - path: CHANGELOG.md
      items: 8-33

- repo: twmb/franz-go
  language: Go
  from: "v1.19.5"
  to: "v1.20.0"
  ref: "7f1884f99cc3"
  sources:
    - path: CHANGELOG.md
      items: 1424-1494
      ambiguous: 1424 1458 1483

- repo: laravel/socialite
  language: PHP
  from: "v4.4.1"
  to: "v5.0.0"
  ref: "73498b5c1367"
  sources:
    - path: CHANGELOG.md
      items: 399-410
      ambiguous: 404-410
    - path: UPGRADE.md
      topics: 15-21
      breaking: 15-21

- repo: troglobit/inadyn
  language: C
  from: "v2.12.0"
  to: "v2.13.0"
  ref: "98e43d7db4b9"
  sources:
    - path: ChangeLog.md
      items: 13-35
      ignorePattern: ', by [A-Z].*|(?:Issue|Fix) #\d+:'
      ambiguous: 18-19

- repo: sporkmonger/addressable
  language: Ruby
  from: "addressable-2.7.0"
  to: "addressable-2.8.0"
  ref: "bffcc1081805"
  sources:
    - path: CHANGELOG.md
      items: 369-378
      breaking: 376
      ambiguous: 370 372 374

- repo: la10736/rstest
  language: Rust
  from: "v0.25.0"
  to: "v0.26.0"
  ref: "9211e1adb1f9"
  sources:
    - path: CHANGELOG.md
      items: 105-126
      ignorePattern: 'See\s+(?=\[#)|thanks to @[\w-]+'
      ambiguous: 105 122
