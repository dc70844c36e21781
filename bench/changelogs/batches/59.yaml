# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: mopidy/mopidy
  language: Python
  from: "v4.0.6"
  to: "v4.1.0"
  ref: "7f62c40b03cf"
  sources:
    - path: docs/changelog/index.md
      items: 17-394
      blocks: 13-15 222-226 263-266 281-284 308-312
      ignorePattern: '(?<=\])\[mopidy\.[\w.]+\]|[#!]\d+,?'
      breaking: 35 105 314 365
      ambiguous: 17 34 42 63 84 114 129 140 151 168 185 192 200 308 318-361

- repo: python-telegram-bot/python-telegram-bot
  language: Python
  from: "v22.2"
  to: "v22.3"
  ref: "f18620c6bf89"
  sources:
    - path: changes/22.3_2025-07-20/4837.cVTsY7pxfQqgVXfFW9hgZK.toml
      blocks: 1
      ignorePattern: '^\w+ ?= "+|"$'
    - path: changes/22.3_2025-07-20/4839.gExNhF7C6kR5VrBg6cBaar.toml
      blocks: 1
      ignorePattern: '^\w+ ?= "+|"$'
    - path: changes/22.3_2025-07-20/4840.jz9uGugc5DUd8x8pQHPyzg.toml
      blocks: 1
      ignorePattern: '^\w+ ?= "+|"$'
    - path: changes/22.3_2025-07-20/4841.HHVCCXXZbYAaaQVmKHCJm2.toml
      blocks: 1
      ignorePattern: '^\w+ ?= "+|"$'
    - path: changes/22.3_2025-07-20/4842.PSW9ZbxENhwfRhbSfemCwE.toml
      blocks: 1
      ignorePattern: '^\w+ ?= "+|"$'
    - path: changes/22.3_2025-07-20/4843.f5aZ5Vpxevw8fEEudawU5u.toml
      blocks: 1
      ignorePattern: '^\w+ ?= "+|"$'
    - path: changes/22.3_2025-07-20/4847.8ujbbBbaZ2VTEdRLeqirSZ.toml
      blocks: 1 4-9
      ignorePattern: '^\w+ ?= "+|"$'
    - path: changes/22.3_2025-07-20/4852.mz3RDjX636ZdGoR456C6v9.toml
      blocks: 1-6
      breaking: 1
      ignorePattern: '^\w+ ?= "+|:attr:'
    - path: changes/22.3_2025-07-20/4855.8hCFRFMeMaRWpBEYaxrTMq.toml
      blocks: 1
      ignorePattern: '^\w+ ?= "+|"$'
    - path: changes/22.3_2025-07-20/4858.ajt46xDsbfzFqcghJ2rP6g.toml
      blocks: 1
      ignorePattern: '^\w+ ?= "+|"$'
    - path: changes/22.3_2025-07-20/4870.QeVo4BE5TNouLRJjCFbRMo.toml
      blocks: 1
      ignorePattern: '^\w+ ?= "+|"$'

- repo: rmosolgo/graphql-ruby
  language: Ruby
  from: "v2.5.25"
  to: "v2.6.0"
  ref: "9cd4cac8fbd5"
  sources:
    - path: CHANGELOG.md
      items: 314-319
      breaking: 314
      ambiguous: 318

- repo: railsadminteam/rails_admin
  language: Ruby
  from: "v3.1.4"
  to: "v3.2.0"
  ref: "1329e97020d4"
  sources:
    - path: CHANGELOG.md
      items: 189-243
      ambiguous: 201 223

- repo: ruby-shoryuken/shoryuken
  language: Ruby
  from: "v6.2.1"
  to: "v7.0.0"
  ref: "0e3f1bce4b24"
  sources:
    - path: CHANGELOG.md
      items: 804-950
      blocks: 802
      breaking: 804-838 881-886 949
      ambiguous: 802 843 909 930

- repo: getgrav/grav
  language: PHP
  from: "2.1.12"
  to: "2.2.0"
  ref: "d5de9c2f5b65"
  sources:
    - path: CHANGELOG.md
      items: 598-619 621-627
      itemPattern: '^ +\* '
      ambiguous: 615 619

- repo: doctrine-extensions/DoctrineExtensions
  language: PHP
  from: "v3.20.1"
  to: "v3.21.0"
  ref: "d331cfca2ef1"
  sources:
    - path: CHANGELOG.md
      items: 43-53
      ambiguous: 46-48

- repo: hedgedoc/hedgedoc
  language: JavaScript
  from: "1.11.1"
  to: "1.12.0"
  ref: "cfe2b7c53d0e"
  sources:
    - path: public/docs/release-notes.md
      items: 104-109
      blocks: 96-97 99-100
      breaking: 99
      ambiguous: 96

- repo: ether/etherpad-lite
  language: TypeScript
  from: "v2.7.3"
  to: "v3.0.0"
  ref: "f36f7abf947a"
  sources:
    - path: CHANGELOG.md
      items: 319-402
      blocks: 315 326 331
      breaking: 319-322
      ambiguous: 315 347 356 360 370 390

- repo: graphile/worker
  language: TypeScript
  from: "v0.17.3"
  to: "v0.18.0"
  ref: "14b31469629e"
  sources:
    - path: CHANGELOG.md
      items: 39-102
      ignorePattern: '\[#\d+\]\([^!]*?Thanks [^!]*! - '
      breaking: 47 62
      ambiguous: 39 54 69 75
