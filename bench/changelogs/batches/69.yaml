# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: elastic/go-ucfg
  language: Go
  from: "v0.8.8"
  to: "v0.9.0"
  ref: "8245d9b159ad"
  sources:
    - path: CHANGELOG.md
      items: 23-33

- repo: jazzband/django-redis
  language: Python
  from: "6.0.0"
  to: "7.0.0"
  ref: "a88fa291680c"
  sources:
    - path: CHANGELOG.rst
      items: 12-42
      ambiguous: 15 24 30 33-35 41

- repo: lalrpop/lalrpop
  language: Rust
  from: "0.22.2"
  to: "0.23.0"
  ref: "f0ebcc5dc467"
  sources:
    - path: RELEASES.md
      items: 24-70
      breaking: 24-45
      ambiguous: 56-57 69

- repo: knurling-rs/defmt
  language: Rust
  from: "defmt-v1.1.1"
  to: "defmt-v1.2.0"
  ref: "bb68a8d45f17"
  sources:
    - path: CHANGELOG.md
      items: 75-80
      ambiguous: 75

- repo: lukas-krecan/JsonUnit
  language: Java
  from: "json-unit-parent-4.1.1"
  to: "json-unit-parent-5.0.0"
  ref: "961128ab4cc7"
  sources:
    - path: RELEASES.md
      items: 53-59
      breaking: 56
      ambiguous: 57-58

- repo: ankane/lockbox
  language: Ruby
  from: "v1.4.1"
  to: "v2.0.0"
  ref: "673455cba23e"
  sources:
    - path: CHANGELOG.md
      items: 21-24
      breaking: 22
      ambiguous: 23-24

- repo: spatie/laravel-data
  language: PHP
  from: "3.11.0"
  to: "4.0.0"
  ref: "822ca9f322cb"
  sources:
    - path: CHANGELOG.md
      items: 920-940
      breaking: 924
      ambiguous: 933
    - path: UPGRADING.md
      items: 206-212
      blocks: 12 16-18 38-39 57-58 76 97-99 118-120 124 154-155 159-160 169-170 174-175 187-188 192 196 200
      breaking: 12-200
      ambiguous: 206-212

- repo: mz-automation/libiec61850
  language: C
  from: "v1.5.3"
  to: "v1.6.0"
  ref: "852d5ec6b7b4"
  sources:
    - path: CHANGELOG
      items: 185-220 223-225
      ignorePattern: '\((?:LIB\d+|I6P?LLCV)-\d+\)'
      breaking: 204-205
      ambiguous: 185 203

- repo: gulpjs/gulp
  language: JavaScript
  from: "v4.0.2"
  to: "v5.0.0"
  ref: "1b832c4c3d02"
  sources:
    - path: CHANGELOG.md
      items: 22-74
      blocks: 14-15
      breaking: 22-39
      ambiguous: 48 74

- repo: expressjs/compression
  language: JavaScript
  from: "1.7.5"
  to: "v1.8.0"
  ref: "8a2641d87787"
  sources:
    - path: HISTORY.md
      items: 17-20
      itemPattern: '^ {0,2}\*\s'
