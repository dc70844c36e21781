# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: laravel/horizon
  language: PHP
  from: "v4.3.5"
  to: "v5.0.0"
  ref: "f4397f4695d9"
  sources:
    - path: CHANGELOG.md
      items: 904-919
      ambiguous: 912-914
    - path: UPGRADE.md
      blocks: 7 11 17 23
      breaking: 7-23

- repo: spatie/laravel-medialibrary
  language: PHP
  from: "7.20.0"
  to: "8.0.0"
  ref: "1c865e2b4f8f"
  sources:
    - path: CHANGELOG.md
      items: 2451-2462
      ambiguous: 2451-2455 2458-2459 2462
    - path: UPGRADING.md
      items: 87-113
      breaking: 87-113

- repo: FasterXML/jackson-core
  language: Java
  from: "jackson-core-2.14.3"
  to: "jackson-core-2.15.0"
  ref: "95bc600457aa"
  sources:
    - path: release-notes/VERSION-2.x
      items: 695-725
      itemPattern: '^(?:#\d+:|-)\s'
      ignorePattern: '\((?:contributed|reported) by [^)]*\)'
      ambiguous: 695 703 708 716 718 721

- repo: simplecov-ruby/simplecov
  language: Ruby
  from: "v0.18.5"
  to: "v0.19.0"
  ref: "b79ce2338779"
  sources:
    - path: CHANGELOG.md
      items: 458-475
      ignorePattern: '(?:See \[#\d+\]\S*, t|T)hanks to \[@.*'
      breaking: 468
      ambiguous: 463-464

- repo: Masterminds/sprig
  language: Go
  from: "v3.1.0"
  to: "v3.2.0"
  ref: "989da45d7c08"
  sources:
    - path: CHANGELOG.md
      items: 44-65
      ignorePattern: '\(thanks @[^)]*\)'
      ambiguous: 60

- repo: webmozarts/assert
  language: PHP
  from: "1.12.1"
  to: "2.0.0"
  ref: "b0d359fa709f"
  sources:
    - path: CHANGELOG.md
      items: 105-122
      breaking: 105-107
      ambiguous: 110 114

- repo: tafia/quick-xml
  language: Rust
  from: "v0.36.2"
  to: "v0.37.0"
  ref: "ddd6fc82554b"
  sources:
    - path: Changelog.md
      items: 771-803
      breaking: 801
      ambiguous: 777-799

- repo: mozilla/nunjucks
  language: JavaScript
  from: "v2.5.2"
  to: "v3.0.0"
  ref: "8e8154c6583e"
  sources:
    - path: CHANGELOG.md
      items: 178-191 196-211
      ignorePattern: 'Thanks\s[^.]*\.?'
      ambiguous: 181-186

- repo: PJK/libcbor
  language: C
  from: "v0.9.0"
  to: "v0.10.0"
  ref: "baf784a28444"
  sources:
    - path: CHANGELOG.md
      items: 178-198
      ignorePattern: '\(by \[.*'
      breaking: 179 182 187 189 196
      ambiguous: 193

- repo: ankane/chartkick
  language: Ruby
  from: "v3.4.2"
  to: "v4.0.0"
  ref: "3aca0a9c7af3"
  sources:
    - path: CHANGELOG.md
      items: 144-154
      breaking: 154
      ambiguous: 146-149
    - path: README.md
      ref: "v4.0.0"
      blocks: 621 627
      breaking: 621-627
