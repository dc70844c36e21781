# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: rhaiscript/rhai
  language: Rust
  from: "v1.15.1"
  to: "v1.16.0"
  ref: "b4d384aaa51c"
  sources:
    - path: CHANGELOG.md
      items: 694-734
      blocks: 689
      breaking: 694-696
      ambiguous: 689 702 716-717

- repo: libexif/libexif
  language: C
  from: "libexif-0_5_9-release"
  to: "libexif-0_6_12-release"
  ref: "3b5e9f6881f3"
  sources:
    - path: NEWS
      items: 221-227 232-236 241-245
      itemPattern: '^  \*\s'
      ambiguous: 243

- repo: nih-at/libzip
  language: C
  from: "v1.9.2"
  to: "v1.10.0"
  ref: "ac139d47d4b9"
  sources:
    - path: NEWS.md
      items: 67-80
      ambiguous: 68 76
    - path: API-CHANGES.md
      topics: 22-33
      breaking: 24

- repo: Keats/tera
  language: Rust
  from: "v1.20.1"
  to: "v2.0.0"
  ref: "f51aeb4accff"
  sources:
    - path: MIGRATION.md
      items: 10-19 26-43
      blocks: 23-24 47 51-52 56-57 74 76-77
      topics: 81-292
      breaking: 10-77
      ambiguous: 174 179 205

- repo: rust-lang/log
  language: Rust
  from: "0.3.8"
  to: "0.4.0"
  ref: "a2c5c94316e4"
  sources:
    - path: CHANGELOG.md
      items: 413-446
      breaking: 427-429 434 436
      ambiguous: 413 437 442 445

- repo: expressjs/session
  language: JavaScript
  from: "v1.17.3"
  to: "v1.18.0"
  ref: "6f32312b6fce"
  sources:
    - path: HISTORY.md
      items: 41-50
      itemPattern: '^  \*\s'

- repo: hashicorp/go-retryablehttp
  language: Go
  from: "v0.6.8"
  to: "v0.7.7"
  ref: "7e8e6f42169e"
  sources:
    - path: CHANGELOG.md
      items: 5-29

- repo: DataDog/datadog-go
  language: Go
  from: "v4.8.2"
  to: "v5.0.0"
  ref: "59c49e4e8929"
  sources:
    - path: CHANGELOG.md
      items: 101-136
      breaking: 101-129
      ambiguous: 134

- repo: gokcehan/lf
  language: Go
  from: "r37"
  to: "r38"
  ref: "8b8780299a83"
  sources:
    - path: CHANGELOG.md
      items: 165-185
      breaking: 165-168
      ambiguous: 169-170

- repo: adamchainz/django-cors-headers
  language: Python
  from: "3.14.0"
  to: "4.0.0"
  ref: "e85f82858b32"
  sources:
    - path: CHANGELOG.rst
      items: 87-101
      ignorePattern: "Thanks to .*"
      breaking: 97
      ambiguous: 91
