# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: dgraph-io/badger
  language: Go
  from: "v4.8.0"
  to: "v4.9.0"
  ref: "78b99b8b0f01"
  sources:
    - path: CHANGELOG.md
      items: 85-113
      breaking: 85

- repo: aio-libs/aiobotocore
  language: Python
  from: "2.26.0"
  to: "3.0.0"
  ref: "5b134d2651c7"
  sources:
    - path: CHANGES.rst
      items: 168-171
      breaking: 168-170

- repo: pallets-eco/flask-admin
  language: Python
  from: "v1.6.1"
  to: "v2.0.0"
  ref: "b4a427a8f3c0"
  sources:
    - path: doc/changelog.rst
      items: 167-174 182-232
      itemPattern: '^ {0,3}\* '
      breaking: 167-201
      ambiguous: 210 212

- repo: lettre/lettre
  language: Rust
  from: "v0.10.4"
  to: "v0.11.0"
  ref: "24baa4b6e29e"
  sources:
    - path: CHANGELOG.md
      items: 730-745
      blocks: 725-726
      breaking: 731
      ambiguous: 725 730

- repo: apache/commons-dbcp
  language: Java
  from: "rel/commons-dbcp-2.13.0"
  to: "rel/commons-dbcp-2.14.0"
  ref: "ee7727185ae9"
  sources:
    - path: RELEASE-NOTES.txt
      items: 13-85
      ignorePattern: 'DBCP-\d+:|Thanks to .*'
      ambiguous: 22-23 84-85

- repo: glebm/i18n-tasks
  language: Ruby
  from: "v1.3.0"
  to: "v1.4.0"
  ref: "3106616ca0bb"
  sources:
    - path: CHANGES.md
      items: 43-114
      breaking: 50-51 53 59
      ambiguous: 44 46 52 56-58 60 67-68 72-80 85 108
    - path: UPGRADING.md
      blocks: 7-9 11 13-14 16 28 38 50 57-58 80 92 99-101
      ambiguous: 7-101

- repo: dry-rb/dry-types
  language: Ruby
  from: "v1.8.3"
  to: "v1.9.0"
  ref: "66349d4720e0"
  sources:
    - path: CHANGELOG.md
      items: 43-80
      ignorePattern: '\(@[^)]*\)'
      ambiguous: 43 56

- repo: thephpleague/container
  language: PHP
  from: "5.1.0"
  to: "5.2.0"
  ref: "4fee6c75b336"
  sources:
    - path: CHANGELOG.md
      items: 74-97
      breaking: 93 97
      ambiguous: 90 94
    - path: docs/5.x/upgrade-guide.md
      topics: 18-59
      breaking: 49 53
      ambiguous: 20 24 57

- repo: libimobiledevice/libimobiledevice
  language: C
  from: "1.3.0"
  to: "1.4.0"
  ref: "d575e482df84"
  sources:
    - path: NEWS
      items: 5 7-28
      itemPattern: "^  - "

- repo: eslint-community/eslint-plugin-n
  language: JavaScript
  from: "v17.24.0"
  to: "v18.0.0"
  ref: "26a45dadfe35"
  sources:
    - path: CHANGELOG.md
      items: 148-185
      breaking: 148-152
      ambiguous: 156-157 159 165 168
