# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: django-import-export/django-import-export
  language: Python
  from: "4.1.1"
  to: "4.2.0"
  ref: "d884968e362e"
  sources:
    - path: docs/changelog.rst
      items: 265-281
      blocks: 263
      ignorePattern: '\(`\d+ <[^>]+>`_\)|:(?:meth|doc):|~import_export\.\w+\.|<release_notes>'
      breaking: 276
      ambiguous: 263 265 267-268 271 274
    - path: docs/release_notes.rst
      items: 761-798
      ignorePattern: ':(?:ref|meth|class):|~import_export\.\w+\.|<[^>]+>'
      breaking: 772 790
      ambiguous: 761 776 780

- repo: pypa/cibuildwheel
  language: Python
  from: "v3.4.1"
  to: "v4.0.0"
  ref: "9fd521e679b2"
  sources:
    - path: docs/changelog.md
      items: 142-190
      breaking: 154-156
      ambiguous: 142 144 153

- repo: jazzband/django-axes
  language: Python
  from: "7.1.0"
  to: "8.0.0"
  ref: "8626d95300eb"
  sources:
    - path: CHANGES.rst
      items: 55-56
      ignorePattern: '\[\w+\]'
      breaking: 55
    - path: docs/2_installation.rst
      blocks: 84
      breaking: 84

- repo: pay-rails/pay
  language: Ruby
  from: "v11.8.0"
  to: "v12.0.0"
  ref: "eb9434d8be60"
  sources:
    - path: CHANGELOG.md
      items: 207-236
      breaking: 207-214
      ambiguous: 218 235
    - path: UPGRADE.md
      topics: 79-153
      breaking: 81 108-153
      ambiguous: 99

- repo: sidekiq-cron/sidekiq-cron
  language: Ruby
  from: "v1.12.0"
  to: "v2.0.0"
  ref: "d2db8f3b3a37"
  sources:
    - path: CHANGELOG.md
      items: 48-74
      ignorePattern: '\(https://[^)]+\)'
      breaking: 62
      ambiguous: 56-58 60 67

- repo: FreshRSS/FreshRSS
  language: PHP
  from: "1.30.4"
  to: "1.31.0"
  ref: "9f2a1b7c0204"
  sources:
    - path: CHANGELOG.md
      items: 330-415
      itemPattern: '^\t\* '
      ignorePattern: '\[(?:[\w/-]*#\d+|GHSA-[\w-]+)\]\([^)]*\),?'
      breaking: 330 357
      ambiguous: 387

- repo: dustin10/VichUploaderBundle
  language: PHP
  from: "v2.10.0"
  to: "v3.0.0"
  ref: "1ba69f3754ab"
  sources:
    - path: UPGRADE.md
      items: 26-34
      breaking: 26-34

- repo: simplesamlphp/simplesamlphp
  language: PHP
  from: "v2.4.5"
  to: "v2.5.0"
  ref: "3aff5fa6e1b1"
  sources:
    - path: docs/simplesamlphp-changelog.md
      items: 94 96-116
      ignorePattern: '\(simplesamlphp/[\w-]+#\d+\)'
      ambiguous: 96 98
    - path: docs/simplesamlphp-upgrade-notes-2.5.md
      items: 8-9
      blocks: 13-16 24-29
      breaking: 13
      ambiguous: 8-9 24

- repo: lint-staged/lint-staged
  language: JavaScript
  from: "v16.4.0"
  to: "v17.0.0"
  ref: "ef74d6e77fb0"
  sources:
    - path: CHANGELOG.md
      items: 335-367
      ignorePattern: '\[#\d+\]\(.*? Thanks .*?! - '
      breaking: 335-339
      ambiguous: 357
    - path: MIGRATION.md
      topics: 3-19
      breaking: 3-19

- repo: panva/node-oidc-provider
  language: JavaScript
  from: "v8.8.1"
  to: "v9.0.0"
  ref: "189b5b9aa909"
  sources:
    - path: CHANGELOG.md
      items: 600-696
      breaking: 600-629 679 682-686
      ambiguous: 633 635 656-657 662-663 665-666 668 673 675-676 678 687 689-690 696
