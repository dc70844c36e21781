# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: openfga/openfga
  language: Go
  from: "v1.22.1"
  to: "v1.23.0"
  ref: "aba82634ceb3"
  sources:
    - path: CHANGELOG.md
      items: 33-47
      breaking: 33 39
      ambiguous: 38 44

- repo: kubernetes-sigs/gateway-api
  language: Go
  from: "v1.6.3"
  to: "v1.7.0"
  ref: "eb0940962792"
  sources:
    - path: CHANGELOG/1.7-CHANGELOG.md
      items: 69-78 85-88 90-91 93-95 100-109 111-114 119-126 128-131 133 138-147 149-152 154-163 168-179 181-189 191-211 224-246 254-270 304
      itemPattern: '^ *\* '
      ignorePattern: '\[@[\w-]+\]\([^)]*\)'
      breaking: 85-95
      ambiguous: 75 107 112 122 128-129 184 186-187 246 258 261 304

- repo: k8ssandra/k8ssandra-operator
  language: Go
  from: "v1.34.0"
  to: "v1.35.0"
  ref: "6787406e3722"
  sources:
    - path: CHANGELOG/CHANGELOG-1.35.md
      items: 20-41
      ambiguous: 20-21 24 32 35
    - path: CHANGELOG/RELEASE-NOTES.md
      items: 9-20
      blocks: 7 22
      breaking: 9
      ambiguous: 7 10-22

- repo: cloudflare/pingora
  language: Rust
  from: "0.8.1"
  to: "0.9.0"
  ref: "cdf55a0f6e9d"
  sources:
    - path: CHANGELOG.md
      items: 9-116
      breaking: 17-29
      ambiguous: 11-12 80-81 84 109

- repo: EmbarkStudios/cargo-deny
  language: Rust
  from: "0.20.2"
  to: "0.21.0"
  ref: "20320c6fdfe3"
  sources:
    - path: CHANGELOG.md
      items: 36-53
      ambiguous: 53

- repo: CZ-NIC/knot
  language: C
  from: "v3.5.7"
  to: "v3.6.0"
  ref: "0c6ff365a828"
  sources:
    - path: NEWS
      items: 6-57
      breaking: 44 49 51-54
      ambiguous: 11 14 19-21 25 38-39 43 45-48 50 55-57
    - path: doc/migration.rst
      items: 523-609
      breaking: 523-544 551-557 563-602 608
      ambiguous: 545 558 607

- repo: libvips/libvips
  language: C
  from: "v8.18.8"
  to: "v8.19.0"
  ref: "3972b822e571"
  sources:
    - path: ChangeLog
      items: 34-113
      ignorePattern: '\[[\w -]+\]'
      ambiguous: 37-39 54 60 78 85 97 99 102 105 113

- repo: qpdf/qpdf
  language: C++
  from: "v11.10.1"
  to: "v12.0.0"
  ref: "f09fc6833a38"
  sources:
    - path: manual/release-notes.rst
      items: 624-735
      itemPattern: "^ {4}- "
      breaking: 624-670 682 712
      ambiguous: 674 695 704 733

- repo: pinterest/ktlint
  language: Kotlin
  from: "1.7.1"
  to: "1.8.0"
  ref: "61c1f8ed04c5"
  sources:
    - path: CHANGELOG.md
      items: 148-202
      ignorePattern: ', by @[\w\[\]-]+'
      ambiguous: 148 158

- repo: Kotlin/kotlinx.serialization
  language: Kotlin
  from: "v1.11.0"
  to: "v1.12.0"
  ref: "7f806a649a67"
  sources:
    - path: CHANGELOG.md
      items: 72-74 88-93
      topics: 30-84
      blocks: 25-26 40-42 84
      ignorePattern: '\(thanks to \[[^\]]*\]\([^)]*\)\)'
      ambiguous: 32 56 88-89
