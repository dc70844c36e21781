# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: auth0/auth0-java
  language: Java
  from: "4.2.0"
  to: "5.0.0"
  ref: "2ca979182493"
  sources:
    - path: CHANGELOG.md
      items: 101-103 105-116
      ignorePattern: '\[\\#\d+\]\(\S+\) \(\[[\w-]+(?:\[bot\])?\]\(\S+\)\)'
      breaking: 101
      ambiguous: 105
    - path: v5_MIGRATION_GUIDE.md
      topics: 27-105
      items: 109-113
      breaking: 27-113

- repo: xkbcommon/libxkbcommon
  language: C
  from: "xkbcommon-1.9.2"
  to: "xkbcommon-1.10.0"
  ref: "7968fccc6a56"
  sources:
    - path: NEWS.md
      items: 1204-1270
      ignorePattern: "Contributed by .*"
      breaking: 1204-1217 1268-1270
      ambiguous: 1221-1224

- repo: activerecord-hackery/ransack
  language: Ruby
  from: "v3.2.1"
  to: "v4.0.0"
  ref: "aeb121557205"
  sources:
    - path: CHANGELOG.md
      items: 64-109
      ignorePattern: " by @.*"
      breaking: 64-66

- repo: gocql/gocql
  language: Go
  from: "v1.7.0"
  to: "v2.0.0"
  ref: "856b92387679"
  sources:
    - path: CHANGELOG.md
      items: 84-164
      ignorePattern: '\(CASSGO-\d+\)'
      breaking: 84-88 128 134 136-137
      ambiguous: 119-121 123 126 129-131 133 135 138-141
    - path: UPGRADE_GUIDE.md
      blocks: 69 119 181 240 276 316 350 409 442 465 535 581 625 666 739
      breaking: 69-666
      ambiguous: 739

- repo: pillarjs/send
  language: JavaScript
  from: "0.18.0"
  to: "v1.0.0"
  ref: "4d246b3429f3"
  sources:
    - path: HISTORY.md
      items: 28-40 50-63
      itemPattern: '^  \*\s'
      breaking: 51-57
      ambiguous: 28 50 58

- repo: fengyuanchen/cropperjs
  language: JavaScript
  from: "v2.1.1"
  to: "v2.2.0"
  ref: "afa826f279ec"
  sources:
    - path: CHANGELOG.md
      items: 48-77
      ignorePattern: '\(\[[0-9a-f]{7}\].*'
      ambiguous: 71

- repo: lukas-krecan/ShedLock
  language: Java
  from: "shedlock-parent-6.10.0"
  to: "shedlock-parent-7.0.0"
  ref: "0486d930f318"
  sources:
    - path: RELEASES.md
      items: 93-94 97-115
      breaking: 93 97 106-109 112
      ambiguous: 99 102-103 105

- repo: pyca/pyopenssl
  language: Python
  from: "23.2.0"
  to: "23.3.0"
  ref: "bb135c7497c5"
  sources:
    - path: CHANGELOG.rst
      items: 303-327
      breaking: 303-307
      ambiguous: 312-318 323

- repo: slackhq/nebula
  language: Go
  from: "v1.8.2"
  to: "v1.9.0"
  ref: "928dc0c99a56"
  sources:
    - path: CHANGELOG.md
      items: 468-530
      breaking: 502 514
      ambiguous: 468 505 509 511

- repo: rack/rack-test
  language: Ruby
  from: "v1.1.0"
  to: "v2.0.0"
  ref: "4c7f75670210"
  sources:
    - path: History.md
      items: 76-100 103-126 129-152
      itemPattern: '^  \*\s'
      ignorePattern: '\([A-Z][\w ,]+(?: #\d+)+\)'
      breaking: 76-100
      ambiguous: 112 121 133 148 151
