# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: go-sql-driver/mysql
  language: Go
  from: "v1.7.1"
  to: "v1.8.0"
  ref: "6d02654d1488"
  sources:
    - path: CHANGELOG.md
      items: 227-257
      ignorePattern: ' by @\S+ in \S+'
      breaking: 232
      ambiguous: 227 234 236 252 256

- repo: metallb/metallb
  language: Go
  from: "v0.14.9"
  to: "v0.15.0"
  ref: "ef9ab5d843da"
  sources:
    - path: website/content/release-notes/_index.md
      items: 146-170
      ambiguous: 149 162-164 167 170

- repo: coleifer/peewee
  language: Python
  from: "3.19.0"
  to: "4.0.0"
  ref: "0d99cf46b4db"
  sources:
    - path: CHANGELOG.md
      items: 677-698
      blocks: 702-704
      breaking: 691 696 702
      ambiguous: 684-686

- repo: pallets/click
  language: Python
  from: "8.1.8"
  to: "8.2.0"
  ref: "fb0a8e1a6283"
  sources:
    - path: CHANGES.md
      items: 511-631
      ignorePattern: '\{(?:pr|issue)\}`\d+`'
      breaking: 556 630
      ambiguous: 511 518-527 541 549 564 570-573 580 596 607 620

- repo: getzola/zola
  language: Rust
  from: "v0.18.0"
  to: "v0.19.0"
  ref: "5c8edb342d2e"
  sources:
    - path: CHANGELOG.md
      items: 265-280
      breaking: 265-266
      ambiguous: 270 280

- repo: square/retrofit
  language: Java
  from: "2.9.0"
  to: "2.10.0"
  ref: "c7ef8b721235"
  sources:
    - path: CHANGELOG.md
      items: 71-97
      ambiguous: 87-91

- repo: lostisland/faraday
  language: Ruby
  from: "v1.8.0"
  to: "v2.0.0"
  ref: "37076766be77"
  sources:
    - path: CHANGELOG.md
      items: 42-45 47-63
      ignorePattern: ' by @\S+ in \S+'
      breaking: 44-45 47 53 61-63
      ambiguous: 42 56
    - path: UPGRADING.md
      items: 251-260 338-341
      topics: 214-222 262-334
      breaking: 214-260 276-341
      ambiguous: 264

- repo: PHP-CS-Fixer/PHP-CS-Fixer
  language: PHP
  from: "v3.64.0"
  to: "v3.65.0"
  ref: "ed17738954ef"
  sources:
    - path: CHANGELOG.md
      items: 1861-1934
      ambiguous: 1885-1886 1897 1905 1920

- repo: Mbed-TLS/mbedtls
  language: C
  from: "v4.0.0"
  to: "v4.1.0"
  ref: "597f3930559b"
  sources:
    - path: ChangeLog
      items: 252-324
      itemPattern: '^ {3}\*\s'
      ambiguous: 252-256 304 321

- repo: helmetjs/helmet
  language: JavaScript
  from: "v4.6.0"
  to: "v5.0.0"
  ref: "001e57aae9c1"
  sources:
    - path: CHANGELOG.md
      items: 180-195
      breaking: 184-189 195
