# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: ramsey/collection
  language: PHP
  from: "1.3.0"
  to: "2.0.0"
  ref: "cb91cbae2613"
  sources:
    - path: CHANGELOG.md
      items: 40-51
      breaking: 51
      ambiguous: 47-50

- repo: moka-rs/moka
  language: Rust
  from: "v0.11.3"
  to: "v0.12.0"
  ref: "661777ee0d7a"
  sources:
    - path: CHANGELOG.md
      items: 439-452 460-467
      breaking: 439-452
      ambiguous: 460
    - path: MIGRATION-GUIDE.md
      items: 10-39 50-62 68-84 88-93
      topics: 95-98 169-249
      breaking: 10-249

- repo: pytest-dev/pytest-cov
  language: Python
  from: "v3.0.0"
  to: "v4.0.0"
  ref: "a8cb12601707"
  sources:
    - path: CHANGELOG.rst
      items: 179-202
      ignorePattern: "Contributed by [^]*"
      breaking: 181

- repo: dbcli/pgcli
  language: Python
  from: "v3.5.0"
  to: "v4.0.0"
  ref: "d80c983ab08a"
  sources:
    - path: changelog.rst
      items: 310-323 328-337 342
      ignorePattern: '\(\[issue \d+\]\([^)]*\)\)'
      ambiguous: 310 313 319 342

- repo: JuliaStrings/utf8proc
  language: C
  from: "v1.1.6"
  to: "v1.2"
  ref: "c55e51554c18"
  sources:
    - path: NEWS.md
      items: 277-310
      breaking: 310
      ambiguous: 298 302

- repo: image-rs/image-png
  language: Rust
  from: "v0.16.8"
  to: "v0.17.2"
  ref: "6f79aaacd121"
  sources:
    - path: CHANGES.md
      items: 253-266 270 274-283
      ambiguous: 257 274-275 277-280 282

- repo: apache/commons-cli
  language: Java
  from: "rel/commons-cli-1.9.0"
  to: "rel/commons-cli-1.10.0"
  ref: "bc5e8591eb97"
  sources:
    - path: RELEASE-NOTES.txt
      items: 96-100 105-121 126-129
      ignorePattern: 'CLI-\d+:|Thanks to .*'
      ambiguous: 105-106 109 114 119-121

- repo: reactphp/promise
  language: PHP
  from: "v2.10.0"
  to: "v3.0.0"
  ref: "146a40005ac0"
  sources:
    - path: CHANGELOG.md
      items: 43-112
      ignorePattern: '\(#\d+[^)]* by @[^)]*\)'
      breaking: 43-106

- repo: uber-go/dig
  language: Go
  from: "v0.3"
  to: "v0.4.0"
  ref: "770912487056"
  sources:
    - path: CHANGELOG.md
      items: 309-321
      breaking: 316-320
      ambiguous: 321

- repo: pallets-eco/flask-sqlalchemy
  language: Python
  from: "2.5.1"
  to: "3.0.0"
  ref: "80ac6ef26bd1"
  sources:
    - path: CHANGES.rst
      items: 82-166
      ignorePattern: ":(?:issue|pr):`[^`]*`"
      breaking: 85 105 146
      ambiguous: 82-84 86-97 102-104 109 113 117 125-126 132 135 138-143 148 152-154 157-164
