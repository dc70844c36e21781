# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: aio-libs/aiokafka
  language: Python
  from: "v0.5.2"
  to: "v0.6.0"
  ref: "85703a56dc98"
  sources:
    - path: CHANGES.rst
      items: 346-381
      ignorePattern: '\((?:pr|issue) [^)]*\)'
      ambiguous: 347 354 368

- repo: prawnpdf/prawn
  language: Ruby
  from: "2.2.2"
  to: "2.3.0"
  ref: "c5be930cdeed"
  sources:
    - path: CHANGELOG.md
      blocks: 48 54 58 64-65 69 73 79-80 84 90-92 111-112 118 124
      items: 98-103
      ambiguous: 54 84 102-103

- repo: stleary/JSON-java
  language: Java
  from: "20180130"
  to: "20180813"
  ref: "252c833496e5"
  sources:
    - path: docs/RELEASES.md
      blocks: 49 50
      ignorePattern: '^\d{8}'
      ambiguous: 50

- repo: mkdocstrings/griffe
  language: Python
  from: "1.15.0"
  to: "2.0.0"
  ref: "5b36478a6ceb"
  sources:
    - path: CHANGELOG.md
      items: 182-211
      ignorePattern: ' \(\[[0-9a-f]{7}\].*'
      breaking: 182-191 206
      ambiguous: 205

- repo: strophe/libstrophe
  language: C
  from: "0.11.0"
  to: "0.12.0"
  ref: "763ce784e0f5"
  sources:
    - path: ChangeLog
      items: 56-98
      itemPattern: '^\t-\s'
      ambiguous: 58 82 97

- repo: sharkdp/bat
  language: Rust
  from: "v0.17.1"
  to: "v0.18.0"
  ref: "9546d4e190e3"
  sources:
    - path: CHANGELOG.md
      items: 726-767
      ignorePattern: ', see #\d+(?: and #\d+)?(?: \(@[^)]*\))?'
      breaking: 758-763
      ambiguous: 730 735-737 745-746

- repo: zip-rs/zip2
  language: Rust
  from: "v6.0.0"
  to: "v7.0.0"
  ref: "8ea2ad3fc5da"
  sources:
    - path: CHANGELOG.md
      items: 644-668
      breaking: 644-645

- repo: motdotla/dotenv-expand
  language: JavaScript
  from: "v10.0.0"
  to: "v11.0.0"
  ref: "0d8c9260deaa"
  sources:
    - path: CHANGELOG.md
      items: 115-128
      breaking: 128
      ambiguous: 122

- repo: php-imagine/Imagine
  language: PHP
  from: "v0.7.1"
  to: "1.0.0"
  ref: "b727e0dd537f"
  sources:
    - path: CHANGELOG.md
      items: 186-193 196-208 211-252
      ignorePattern: '\(@[^)]*\)'
      breakingPattern: "BREAKING CHANGE"
      ambiguous: 223 252

- repo: petergoldstein/dalli
  language: Ruby
  from: "v3.2.8"
  to: "v4.0.0"
  ref: "b0bbbb7cd9eb"
  sources:
    - path: CHANGELOG.md
      items: 839-857
      ignorePattern: ' \((?:byroot|danmayer|stengineering0|matsubara0507|grcooper|nickamorim|olleolleolle|PatrickTulskie)\)'
      breaking: 839-842
      ambiguous: 846 855
    - path: 4.0-Upgrade.md
      items: 7-24
      blocks: 28 30 39 44
      breaking: 7-10 28-44
      ambiguous: 14
