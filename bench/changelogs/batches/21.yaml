# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: digitalocean/godo
  language: Go
  from: "v1.177.0"
  to: "v1.178.0"
  ref: "3f1d18916f68"
  sources:
    - path: CHANGELOG.md
      items: 417-425
      ignorePattern: '#\d+ - @[\w-]+ -\s'

- repo: uriparser/uriparser
  language: C
  from: "uriparser-0.8.6"
  to: "uriparser-0.9.0"
  ref: "b09f03bb3749"
  sources:
    - path: ChangeLog
      items: 476-486 488-534
      itemPattern: '^  \*\s'
      ignorePattern: 'Commit [0-9a-f]{40}|Thanks to .*|\(GitHub #[^)]*\)|\[CVE-[\d-]+\]'
      breaking: 532
      ambiguous: 491

- repo: Cyan4973/xxHash
  language: C
  from: "v0.7.4"
  to: "v0.8.0"
  ref: "2ec67caeb18e"
  sources:
    - path: CHANGELOG
      items: 96-101
      ignorePattern: ', (?:requested )?by @\w+'

- repo: rabbitmq/amqp091-go
  language: Go
  from: "v1.9.0"
  to: "v1.10.0"
  ref: "b38c753b7900"
  sources:
    - path: CHANGELOG.md
      items: 234-241 243-260
      ignorePattern: ' \(\[[\w-]+(?:\[bot\])?\]\(.*'
      ambiguous: 235

- repo: rest-assured/rest-assured
  language: Java
  from: "rest-assured-5.5.6"
  to: "rest-assured-6.0.0"
  ref: "fd6c30330051"
  sources:
    - path: changelog.txt
      items: 289-302
      ignorePattern: '\(thanks to [^)]*\)'
      ambiguous: 292-294 302

- repo: django-commons/django-debug-toolbar
  language: Python
  from: "6.3.0"
  to: "7.0.0"
  ref: "12b5a2e467d9"
  sources:
    - path: docs/changes.rst
      items: 157-191
      breaking: 168
      ambiguous: 164-165 176 186

- repo: ClickHouse/clickhouse-go
  language: Go
  from: "v2.40.3"
  to: "v2.41.0"
  ref: "cfaadaa91bba"
  sources:
    - path: CHANGELOG.md
      items: 456-489
      ignorePattern: " by @.*"
      breaking: 458
      ambiguous: 466 486

- repo: guzzle/promises
  language: PHP
  from: "2.5.1"
  to: "3.0.0"
  ref: "04fb16461c6b"
  sources:
    - path: CHANGELOG.md
      items: 92-110
      breaking: 102-104
      ambiguous: 93 95 99-101 105-106 110
    - path: UPGRADING.md
      topics: 13-198
      breaking: 13-28 62-65 116-198
      ambiguous: 37 97

- repo: ianstormtaylor/superstruct
  language: JavaScript
  from: "v0.10.13"
  to: "v0.11.0"
  ref: "e414c8afd3b6"
  sources:
    - path: Changelog.md
      blocks: 131 146 156 166 174 178 188 204 218 228
      breaking: 178-228

- repo: uclouvain/openjpeg
  language: C
  from: "v2.3.1"
  to: "v2.4.0"
  ref: "8314119b067c"
  sources:
    - path: CHANGELOG.md
      items: 276-355
      ignorePattern: ' \(\[[\w-]+\]\(.*'
      ambiguous: 331
    - path: NEWS.md
      items: 73-77
