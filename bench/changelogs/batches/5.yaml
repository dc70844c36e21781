# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: restic/restic
  language: Go
  from: "v0.16.5"
  to: "v0.17.0"
  ref: "3f72cdf0f0fc"
  sources:
    - path: CHANGELOG.md
      items: 1792-1843
      ignorePattern: '(?:Fix|Chg|Enh) #\d+:'
      ambiguous: 1803-1808

- repo: certbot/certbot
  language: Python
  from: "v4.2.0"
  to: "v5.0.0"
  ref: "8ed2492b2d09"
  sources:
    - path: certbot/CHANGELOG.md
      items: 215-270
      breaking: 224-242
      ambiguous: 251

- repo: alacritty/alacritty
  language: Rust
  from: "v0.12.3"
  to: "v0.13.0"
  ref: "407c3980a89f"
  sources:
    - path: CHANGELOG.md
      items: 247-324
      breaking: 321-324
      ambiguous: 247-248 271-290

- repo: apache/commons-lang
  language: Java
  from: "rel/commons-lang-3.16.0"
  to: "rel/commons-lang-3.17.0"
  ref: "d1bd9e66b5d8"
  sources:
    - path: RELEASE-NOTES.txt
      items: 880-902
      ignorePattern: 'LANG-\d+:|Thanks to .*'
      ambiguous: 880-882 895-896

- repo: rack/rack
  language: Ruby
  from: "2.2.4"
  to: "3.0.0"
  ref: "9ea4721aa55c"
  sources:
    - path: CHANGELOG.md
      items: 556-636
      breaking: 586-590
      breakingPattern: "BREAKING CHANGE"
      ambiguous: 556-582 609-627
    - path: UPGRADE-GUIDE.md
      topics: 36-385
      breaking: 86-385
      ambiguous: 36-85

- repo: doctrine/dbal
  language: PHP
  from: "4.2.5"
  to: "4.3.0"
  ref: "f6df8466921f"
  sources:
    - path: UPGRADE.md
      topics: 486-869
      ambiguous: 486-869

- repo: OpenVPN/openvpn
  language: C
  from: "v2.5.8"
  to: "v2.6.0"
  ref: "cc46e0121fc9"
  sources:
    - path: Changes.md
      items: 452-694
      breaking: 594 611 622-657
      ambiguous: 599-610 616 659-694

- repo: eslint/eslint
  language: JavaScript
  from: "v9.39.2"
  to: "v10.0.0"
  ref: "23e9b50a5cc0"
  sources:
    - path: CHANGELOG.md
      items: 643-715 717-784
      ignorePattern: '\([^()]*\)$'
      breakingPattern: '\b(?:feat|fix)!:'
    - path: docs/src/use/migrate-to-10.0.0.md
      topics: 76-458
      breaking: 76-458

- repo: sqlalchemy/alembic
  language: Python
  from: "rel_1_14_1"
  to: "rel_1_15_0"
  ref: "4b654a2d2ac9"
  sources:
    - path: docs/build/changelog.rst
      items: 1019-1067
      itemPattern: '^    \.\. change::'
      breaking: 1043-1049
      ambiguous: 1064

- repo: asciidoctor/asciidoctor-pdf
  language: Ruby
  from: "v2.2.0"
  to: "v2.3.0"
  ref: "a590aa5259ab"
  sources:
    - path: CHANGELOG.adoc
      items: 469-490
      ambiguous: 473 490
