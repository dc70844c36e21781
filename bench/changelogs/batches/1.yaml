# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: oauth2-proxy/oauth2-proxy
  language: Go
  from: "v6.1.1"
  to: "v7.0.0"
  ref: "v7.0.0"
  sources:
    - path: CHANGELOG.md
      items: 15-137
      breaking: 61-85
      ambiguous: 26-57 112

- repo: urllib3/urllib3
  language: Python
  from: "1.26.15"
  to: "2.0.0"
  ref: "2.0.0"
  sources:
    - path: CHANGES.rst
      items: 9-114 117-122
      breaking: 9-31
      ambiguous: 36-45 79-109
    - path: docs/v2-migration-guide.rst
      ref: "ef5335379dda"
      items: 27-30 34-37
      breaking: 27-37

- repo: hyperium/hyper
  language: Rust
  from: "v0.13.9"
  to: "v0.14.0"
  ref: "v0.14.0"
  sources:
    - path: CHANGELOG.md
      items: 6-70
      itemPattern: '^ *\* (?!\S+$)'
      breaking: 29-70

- repo: brettwooldridge/HikariCP
  language: Java
  from: "HikariCP-5.1.0"
  to: "HikariCP-6.0.0"
  ref: "HikariCP-6.0.0"
  sources:
    - path: CHANGES
      items: 5-23

- repo: puma/puma
  language: Ruby
  from: "v5.6.5"
  to: "v6.0.0"
  ref: "64269dba53b3"
  sources:
    - path: History.md
      items: 653-692
      itemPattern: '^  \*\s'
      breaking: 653-663
    - path: docs/upgrading/6.0-Upgrade.md
      items: 40-52
      breaking: 40-52

- repo: guzzle/guzzle
  language: PHP
  from: "6.5.5"
  to: "7.0.0"
  ref: "7.0.0"
  sources:
    - path: CHANGELOG.md
      items: 15-29 31-33 41-51 56-58 60-74
      breaking: 41 70-74
      ambiguous: 15-16 22-23 27-33 50-51 56-62
    - path: UPGRADING.md
      items: 17-36
      blocks: 7-13 40-50
      breaking: 7-50

- repo: pgbouncer/pgbouncer
  language: C
  from: "pgbouncer_1_23_1"
  to: "pgbouncer_1_24_0"
  ref: "pgbouncer_1_24_0"
  sources:
    - path: NEWS.md
      items: 10-51
      itemPattern: '^  \*\s'
      ambiguous: 28 39-40

- repo: expressjs/express
  language: JavaScript
  from: "4.20.0"
  to: "v5.0.0"
  ref: "v5.0.0"
  sources:
    - path: History.md
      items: 13-26 48-74 93-105 116-117 133-140 152-158
      blocks: 4 6-8 9 10 12 45 46 47 92 114 115 132 149 150 151 167 168 170 171 172 173 181 182 183 184 185 186 187 188 189 190 192 193 195
      itemPattern: '^ {0,2}\* deps'
      breaking: 6-10 114-115 132 149-151 167-168 181-190
      ambiguous: 4 12 19 45-74 92 170-173 192-193

- repo: coredns/coredns
  language: Go
  from: "v1.6.9"
  to: "v1.7.0"
  ref: "v1.7.0"
  sources:
    - path: notes/coredns-1.7.0.md
      items: 14-17 29-53 81-91
      breaking: 14-53
      ambiguous: 83 86 91

- repo: ccache/ccache
  language: C++
  from: "v4.6.3"
  to: "v4.7"
  ref: "v4.7"
  sources:
    - path: doc/NEWS.adoc
      items: 10-281
      breaking: 10-18 164-173
      ambiguous: 22 44 95
