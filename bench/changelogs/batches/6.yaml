# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: open-telemetry/opentelemetry-collector
  language: Go
  from: "v0.129.0"
  to: "v0.130.0"
  ref: "9ad9b8f7a743"
  sources:
    - path: CHANGELOG.md
      items: 1442-1473
      breaking: 1442
      ambiguous: 1459
    - path: CHANGELOG-API.md
      items: 970-994
      breaking: 970-978
      ambiguous: 982-983

- repo: Supervisor/supervisor
  language: Python
  from: "3.4.0"
  to: "4.0.0"
  ref: "abc60468ea4b"
  sources:
    - path: CHANGES.rst
      items: 242-276
      breaking: 249 265
      ambiguous: 242 252-271

- repo: starship/starship
  language: Rust
  from: "v1.22.1"
  to: "v1.23.0"
  ref: "a581e60cf62d"
  sources:
    - path: CHANGELOG.md
      items: 206-235

- repo: open-telemetry/opentelemetry-java
  language: Java
  from: "v1.49.0"
  to: "v1.50.0"
  ref: "8d19abbc603e"
  sources:
    - path: CHANGELOG.md
      items: 1397-1457
      ambiguous: 1418 1447 1454

- repo: sinatra/sinatra
  language: Ruby
  from: "v2.2.2"
  to: "v3.0.0"
  ref: "2e3f79139154"
  sources:
    - path: CHANGELOG.md
      items: 198-240
      ignorePattern: " by [A-Z].*"
      breaking: 210-230
      ambiguous: 202 208

- repo: slimphp/Slim
  language: PHP
  from: "4.3.0"
  to: "4.4.0"
  ref: "ac00f5b242be"
  sources:
    - path: CHANGELOG.md
      items: 333-354
      ignorePattern: '\[\d+\]'
      ambiguous: 336 353-354

- repo: libexpat/libexpat
  language: C
  from: "R_2_5_0"
  to: "R_2_6_0"
  ref: "fcdb953df4be"
  sources:
    - path: expat/Changes
      items: 1224-1237 1240-1245 1248-1290 1293-1318
      itemPattern: '^ {1,13}(?:#\d+ )+ \S'
      ambiguous: 1264 1267-1268

- repo: knex/knex
  language: JavaScript
  from: "0.95.14"
  to: "1.0.0"
  ref: "e25d54bcb707"
  sources:
    - path: CHANGELOG.md
      items: 448-494
      breaking: 448-451
      ambiguous: 473
    - path: UPGRADING.md
      items: 9-12
      breaking: 9-12

- repo: jupyterhub/jupyterhub
  language: Python
  from: "4.0.0"
  to: "5.0.0"
  ref: "259db93aa4ba"
  sources:
    - path: docs/source/reference/changelog.md
      items: 985-1142
      breaking: 985-1000
    - path: docs/source/howto/upgrading-v5.md
      topics: 10-144
      breaking: 10-84 90-144
      ambiguous: 85-88

- repo: nodemailer/nodemailer
  language: JavaScript
  from: "v6.10.1"
  to: "v7.0.0"
  ref: "aadaacbaf536"
  sources:
    - path: CHANGELOG.md
      items: 828-832
      breaking: 828
      ambiguous: 832
