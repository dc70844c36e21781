# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: maxmind/libmaxminddb
  language: C
  from: "1.12.2"
  to: "1.13.0"
  ref: "3398d060ba44"
  sources:
    - path: Changes.md
      items: 155-209

- repo: gitui-org/gitui
  language: Rust
  from: "v0.24.3"
  to: "v0.25.0"
  ref: "d7214eccb3ca"
  sources:
    - path: CHANGELOG.md
      items: 202-209 213-219
      topics: 191-199
      ignorePattern: '\[\[@[\w-]+\]\([^)]*\)\]|\(\[#\d+\]\([^)]*\)\)'
      breaking: 193-199
      ambiguous: 202 213

- repo: doctrine/DoctrineFixturesBundle
  language: PHP
  from: "3.7.1"
  to: "4.0.0"
  ref: "5b95806caab7"
  sources:
    - path: UPGRADE.md
      topics: 4-17
      breaking: 4-17

- repo: uber-go/atomic
  language: Go
  from: "v1.9.0"
  to: "v1.10.0"
  ref: "782a89a6ad23"
  sources:
    - path: CHANGELOG.md
      items: 31-40
      ambiguous: 39

- repo: lexik/LexikJWTAuthenticationBundle
  language: PHP
  from: "v2.21.0"
  to: "v3.0.0"
  ref: "8d614e1406ff"
  sources:
    - path: CHANGELOG.md
      items: 26-28
      ignorePattern: 'feature \[\\[^\]]*\]\([^)]*\)|\(\[@.*'
      breaking: 27
      ambiguous: 26 28
    - path: UPGRADE-3.0.md
      items: 6-32
      breaking: 6-32

- repo: drapergem/draper
  language: Ruby
  from: "v2.1.0"
  to: "v3.0.0"
  ref: "e474a7184f1b"
  sources:
    - path: CHANGELOG.md
      items: 86-101 105-107
      ignorePattern: '\[#\d+\]\([^)]*\)'
      breaking: 86-87 97
      ambiguous: 98-99 105 107

- repo: emicklei/proto
  language: Go
  from: "v1.13.0"
  to: "v1.14.0"
  ref: "8f5b5a339ae3"
  sources:
    - path: CHANGES.md
      items: 16-32
      ignorePattern: '\((?:PR |ISSUE )?#[^)]*\)'

- repo: geocoder-php/BazingaGeocoderBundle
  language: PHP
  from: "4.2.0"
  to: "5.0.0"
  ref: "cf3fd982fc18"
  sources:
    - path: CHANGELOG.md
      items: 258-266 291-295
      breaking: 264 266 291-295
      ambiguous: 258 265

- repo: GREsau/schemars
  language: Rust
  from: "v0.7.6"
  to: "v0.8.0"
  ref: "8048b0fc0617"
  sources:
    - path: CHANGELOG.md
      items: 578-602
      ignorePattern: '\(https://github[^)]*\)'
      breaking: 587-598
      ambiguous: 602

- repo: libtom/libtommath
  language: C
  from: "v1.1.0"
  to: "v1.2.0"
  ref: "76f6321cda7a"
  sources:
    - path: changes.txt
      items: 14-18 28-46
      itemPattern: '^\s+--\s'
      ambiguous: 14 29-31 33 38 46
