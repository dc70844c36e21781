# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: sabre-io/vobject
  language: PHP
  from: "3.4.7"
  to: "4.0.0"
  ref: "ab45f01be10e"
  sources:
    - path: CHANGELOG.md
      items: 315-323 329-346 352-356 359-360 366-395
      ignorePattern: '(?<=^\* )#\d+:|\(@[^)]*\)'
      breaking: 331 383
      ambiguous: 315-316 320 334 342 366 380 391 394

- repo: elastic/apm-agent-go
  language: Go
  from: "v2.1.0"
  to: "v2.2.0"
  ref: "a92d1d3e3832"
  sources:
    - path: docs/release-notes/index.md
      items: 230-247
      ambiguous: 230-232 234 238

- repo: webpack-contrib/mini-css-extract-plugin
  language: JavaScript
  from: "v1.6.2"
  to: "v2.0.0"
  ref: "29df4650022d"
  sources:
    - path: CHANGELOG.md
      items: 288-295
      blocks: 280
      breaking: 288-291
      ambiguous: 280 295

- repo: expressjs/multer
  language: JavaScript
  from: "v2.3.0"
  to: "v2.4.0"
  ref: "2c380d06cdaa"
  sources:
    - path: CHANGELOG.md
      items: 14-31
      ambiguous: 21-26

- repo: jquense/yup
  language: JavaScript
  from: "v0.32.11"
  to: "v1.0.0"
  ref: "ff31eee8a2b1"
  sources:
    - path: CHANGELOG.md
      items: 199-219 236-238 249-261 272 283-289 308 379 386-397 411-422 436-439 454-459 467 472 478
      ignorePattern: '\(\[[0-9a-f]{7}\].*'
      breaking: 218-219 261 289 386 396-397 422 436-439
      ambiguous: 212-213 256 284 391 416-418 459 472

- repo: schmittjoh/serializer
  language: PHP
  from: "3.8.0"
  to: "3.9.0"
  ref: "edf4b5ebd84b"
  sources:
    - path: CHANGELOG.md
      items: 127-154
      ignorePattern: ' \[\\#\d+\].*'
      ambiguous: 149-150

- repo: Casecommons/pg_search
  language: Ruby
  from: "v1.0.6"
  to: "v2.0.0"
  ref: "54f07ad5bfc5"
  sources:
    - path: CHANGELOG.md
      items: 126-129
      ignorePattern: '\(Peter Postma\)'
      ambiguous: 126-128

- repo: dragonmantank/cron-expression
  language: PHP
  from: "v2.3.0"
  to: "v3.0.0"
  ref: "4189372ffeff"
  sources:
    - path: CHANGELOG.md
      items: 143-157
      blocks: 136
      breaking: 136
      ambiguous: 149 152 155

- repo: prometheus/pushgateway
  language: Go
  from: "0.2.0"
  to: "0.3.0"
  ref: "fc77d817de11"
  sources:
    - path: CHANGELOG.md
      items: 209-218
      breaking: 210
      ambiguous: 209 213

- repo: containers/bubblewrap
  language: C
  from: "v0.12.0"
  to: "v0.13.0"
  ref: "10041dc38b56"
  sources:
    - path: NEWS.md
      items: 30-72
      itemPattern: '^  \*\s'
      ambiguous: 30 33 46
