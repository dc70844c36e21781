# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: hashicorp/terraform-plugin-testing
  language: Go
  from: "v1.15.0"
  to: "v1.16.0"
  ref: "7b4463d20c47"
  sources:
    - path: CHANGELOG.md
      items: 5-16

- repo: zeromq/pyzmq
  language: Python
  from: "v26.4.0"
  to: "v27.0.0"
  ref: "c60c7fd5fd8a"
  sources:
    - path: docs/source/changelog.md
      items: 63-82
      blocks: 61
      breaking: 63-65
      ambiguous: 61

- repo: RustAudio/rodio
  language: Rust
  from: "v0.21.1"
  to: "v0.22.0"
  ref: "c93a661fd667"
  sources:
    - path: CHANGELOG.md
      items: 39-91
      breaking: 73 84-85
      ambiguous: 86-89
    - path: UPGRADE.md
      items: 23-41
      breaking: 23-41

- repo: google/tarpc
  language: Rust
  from: "v0.34.0"
  to: "tarpc-v0.35.0"
  ref: "5d54c216096f"
  sources:
    - path: RELEASES.md
      items: 17-40
      breaking: 17-32

- repo: pac4j/pac4j
  language: Java
  from: "pac4j-parent-6.6.1"
  to: "pac4j-parent-6.7.0"
  ref: "1edbd1b37cb5"
  sources:
    - path: documentation/docs/release-notes.md
      items: 85-95
      ambiguous: 87 91-92

- repo: alexrudall/ruby-openai
  language: Ruby
  from: "v7.4.0"
  to: "v8.0.0"
  ref: "62938e02bb83"
  sources:
    - path: CHANGELOG.md
      items: 50-66
      breaking: 56-58 64-66
    - path: MIGRATION.md
      items: 17-22
      breaking: 17-22

- repo: phpspec/phpspec
  language: PHP
  from: "8.4.0"
  to: "9.0.0"
  ref: "ef83210a35d5"
  sources:
    - path: CHANGES-v9.md
      items: 26-38
      ambiguous: 32

- repo: pkgconf/pkgconf
  language: C
  from: "pkgconf-2.5.1"
  to: "pkgconf-3.0.0"
  ref: "9dc0ee75928e"
  sources:
    - path: NEWS
      items: 17-206
      breaking: 124 180
      ambiguous: 17 24 106 151

- repo: tio/tio
  language: C
  from: "v3.8"
  to: "v3.9"
  ref: "6fb3a64ba234"
  sources:
    - path: NEWS
      items: 7-37
      ambiguous: 25

- repo: apostrophecms/sanitize-html
  language: JavaScript
  from: "2.16.0"
  to: "2.17.0"
  ref: "6ac6b8ea4898"
  sources:
    - path: CHANGELOG.md
      items: 10
      ignorePattern: "Thanks to .*"
