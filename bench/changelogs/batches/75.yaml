# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: axllent/mailpit
  language: Go
  from: "v1.34.1"
  to: "v1.35.0"
  ref: "bd62128cdd5a"
  sources:
    - path: CHANGELOG.md
      items: 67-84
      ambiguous: 78-79 81

- repo: hashicorp/terraform-provider-random
  language: Go
  from: "v3.8.1"
  to: "v3.9.0"
  ref: "c6d5d6c9fdbc"
  sources:
    - path: CHANGELOG.md
      items: 12-20

- repo: asomers/mockall
  language: Rust
  from: "v0.13.1"
  to: "v0.14.0"
  ref: "46a8c94a59ea"
  sources:
    - path: CHANGELOG.md
      items: 27-61
      ambiguous: 38

- repo: puppetlabs/r10k
  language: Ruby
  from: "3.16.0"
  to: "4.0.0"
  ref: "b9a66ce09d79"
  sources:
    - path: CHANGELOG.mkd
      items: 55-61
      ignorePattern: '\(RK-\d+\)'
      breaking: 57-58 60-61
      ambiguous: 55 59

- repo: ohler55/oj
  language: C
  from: "v3.15.1"
  to: "v3.16.0"
  ref: "527c99f60952"
  sources:
    - path: CHANGELOG.md
      items: 257-262

- repo: msgpack/msgpack-python
  language: Python
  from: "v1.1.2"
  to: "v1.2.0"
  ref: "d5a3775d9b0a"
  sources:
    - path: CHANGELOG.md
      items: 70-79
      ambiguous: 71 74

- repo: msgpack/msgpack-java
  language: Java
  from: "v0.8.24"
  to: "v0.9.0"
  ref: "0a15692c14cf"
  sources:
    - path: RELEASE_NOTES.md
      items: 69-80
      blocks: 57-58 60-62 64-65 67

- repo: fossar/selfoss
  language: PHP
  from: "2.18"
  to: "2.19"
  ref: "b33775d75379"
  sources:
    - path: NEWS.md
      items: 76-204
      blocks: 73
      breaking: 128 140 172-173 181 185 190-191 199 204
      ambiguous: 73-78 130-132 137 165 167 174 177 179 187-188 195 203

- repo: statsd/statsd
  language: JavaScript
  from: "v0.8.6"
  to: "v0.9.0"
  ref: "f7157b880631"
  sources:
    - path: Changelog.md
      items: 21-25

- repo: motdotla/node-lambda
  language: JavaScript
  from: "0.19.1"
  to: "0.20.0"
  ref: "48b0a35fc779"
  sources:
    - path: CHANGELOG.md
      items: 435-442
      ambiguous: 437
