# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: KnpLabs/php-github-api
  language: PHP
  from: "v2.19.0"
  to: "v3.0.0"
  ref: "5a4c61a53708"
  sources:
    - path: CHANGELOG-3.X.md
      items: 243-254
      ignorePattern: ' \(\[\w+\]\(.*'
      breaking: 244 248
      ambiguous: 243 246-247 254
    - path: UPGRADE-3.0.md
      items: 5-21
      breaking: 5-21

- repo: jprichardson/node-jsonfile
  language: JavaScript
  from: "3.0.1"
  to: "4.0.0"
  ref: "0bb6b41beb95"
  sources:
    - path: CHANGELOG.md
      items: 39-42
      breaking: 39-41

- repo: dnsjava/dnsjava
  language: Java
  from: "v3.5.3"
  to: "v3.6.0"
  ref: "7671f3f3b6d3"
  sources:
    - path: Changelog
      items: 169-194
      itemPattern: '^\t-\s'
      ignorePattern: 'I would like to thank[^]*|\((?:@|#\d+, based)[^)]*\)'

- repo: JodaOrg/joda-money
  language: Java
  from: "v0.10.0"
  to: "v0.11"
  ref: "04cac00663c2"
  sources:
    - path: src/changes/changes.xml
      items: 142-165
      itemPattern: '^\s*<action\s'
      ignorePattern: "</?action[^>]*>"
      breaking: 157
      ambiguous: 160 163

- repo: sebastianbergmann/diff
  language: PHP
  from: "5.1.1"
  to: "6.0.0"
  ref: "ee08c691367b"
  sources:
    - path: ChangeLog.md
      items: 108-111
      breaking: 108-110
      ambiguous: 111

- repo: agronholm/typeguard
  language: Python
  from: "v4.6.1"
  to: "v4.7.0"
  ref: "d7a0f2c745df"
  sources:
    - path: NEWS.rst
      items: 187-240
      ignorePattern: '\(#\d+; PR by [^)]*\)'
      ambiguous: 187-201 214

- repo: ankane/blazer
  language: Ruby
  from: "v2.6.5"
  to: "v3.0.0"
  ref: "bcfee8529fe7"
  sources:
    - path: CHANGELOG.md
      items: 69-77
      breaking: 76-77
      ambiguous: 69 75

- repo: rockdaboot/libpsl
  language: C
  from: "0.21.5"
  to: "0.22.0"
  ref: "8bffc2bfcb7e"
  sources:
    - path: NEWS
      items: 30-41
      itemPattern: '^  \*\s'

- repo: i18next/react-i18next
  language: JavaScript
  from: "v17.1.13"
  to: "v18.0.0"
  ref: "efa0b6304c92"
  sources:
    - path: CHANGELOG.md
      items: 33-44 48-54
      breaking: 33-44

- repo: mperham/connection_pool
  language: Ruby
  from: "v2.5.5"
  to: "v3.0.0"
  ref: "23c524e10983"
  sources:
    - path: Changes.md
      blocks: 22-23 31
      breaking: 22
      ambiguous: 31
