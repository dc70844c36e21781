# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: jshttp/mime-types
  language: JavaScript
  from: "2.1.35"
  to: "v3.0.0"
  ref: "3a1187ee2138"
  sources:
    - path: HISTORY.md
      items: 16-29
      ignorePattern: '\(#\d+\)'
      ambiguous: 16 18

- repo: faisalman/ua-parser-js
  language: JavaScript
  from: "1.0.35"
  to: "2.0.0"
  ref: "e3f7f21dcdf8"
  sources:
    - path: CHANGELOG.md
      items: 7-16 285-292 296-302 306-312 316-332 342-346 350-357 361-364 368-371 375-376 380
      blocks: 337 338 340 341
      breaking: 7-16 299 337-338
      ambiguous: 323 345-346 350 356

- repo: kpdecker/jsdiff
  language: JavaScript
  from: "7.0.0"
  to: "v8.0.0"
  ref: "96bd4f241cb4"
  sources:
    - path: release-notes.md
      items: 106-113 126-129
      blocks: 115 119 121 123 125
      ignorePattern: '\[#\d+\]\([^)]*\)'
      breaking: 113 121
      ambiguous: 106 115 119 123-129

- repo: jazzband/django-oauth-toolkit
  language: Python
  from: "2.4.0"
  to: "3.0.0"
  ref: "0a5ffdbca596"
  sources:
    - path: CHANGELOG.md
      items: 37-67
      ignorePattern: '#\d+,?'
      breaking: 37-40 56
      ambiguous: 48-53 67

- repo: Yubico/pam-u2f
  language: C
  from: "pam_u2f-1.1.1"
  to: "pam_u2f-1.2.0"
  ref: "9a89cb109fdb"
  sources:
    - path: NEWS
      items: 37-44
      itemPattern: '^\*\*\s'

- repo: kevin1024/vcrpy
  language: Python
  from: "v9.4.2"
  to: "v10.0.0"
  ref: "e2e034f937d9"
  sources:
    - path: docs/changelog.rst
      items: 7-24
      itemPattern: '^ {4}-\s'
      ignorePattern: '\(#\d+(?:, #\d+)*\)|- thanks @.*'
      breaking: 7-10
      ambiguous: 11-12

- repo: thoughtbot/clearance
  language: Ruby
  from: "v1.17.0"
  to: "v2.0.0"
  ref: "fd775ced5c65"
  sources:
    - path: CHANGELOG.md
      items: 292-313
      breaking: 308
      ambiguous: 306-307 312

- repo: cisco/libsrtp
  language: C
  from: "v2.4.0"
  to: "v2.5.0"
  ref: "9ba0b8877b0c"
  sources:
    - path: CHANGES
      items: 29-67
      itemPattern: '^#\d+ -\s'
      ignorePattern: '^#\d+ -'
      ambiguous: 33 49 59

- repo: jsx-eslint/eslint-plugin-jsx-a11y
  language: JavaScript
  from: "v6.9.0"
  to: "v6.10.0"
  ref: "8f75961d965e"
  sources:
    - path: CHANGELOG.md
      items: 41-58
      ignorePattern: '\[`(?:#\d+|[0-9a-f]{7})`\]\([^)]*\)'

- repo: thephpleague/fractal
  language: PHP
  from: "0.17.0"
  to: "0.18.0"
  ref: "9e817358dc45"
  sources:
    - path: CHANGELOG.md
      items: 12-19
      ignorePattern: "- Thanks @.*"
      ambiguous: 13-14 17-18
