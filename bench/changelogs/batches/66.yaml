# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: pallets-eco/flask-security
  language: Python
  from: "5.8.2"
  to: "5.9.0"
  ref: "da570e5505ee"
  sources:
    - path: CHANGES.rst
      items: 120-140 144-147 151-164 170-209
      blocks: 111-113 115-116
      ignorePattern: '\(:(?:issue|pr):`\d+`\)?|:(?:py:\w+|ref):'
      breaking: 156-157 170-203
      ambiguous: 111 115 121-124 127 130-133 158 164 207

- repo: copier-org/copier
  language: Python
  from: "v9.18.2"
  to: "v9.19.0"
  ref: "33cb975e0471"
  sources:
    - path: CHANGELOG.md
      items: 52-60

- repo: devpi/devpi
  language: Python
  from: "server-6.21.0"
  to: "server-6.22.0"
  ref: "8370589dac79"
  sources:
    - path: server/CHANGELOG
      items: 11-25
      ambiguous: 16 21 23

- repo: que-rb/que
  language: Ruby
  from: "v1.4.1"
  to: "v2.0.0"
  ref: "57cfa4a4d4ad"
  sources:
    - path: CHANGELOG.md
      items: 152-160 178-188
      blocks: 132 137 139 192-197
      breaking: 132 155-156 160 178-183
      ambiguous: 139 153 157-159 187-192

- repo: ankane/pghero
  language: Ruby
  from: "v3.8.0"
  to: "v4.0.0"
  ref: "c19e888dadd8"
  sources:
    - path: CHANGELOG.md
      items: 21-32
      blocks: 19
      breaking: 30-32
      ambiguous: 19 21 26-29
    - path: guides/Docker.md
      blocks: 298
      breaking: 298
    - path: guides/Rails.md
      blocks: 208
      breaking: 208

- repo: test-prof/test-prof
  language: Ruby
  from: "v1.6.4"
  to: "v1.7.0"
  ref: "9f21875e3676"
  sources:
    - path: CHANGELOG.md
      items: 17-33
      ignorePattern: '\(\[@[^)]*\)'
      breaking: 21

- repo: rebing/graphql-laravel
  language: PHP
  from: "9.17.0"
  to: "10.0.0"
  ref: "1100318000c9"
  sources:
    - path: CHANGELOG.md
      items: 31-111
      blocks: 25
      ignorePattern: '\[\\#\d+ / \w+\]\([^)]*\)'
      breaking: 45 62-64 77-79 103
      ambiguous: 25 35 38 84 87 94-95
    - path: UPGRADE.md
      items: 31-41 52-88 148-159
      blocks: 5-6 10-12 18-23 45-48 89-99 116-119 124-127 132-142
      breaking: 10-41 52-132
      ambiguous: 5 45 148

- repo: shaarli/Shaarli
  language: PHP
  from: "v0.17.0"
  to: "v0.18.0"
  ref: "e292b2f0cd11"
  sources:
    - path: CHANGELOG.md
      items: 36-50
      blocks: 32
      breaking: 38
      ambiguous: 32 37 42

- repo: moleculerjs/moleculer
  language: JavaScript
  from: "v0.14.35"
  to: "v0.15.0"
  ref: "4532b4251c9b"
  sources:
    - path: CHANGELOG.md
      items: 35-43 273
      topics: 47-51 59-140 166-269 277-279 335-337 395-397 405-449
      blocks: 55-57
      breaking: 36 47-273
      ambiguous: 35 409 417 446
    - path: docs/MIGRATION_GUIDE_0.15.md
      topics: 15-122 170-173 216-268 311-313
      blocks: 5 188
      breaking: 15-313
      ambiguous: 5

- repo: sidorares/node-mysql2
  language: JavaScript
  from: "v3.26.7"
  to: "v3.27.0"
  ref: "ddb41a2b3b46"
  sources:
    - path: Changelog.md
      items: 8-18
      ambiguous: 13
