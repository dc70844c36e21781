# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: borgmatic-collective/borgmatic
  language: Python
  from: "2.1.10"
  to: "2.2.0"
  ref: "09fc3845fc6a"
  sources:
    - path: NEWS
      items: 74-105
      ambiguous: 90 104-105

- repo: pyinstaller/pyinstaller
  language: Python
  from: "v6.21.0"
  to: "v6.22.0"
  ref: "8d1c1e039116"
  sources:
    - path: doc/CHANGES.rst
      items: 163-198
      ignorePattern: '\(:issue:`\d+`\)|:(?:class|option):'
      ambiguous: 167 188

- repo: pennersr/django-allauth
  language: Python
  from: "65.22.0"
  to: "65.23.0"
  ref: "0bd3884053b5"
  sources:
    - path: ChangeLog.rst
      items: 160-177 183-184 190-196 202-212 221 227-229
      breaking: 202-212
      ambiguous: 194 227

- repo: cucumber/cucumber-ruby
  language: Ruby
  from: "v11.1.1"
  to: "v12.0.0"
  ref: "7dc38455348d"
  sources:
    - path: CHANGELOG.md
      items: 26-56
      ignorePattern: '\[(?:luke-hill|mattwynne|brasmusson|Enceradeira)\]\([^)]*\)'
      breaking: 49-51 56
      ambiguous: 33 35-40 52-55
    - path: upgrading_notes/12.0.0.md
      topics: 3-43
      breaking: 14 30
      ambiguous: 5 22 40

- repo: Shopify/shopify_app
  language: Ruby
  from: "v22.6.0"
  to: "v23.0.0"
  ref: "d46ad214de0a"
  sources:
    - path: CHANGELOG.md
      items: 62-76 81
      breaking: 62-70
      ambiguous: 71 81
    - path: docs/Upgrading.md
      topics: 49-117
      blocks: 65-68
      breaking: 51 65 81
      ambiguous: 59 63 85

- repo: roundcube/roundcubemail
  language: PHP
  from: "1.6.11"
  to: "1.7.0"
  ref: "362301fb176b"
  sources:
    - path: CHANGELOG.md
      items: 227-279 284-399
      breaking: 285 293 324 327
      ambiguous: 235 296 313-314 320 322 325-326 330 337 339 341 346 372
    - path: docs/UPGRADING.md
      blocks: 89-90
      breaking: 89

- repo: doctrine/DoctrineBundle
  language: PHP
  from: "2.18.0"
  to: "3.0.0"
  ref: "cdd1e284d072"
  sources:
    - path: UPGRADE-3.0.md
      topics: 4-98 108-195
      blocks: 10 12-18 28 30-31 40-41 43-44 46-47 60-65
      breaking: 4-195

- repo: cucumber/cucumber-js
  language: TypeScript
  from: "v12.9.0"
  to: "v13.0.0"
  ref: "32605b6b828f"
  sources:
    - path: CHANGELOG.md
      items: 40-62
      ignorePattern: 'by \[@[^\]]+\]\([^)]*\)'
      breaking: 43-45 59-62
      ambiguous: 46 50-51
    - path: UPGRADING.md
      topics: 7-26
      breaking: 7-26

- repo: thelounge/thelounge
  language: TypeScript
  from: "v4.4.3"
  to: "v4.5.0"
  ref: "70db8bcb6faf"
  sources:
    - path: CHANGELOG.md
      items: 136-267 299 364
      blocks: 124-126
      ignorePattern: 'by \[@\S+?\]\([^)]*\)'
      ambiguous: 124 166-170

- repo: parse-community/parse-server
  language: JavaScript
  from: "8.6.0"
  to: "9.0.0"
  ref: "ae52161d4d40"
  sources:
    - path: changelogs/CHANGELOG_release.md
      items: 465-491
      breaking: 483-491
      ambiguous: 465-476 478
    - path: 9.0.0.md
      blocks: 10 21
      items: 13-15 48-50
      breaking: 10 21 48-50
      ambiguous: 13-15
