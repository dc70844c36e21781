# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: socketio/socket.io-client-java
  language: Java
  from: "socket.io-client-1.0.1"
  to: "socket.io-client-2.0.0"
  ref: "eb438de0f703"
  sources:
    - path: History.md
      items: 104-105
      ignorePattern: '\(\[#?[0-9a-f]+\]\(.*'
      ambiguous: 105
    - path: src/site/markdown/migrating_from_1_x.md
      topics: 26-160
      breaking: 26-157
      ambiguous: 160

- repo: expressjs/morgan
  language: JavaScript
  from: "1.5.3"
  to: "1.6.0"
  ref: "b1272e70812d"
  sources:
    - path: HISTORY.md
      items: 101-121
      itemPattern: '^ {2}\*\s'
      ambiguous: 102-103 105-106

- repo: hashicorp/go-tfe
  language: Go
  from: "v1.20.0"
  to: "v1.21.0"
  ref: "52de2ac93fd0"
  sources:
    - path: CHANGELOG.md
      ref: "v1.21.0"
      items: 4-17
      ignorePattern: "by @.*"

- repo: proptest-rs/proptest
  language: Rust
  from: "v1.11.0"
  to: "v1.12.0"
  ref: "70cf37d46b7d"
  sources:
    - path: proptest/CHANGELOG.md
      items: 7-52
      ignorePattern: '\(\[\\#\d+\]\([^)]*\)\)'
      breaking: 7-14 42
      ambiguous: 22 45 50

- repo: python-hyper/h2
  language: Python
  from: "v2.6.1"
  to: "v3.0.0"
  ref: "96ecb08e0a33"
  sources:
    - path: CHANGELOG.rst
      items: 325-348
      breaking: 325-340

- repo: pf4j/pf4j
  language: Java
  from: "release-2.6.0"
  to: "release-3.0.0"
  ref: "4dd1517edc9e"
  sources:
    - path: CHANGELOG.md
      items: 289-293 297-321
      ignorePattern: '\[#\d+\]:'
      breaking: 321
      ambiguous: 297-298 303 307 309

- repo: ruby-amqp/bunny
  language: Ruby
  from: "2.24.0"
  to: "3.0.0"
  ref: "6b44a675d92f"
  sources:
    - path: ChangeLog.md
      topics: 208-232 266-404
      items: 411-416
      breaking: 268 411-416
      ambiguous: 210 397

- repo: zclconf/go-cty
  language: Go
  from: "v1.10.0"
  to: "v1.11.0"
  ref: "7ad88a35b990"
  sources:
    - path: CHANGELOG.md
      items: 185-190 194-197
      ignorePattern: '\(\[#\d+\]\([^)]*\)\)'
      breaking: 185-188

- repo: patrickfav/bcrypt
  language: Java
  from: "v0.8.0"
  to: "v0.9.0"
  ref: "d068562a2d70"
  sources:
    - path: CHANGELOG
      items: 19-28
      ignorePattern: '\(see #\d+\)|#\d+'
      breaking: 26-28
      ambiguous: 20-22

- repo: ankane/groupdate
  language: Ruby
  from: "v4.3.0"
  to: "v5.0.0"
  ref: "cf20e3f581ba"
  sources:
    - path: CHANGELOG.md
      items: 85-94
      breaking: 93
      ambiguous: 85 87-90 94
    - path: README.md
      ref: "v5.0.0"
      items: 282-284
      breaking: 284
      ambiguous: 282-283
