# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: rpm-software-management/popt
  language: C
  from: "popt-1_15-release"
  to: "popt-1_16-release"
  ref: "972a325b21ca"
  sources:
    - path: CHANGES
      ref: "popt-1_16-release"
      items: 2-18
      itemPattern: '^\s+-\s'
      ignorePattern: 'devzero2000:|\(Translation Project\)'
      ambiguous: 7

- repo: cookiecutter/cookiecutter
  language: Python
  from: "2.1.1"
  to: "2.2.0"
  ref: "c88fbe921c97"
  sources:
    - path: CHANGELOG/2.2.0.md
      items: 3-10 14-23 27-35 37-51 55-62 64 66-68 72-74
      ignorePattern: '\(#\d+\) @[\w-]+'
      ambiguous: 7

- repo: KnpLabs/KnpMenu
  language: PHP
  from: "v1.1.2"
  to: "v2.0.0"
  ref: "ce017bb5af7c"
  sources:
    - path: CHANGELOG.md
      items: 67 71-72 76-115 119-127
      breakingPattern: '\[BC break'
      ambiguous: 82

- repo: stefanberger/swtpm
  language: C
  from: "v0.4.2"
  to: "v0.5.0"
  ref: "61fc9a17c896"
  sources:
    - path: CHANGES
      items: 230-245
      itemPattern: '^ {4}-\s'
      ambiguous: 233 237

- repo: obgm/libcoap
  language: C
  from: "v4.2.1"
  to: "v4.3.0"
  ref: "838ab81ae37d"
  sources:
    - path: ChangeLog
      items: 112-160
      itemPattern: '^ {8}\*\s'
      breaking: 112 119-123 136
      ambiguous: 115 138 145 154
    - path: doc/upgrade_4.2.1_4.3.0.txt
      blocks: 15 30-32 36-39 68-74 99-103 128-131 153-157 181-185 208-211 307 311-312 334 350-357 402-406 415-416 420-422 426-431
      breaking: 15-334 415-431
      ambiguous: 350-406

- repo: ron-rs/ron
  language: Rust
  from: "v0.8.1"
  to: "v0.9.0"
  ref: "362b868a9106"
  sources:
    - path: CHANGELOG.md
      items: 149-191
      ignorePattern: '\(\[#\d+\]\([^)]*\)\)'
      breaking: 154 157 161 165 167
      ambiguous: 180 190-191

- repo: mkdocstrings/mkdocstrings
  language: Python
  from: "0.30.1"
  to: "1.0.0"
  ref: "48b635113822"
  sources:
    - path: CHANGELOG.md
      items: 85-108
      ignorePattern: '\(\[[0-9a-f]{7}\].*'
      breaking: 85-102 106
      ambiguous: 107

- repo: node-formidable/formidable
  language: JavaScript
  from: "v1.2.3"
  to: "v2.1.0"
  ref: "dfb4b6f2379a"
  sources:
    - path: CHANGELOG.md
      items: 122-148
      ignorePattern: '\(\[#?[0-9a-f]+\]\(.*'
      breaking: 125-128
      ambiguous: 122 129 134 137 141 144

- repo: spatie/laravel-activitylog
  language: PHP
  from: "3.17.0"
  to: "4.0.0"
  ref: "f1cb6a7be2a9"
  sources:
    - path: CHANGELOG.md
      items: 474-484 497
      ignorePattern: '\[#\d+\]\([^)]*\)'
      breaking: 478
      ambiguous: 474 476
    - path: UPGRADING.md
      items: 177-184
      breaking: 177-184

- repo: dnsimple/dnsimple-go
  language: Go
  from: "v7.0.1"
  to: "v8.0.0"
  ref: "cc7c4f6ebcab"
  sources:
    - path: CHANGELOG.md
      items: 76-77 81 83-84
      ignorePattern: '\(dnsimple/dnsimple-developer#\d+\)'
      breaking: 81-84
