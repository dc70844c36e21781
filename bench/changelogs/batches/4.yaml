# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: opencontainers/runc
  language: Go
  from: "v1.3.0"
  to: "v1.4.0"
  ref: "9432a4471459"
  sources:
    - path: CHANGELOG.md
      items: 841-879 943-968 1053-1077 1086-1170
      breaking: 846 1053 1086-1104
      ambiguous: 841-843 1113 1147 1154

- repo: scrapy/scrapy
  language: Python
  from: "2.9.0"
  to: "2.10.0"
  ref: "7e0a19ec109b"
  sources:
    - path: docs/news/2.x.rst
      items: 1640-1802
      breaking: 1652 1670-1700
      ambiguous: 1640 1656-1665 1705-1715

- repo: clap-rs/clap
  language: Rust
  from: "v3.2.22"
  to: "v4.0.0"
  ref: "f29ebcc25507"
  sources:
    - path: CHANGELOG.md
      items: 1318-1426 1428-1430 1435-1439 1441-1456 1458-1459
      breaking: 1318-1393
      ambiguous: 1400-1414

- repo: FasterXML/jackson-databind
  language: Java
  from: "jackson-databind-2.16.2"
  to: "jackson-databind-2.17.0"
  ref: "a15eaeefadd7"
  sources:
    - path: release-notes/VERSION-2.x
      items: 957-1004
      itemPattern: '^(?:#\d|- )'
      ambiguous: 967 1002

- repo: fluent/fluentd
  language: Ruby
  from: "v1.16.5"
  to: "v1.17.0"
  ref: "504c0c6457cd"
  sources:
    - path: CHANGELOG.md
      items: 443-475
      ambiguous: 454 462

- repo: twigphp/Twig
  language: PHP
  from: "v2.12.2"
  to: "v3.0.0"
  ref: "2da4d7adba9e"
  sources:
    - path: CHANGELOG
      items: 724-743
      breakingPattern: '^ \* removed'
      ambiguous: 729-742

- repo: tmux/tmux
  language: C
  from: "3.4"
  to: "3.5"
  ref: "2e7a5911a614"
  sources:
    - path: CHANGES
      items: 1093-1178
      ambiguous: 1093 1144 1163

- repo: mochajs/mocha
  language: JavaScript
  from: "v10.8.2"
  to: "v11.0.0"
  ref: "2276e75ae24b"
  sources:
    - path: CHANGELOG.md
      items: 988-1000
      breaking: 988

- repo: jaegertracing/jaeger
  language: Go
  from: "v2.14.1"
  to: "v2.15.0"
  ref: "f12c8ad5a608"
  sources:
    - path: CHANGELOG.md
      items: 1193-1333
      breaking: 1193

- repo: aio-libs/aiohttp
  language: Python
  from: "v3.10.11"
  to: "v3.11.0"
  ref: "3bb08f7971a1"
  sources:
    - path: CHANGES.rst
      items: 3957-4305
      breaking: 4111-4158
      ambiguous: 4099
