# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: anymail/django-anymail
  language: Python
  from: "v13.1"
  to: "v14.0"
  ref: "757e1f43082a"
  sources:
    - path: CHANGELOG.rst
      items: 208-307
      blocks: 193-198 200-201
      breaking: 208-238
      ambiguous: 193 273 301-307

- repo: dbcli/mycli
  language: Python
  from: "v1.76.0"
  to: "v2.0.0"
  ref: "5568813b306f"
  sources:
    - path: changelog.md
      items: 1375-1418
      breaking: 1375-1385
      ambiguous: 1410 1417

- repo: twisted/towncrier
  language: Python
  from: "24.8.0"
  to: "25.8.0"
  ref: "45614dc351db"
  sources:
    - path: NEWS.rst
      items: 42-73
      ignorePattern: '\(`#\d+ <[^>]+>`_\)|:(?:command|file):'
      ambiguous: 50 70-71

- repo: excid3/noticed
  language: Ruby
  from: "v3.0.0"
  to: "v3.1.0"
  ref: "f5a8225115ca"
  sources:
    - path: CHANGELOG.md
      items: 22-36
      ignorePattern: '\[(?:Bugfix|Breaking)\]'
      breaking: 22 27 33
      ambiguous: 24 26 29 36

- repo: jeremyevans/roda
  language: Ruby
  from: "3.110.0"
  to: "3.111.0"
  ref: "f54a4d8fe664"
  sources:
    - path: CHANGELOG
      items: 113-187
      ignorePattern: '\((?:jeremyevans|Asimm)[^)]*\)'
      ambiguous: 113-115 123-127 137-139 147-157 161-169 173-181 185-187
    - path: doc/release_notes/3.111.0.txt
      items: 3-132
      ambiguous: 56 80-132

- repo: gocardless/statesman
  language: Ruby
  from: "v13.0.0"
  to: "v13.1.0"
  ref: "72aa3d3e5afe"
  sources:
    - path: CHANGELOG.md
      items: 31-40

- repo: shlinkio/shlink
  language: PHP
  from: "v4.6.0"
  to: "v5.0.0"
  ref: "80599b89ff9b"
  sources:
    - path: CHANGELOG.md
      items: 249-267 273-289
      breaking: 274-280
      ambiguous: 258 262 266 273 281
    - path: UPGRADE.md
      items: 7-22
      breaking: 7-22

- repo: barryvdh/laravel-ide-helper
  language: PHP
  from: "v3.8.0"
  to: "v3.9.0"
  ref: "9c28d70edda5"
  sources:
    - path: CHANGELOG.md
      items: 7-9 17-27 43-68
      blocks: 11 33 34 35 36 37
      ignorePattern: ' by @\S+ in \S+'
      breaking: 7-9
      ambiguous: 11 18 27 44 53 58 62

- repo: jasmine/jasmine
  language: JavaScript
  from: "v6.3.0"
  to: "v7.0.0"
  ref: "b8a5596129d6"
  sources:
    - path: release_notes/7.0.0.md
      items: 11-67
      blocks: 5-7
      ignorePattern: '\* (?:Merges|Fixes) \[#.*'
      breaking: 17-43 60
      ambiguous: 5 12-13 48 64-67
    - path: release_notes/7.0.0-pre.0.md
      items: 11-36
      blocks: 6-7
      breaking: 11-36
      ambiguous: 6
    - path: release_notes/7.0.0-pre.1.md
      items: 14-17
      breaking: 17
      ambiguous: 14-15
    - path: release_notes/7.0.0-pre.2.md
      items: 8-11
      ignorePattern: '\* (?:Merges|Fixes) \[#.*'

- repo: express-rate-limit/express-rate-limit
  language: TypeScript
  from: "v8.5.2"
  to: "v8.6.0"
  ref: "4cdc6f2ddc1e"
  sources:
    - path: docs/reference/changelog.mdx
      items: 114-128
      ambiguous: 124
