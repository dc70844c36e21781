# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: go-delve/delve
  language: Go
  from: "v1.21.2"
  to: "v1.22.0"
  ref: "3dec3831421c"
  sources:
    - path: CHANGELOG.md
      items: 454-472
      ignorePattern: '\(#\d[^)]*\)'
      ambiguous: 458 471

- repo: oshi/oshi
  language: Java
  from: "oshi-parent-5.8.7"
  to: "oshi-parent-6.0.0"
  ref: "8106168df16b"
  sources:
    - path: CHANGELOG.md
      items: 803-807
      ignorePattern: ' - \[@.*'
      breaking: 803-807
    - path: UPGRADING.md
      blocks: 107 109 113 115 117-118
      breaking: 107-118

- repo: brick/math
  language: PHP
  from: "0.14.8"
  to: "0.15.0"
  ref: "07741d2dadda"
  sources:
    - path: CHANGELOG.md
      items: 136-195
      ignorePattern: ' by @\w+'
      breaking: 136-178
      ambiguous: 182

- repo: joblib/joblib
  language: Python
  from: "1.3.2"
  to: "1.4.0"
  ref: "ecd62cea7a25"
  sources:
    - path: CHANGES.rst
      items: 323-351
      ambiguous: 326 348

- repo: dunst-project/dunst
  language: C
  from: "v1.6.1"
  to: "v1.7.0"
  ref: "d2f0202677c4"
  sources:
    - path: CHANGELOG.md
      items: 345-393
      breaking: 363 371 390-393
      ambiguous: 367-370 374
    - path: RELEASE_NOTES
      blocks: 192-193 195-197 201-202 204-205 207-212
      ambiguous: 201-212

- repo: simonw/sqlite-utils
  language: Python
  from: "2.23"
  to: "3.0"
  ref: "ede1f8ff4d8b"
  sources:
    - path: docs/changelog.rst
      items: 987-1002
      blocks: 981 983
      ignorePattern: '\(:issue:`\d+`\)'
      breaking: 987-990
      ambiguous: 983 1001
    - path: docs/upgrading.rst
      items: 136-137
      breaking: 136-137

- repo: junit-team/junit4
  language: Java
  from: "r4.12"
  to: "r4.13"
  ref: "890f3c972647"
  sources:
    - path: doc/ReleaseNotes4.13.md
      topics: 5-80 91-327
      blocks: 88
      ambiguous: 31 47 79 88 126 159 167 176 179 187 208 227 233 237 241 258 262 267 326

- repo: Respect/Validation
  language: PHP
  from: "2.5.0"
  to: "3.0.0"
  ref: "5bfd767c97a5"
  sources:
    - path: docs/migrating-from-v2-to-v3.md
      topics: 14-122 140-441 467-638 658-700 709-977
      blocks: 22 386 449
      breaking: 14-578
      ambiguous: 660 776 882 938

- repo: hashicorp/hcl
  language: Go
  from: "v2.11.1"
  to: "v2.12.0"
  ref: "94e232b58b12"
  sources:
    - path: CHANGELOG.md
      items: 170-177

- repo: Python-Markdown/markdown
  language: Python
  from: "3.3.7"
  to: "3.4"
  ref: "448dda53d37d"
  sources:
    - path: docs/changelog.md
      items: 478-573
      breaking: 506
      ambiguous: 478 497
