# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: Kozea/WeasyPrint
  language: Python
  from: "v69.0"
  to: "v70.0"
  ref: "53a81a062d83"
  sources:
    - path: docs/changelog.rst
      items: 18-169
      blocks: 10-14
      ignorePattern: '`#\d+ <[^>]+>`_[,:]?'
      ambiguous: 10 18-19 25 33 84 157

- repo: streamlink/streamlink
  language: Python
  from: "7.6.0"
  to: "8.0.0"
  ref: "7b5954acb693"
  sources:
    - path: CHANGELOG.md
      items: 216-223 225-237
      itemPattern: "^ *- "
      breaking: 216-218 230
      ambiguous: 219 234-235
    - path: docs/migrations.rst
      blocks: 10-12
      ignorePattern: ":(?:ref|class):|<[^>]+>"
      breaking: 10

- repo: Kozea/Radicale
  language: Python
  from: "v3.8.3"
  to: "v3.9.0"
  ref: "9196314334fa"
  sources:
    - path: CHANGELOG.md
      items: 162-184
      ambiguous: 166-167 175 183

- repo: jeremyevans/rodauth
  language: Ruby
  from: "2.53.0"
  to: "2.54.0"
  ref: "c46db7b5d6f9"
  sources:
    - path: CHANGELOG
      items: 3-19
      ignorePattern: '\((?:jeremyevans|7a6163|GHSA-[\w-]+)\)'
      ambiguous: 7-19
    - path: doc/release_notes/2.54.0.txt
      items: 3-139
      breaking: 102-139
      ambiguous: 3-71

- repo: thoughtbot/administrate
  language: Ruby
  from: "v0.20.1"
  to: "v1.0.0"
  ref: "80384c3c1c3f"
  sources:
    - path: CHANGELOG.md
      items: 51-148
      blocks: 26-28 35-49 153-159 178-199 232-235
      ignorePattern: '\[(?:#\d+|COMPAT|OPTIM|DOC|BUGFIX|FIX|CHANGE|UI|I18n|FEATURE|SECURITY)\]'
      breaking: 58 61 107-108 119 140-141 146
      ambiguous: 26 35 51-52 56 139 153 178 232
    - path: docs/migrating-to-v1.md
      blocks: 5-8 10-12 29-31
      breaking: 10 29
      ambiguous: 5

- repo: laravel/passport
  language: PHP
  from: "v12.4.2"
  to: "v13.0.0"
  ref: "5a271ad304ee"
  sources:
    - path: CHANGELOG.md
      items: 227-260
      ignorePattern: '\\\[13\.x\\\]| by \[@.*'
      breaking: 229 252
      ambiguous: 227-228 231-232 234-235 237-238 240 243 245 247-248 254-255 257 260
    - path: UPGRADE.md
      blocks: 11 17 23 29 50-51 67 88 100 106-112 118 130 143 162
      breaking: 11-143
      ambiguous: 162

- repo: PrivateBin/PrivateBin
  language: PHP
  from: "1.7.8"
  to: "2.0.0"
  ref: "4917e99e45c9"
  sources:
    - path: CHANGELOG.md
      items: 116-131
      breaking: 118-119 121
      ambiguous: 120 122-123 125-128

- repo: sonata-project/SonataAdminBundle
  language: PHP
  from: "4.45.0"
  to: "4.46.0"
  ref: "5c5e3a302ac6"
  sources:
    - path: CHANGELOG.md
      items: 7-28
      ignorePattern: '\(\[@[^\]]+\]\([^)]*\)\)'
      ambiguous: 12 26-28
    - path: UPGRADE-4.x.md
      topics: 7-36
      breaking: 9
      ambiguous: 25

- repo: node-red/node-red
  language: JavaScript
  from: "4.1.11"
  to: "5.0.0"
  ref: "3d7a7c4b7432"
  sources:
    - path: CHANGELOG.md
      items: 203-393
      ignorePattern: '\[\d+(?: \+ \d+)?\]|(?<=\)) @.*'
      breaking: 203
      ambiguous: 204 259 276 278 291 296 298 323 358

- repo: apollographql/apollo-server
  language: TypeScript
  from: "@apollo/server@5.5.4"
  to: "@apollo/server@6.0.0"
  ref: "a1803e74b803"
  sources:
    - path: packages/server/CHANGELOG.md
      items: 37-63
      ignorePattern: '\[#\d+\]\(.*? Thanks .*?! - '
      breaking: 37-49
      ambiguous: 53-63
    - path: docs/source/migration.mdx
      topics: 20-306
      breaking: 20-31 38-189 194-263 286-306
      ambiguous: 34 192 267 282
