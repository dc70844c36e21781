# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: dask/dask
  language: Python
  from: "2026.3.0"
  to: "2026.6.0"
  ref: "c567a74c4f8f"
  sources:
    - path: docs/source/changelog.rst
      items: 90-102 106-245
      itemPattern: "^ *-"
      ignorePattern: ':pr(?:-distributed)?:\x60\d+\x60|\x60[^\x60]+\x60_'
      ambiguous: 96-97 99 109 111 152 154-155 157 195 203-214 216 223-228 236 240

- repo: pylint-dev/pylint
  language: Python
  from: "v3.3.0"
  to: "v4.0.0"
  ref: "c49a3279847c"
  sources:
    - path: doc/whatsnew/4/4.0/index.rst
      items: 710-994
      blocks: 15 17-18 37-40
      ignorePattern: '(?:Closes|Refs) #\d+.*'
      breaking: 710-761
      ambiguous: 37 768 904 908 917 936 982

- repo: kubernetes/ingress-nginx
  language: Go
  from: "controller-v1.14.0"
  to: "controller-v1.15.0"
  ref: "dbb11b92ddb7"
  sources:
    - path: changelog/controller-1.15.0.md
      items: 12-178
      ambiguous: 14 35 46-50 100 125

- repo: Kong/kong
  language: Lua
  from: "3.8.0"
  to: "3.9.0"
  ref: "f54502427c81"
  sources:
    - path: CHANGELOG.md
      items: 164-264 273-345 351-395
      breaking: 206
      ambiguous: 164 187 227 235 249 252 297 305

- repo: open-telemetry/opentelemetry-operator
  language: Go
  from: "v0.161.0"
  to: "v0.162.0"
  ref: "be3470dd41c6"
  sources:
    - path: CHANGELOG.md
      items: 168-210
      breaking: 168
      ambiguous: 184 193

- repo: solidusio/solidus
  language: Ruby
  from: "v4.7.0"
  to: "v4.8.0"
  ref: "1b847ce6b1a3"
  sources:
    - path: CHANGELOG.md
      items: 7-176
      ignorePattern: 'by @\S+ in \S+'
      breaking: 161
      ambiguous: 16-17 20-22 39 41-43 55 68 107-108 117 122-123 130 136-137 143 158 168

- repo: python-pillow/Pillow
  language: Python
  from: "12.3.0"
  to: "13.0.0"
  ref: "eb4ab327bfea"
  sources:
    - path: docs/releasenotes/13.0.0.rst
      items: 12-54 60-62
      topics: 64-301 311-442
      ignorePattern: ':(?:cve|ghsa):\x60[^\x60]+\x60|:py:\w+:'
      breaking: 64-119
      ambiguous: 121-168 269-301 333-338 364-392

- repo: SeaQL/sea-orm
  language: Rust
  from: "1.1.20"
  to: "2.0.0"
  ref: "ff4312365c70"
  sources:
    - path: CHANGELOG.md
      items: 669-677 691 702 707 729 760-761 773 783 797-800 823 850 862 871-877 881 933-938 947 954 963 989 1009 1026-1031 1048 1052-1054 1060-1062 1070-1071
      blocks: 209-215 217-226 255-259 325 356 385 398 429 441 468 549 581 626 637 650-652 885
      breaking: 255 429 760 885-1062
      ambiguous: 209 325 677 691 702 799 1070-1071
    - path: changelog/2.0.0.md
      items: 121-132 136-138
      topics: 13-112
      breaking: 105 121-132
      ambiguous: 15 136-138

- repo: vuejs/pinia
  language: TypeScript
  from: "v3.0.4"
  to: "v4.0.0"
  ref: "4567153a9f3a"
  sources:
    - path: packages/pinia/CHANGELOG.md
      items: 47-76
      ignorePattern: ", closes .*"
      breaking: 47-50
      ambiguous: 59 72 76

- repo: doctrine/migrations
  language: PHP
  from: "2.2.1"
  to: "3.0.0"
  ref: "e03a467a4bfa"
  sources:
    - path: UPGRADE.md
      ref: "3.0.0"
      items: 3-20 79-220
      itemPattern: "^- (?!Namespace)|^ +- (?:REMOVED|CHANGED)"
      blocks: 66
      breaking: 3-220
