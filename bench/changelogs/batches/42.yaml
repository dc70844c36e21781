# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: LibRaw/LibRaw
  language: C
  from: "0.16.2"
  to: "0.17.0"
  ref: "6629070afae8"
  sources:
    - path: Changelog.txt
      items: 1638-1694 1697-1699 1702-1705 1708 1710 1712-1719 1722-1737
      itemPattern: '^ {1,3}\*\s'
      breaking: 1648 1712
      ambiguous: 1722

- repo: ddnexus/pagy
  language: Ruby
  from: "8.6.3"
  to: "9.0.0"
  ref: "fea2e282badf"
  sources:
    - path: docs/CHANGELOG_LEGACY.md
      items: 120-130 153-179
      blocks: 134-138
      breaking: 120-162 168-169 174 177-179

- repo: nelmio/alice
  language: PHP
  from: "2.2.2"
  to: "v2.3.0"
  ref: "4946ebb7ef82"
  sources:
    - path: CHANGELOG.md
      items: 202-222
      ambiguous: 208-216 221

- repo: yargs/yargs-parser
  language: JavaScript
  from: "v18.1.3"
  to: "v19.0.0"
  ref: "cd9807bd3634"
  sources:
    - path: CHANGELOG.md
      items: 213-239
      breaking: 213-215
      ambiguous: 219 234 239

- repo: smol-rs/async-io
  language: Rust
  from: "v1.13.0"
  to: "v2.0.0"
  ref: "df4a2bae3526"
  sources:
    - path: CHANGELOG.md
      items: 74-82
      breaking: 74-75
      ambiguous: 80

- repo: pressly/goose
  language: Go
  from: "v3.21.1"
  to: "v3.22.0"
  ref: "816f48e95a58"
  sources:
    - path: CHANGELOG.md
      items: 220-230 242 252
      ambiguous: 220 228 242 252

- repo: wtforms/wtforms
  language: Python
  from: "2.3.3"
  to: "3.0.0"
  ref: "ae8f4b41332a"
  sources:
    - path: CHANGES.rst
      items: 236-295
      breaking: 294
      ambiguous: 237 249-257 265 281-286 289

- repo: rust-lang/rustfmt
  language: Rust
  from: "v1.10.0"
  to: "v1.11.0"
  ref: "7c6c326a5af5"
  sources:
    - path: CHANGELOG.md
      items: 65-87 95-102
      blocks: 90 91 92
      ignorePattern: '\[rust-lang/rust#\d+\]'
      breaking: 90-92
      ambiguous: 85-87

- repo: cbeust/jcommander
  language: Java
  from: "jcommander-1.48"
  to: "1.56"
  ref: "3228de2e0a48"
  sources:
    - path: CHANGELOG.md
      items: 41-56
      ambiguous: 49 56

- repo: jaredhanson/passport-oauth2
  language: JavaScript
  from: "v1.5.0"
  to: "v1.6.1"
  ref: "be9bf58cee75"
  sources:
    - path: CHANGELOG.md
      items: 23-33
