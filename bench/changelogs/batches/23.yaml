# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: alanxz/rabbitmq-c
  language: C
  from: "v0.11.0"
  to: "v0.12.0"
  ref: "a0c42a911608"
  sources:
    - path: ChangeLog.md
      items: 115-126
      breaking: 117
      ambiguous: 115-116 118-120 122-125

- repo: ruby-grape/grape-entity
  language: Ruby
  from: "v0.4.8"
  to: "v0.5.0"
  ref: "af683001e1da"
  sources:
    - path: CHANGELOG.md
      items: 221-235
      ignorePattern: '\[#\d+\]\([^)]*\):?| - \[@.*'
      breaking: 222-224
      ambiguous: 225 229

- repo: webpack/sass-loader
  language: JavaScript
  from: "v8.0.2"
  to: "v9.0.0"
  ref: "edce2b5c5993"
  sources:
    - path: CHANGELOG.md
      items: 427-445
      ignorePattern: '\(\[(?:#\d+|[0-9a-f]{7})\]\([^)]*\)\)'
      breaking: 427-430
      ambiguous: 435-436

- repo: jnunemaker/httparty
  language: Ruby
  from: "v0.11.0"
  to: "v0.12.0"
  ref: "8b9b1a70b71a"
  sources:
    - path: Changelog.md
      items: 237-253
      itemPattern: '^ {2,}-\s'
      ambiguous: 244-245 247-249

- repo: thephpleague/oauth2-client
  language: PHP
  from: "2.7.0"
  to: "2.8.0"
  ref: "348ac58f612b"
  sources:
    - path: CHANGELOG.md
      items: 38-54
      ambiguous: 42 44 47 49

- repo: notify-rs/notify
  language: Rust
  from: "notify-6.1.1"
  to: "notify-7.0.0"
  ref: "9c8134f493a8"
  sources:
    - path: notify/CHANGELOG.md
      items: 297-302 304-309
      ignorePattern: ' \*\*breaking\*\*'
      breaking: 297 301
      ambiguous: 298-300 306

- repo: FriendsOfSymfony/FOSRestBundle
  language: PHP
  from: "2.8.0"
  to: "3.0.0"
  ref: "0a0d597a7973"
  sources:
    - path: CHANGELOG.md
      items: 29-142
      breaking: 33-142
    # The from tag already contains this guide, but not the changes that it describes.
    - path: UPGRADING-3.0.md
      items: 41-159
      blocks: 4-5
      breaking: 4-159

- repo: pypa/twine
  language: Python
  from: "3.2.0"
  to: "3.3.0"
  ref: "ecad921d4a44"
  sources:
    - path: docs/changelog.rst
      items: 367-387
      ignorePattern: '\(`#\d+ <[^>]*>`_\)'

- repo: DatabaseCleaner/database_cleaner
  language: Ruby
  from: "v1.99.0"
  to: "v2.0.0"
  ref: "09b47d03cce4"
  sources:
    - path: History.rdoc
      items: 29-53
      itemPattern: '^  \*\s'
      breaking: 34 42-53
      ambiguous: 29

- repo: spatie/laravel-backup
  language: PHP
  from: "9.4.1"
  to: "10.0.0"
  ref: "a0f4f0f2583d"
  sources:
    - path: CHANGELOG.md
      items: 273-289
      breaking: 273-279
      ambiguous: 287-289
    - path: UPGRADING.md
      items: 3-29
      breaking: 3-29
