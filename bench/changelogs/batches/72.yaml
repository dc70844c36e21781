# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: lldap/lldap
  language: Rust
  from: "v0.5.0"
  to: "v0.6.0"
  ref: "92e8ae2c949b"
  sources:
    - path: CHANGELOG.md
      items: 199-273
      blocks: 253
      breaking: 199
      ambiguous: 220 222 225

- repo: mkj/dropbear
  language: C
  from: "DROPBEAR_2025.89"
  to: "DROPBEAR_2026.90"
  ref: "30af07774f6a"
  sources:
    - path: CHANGES
      items: 256-332
      breaking: 267 296
      ambiguous: 300 306 310 313

- repo: healthchecks/healthchecks
  language: Python
  from: "v4.4"
  to: "v5.0"
  ref: "47ac78a18578"
  sources:
    - path: CHANGELOG.md
      items: 79-89
      blocks: 57-58 60-63 65-68 70-76
      breaking: 57 60
      ambiguous: 65 70 83 85 89

- repo: imgproxy/imgproxy
  language: Go
  from: "v3.31.3"
  to: "v4.0.0"
  ref: "86cd06341405"
  sources:
    - path: CHANGELOG.md
      items: 220-268 273-276
      breaking: 252-268
      ambiguous: 239 242-245 247-249 276

- repo: electerious/Ackee
  language: JavaScript
  from: "v3.7.3"
  to: "v3.8.0"
  ref: "98619a6dee53"
  sources:
    - path: CHANGELOG.md
      items: 11-22
      ambiguous: 12

- repo: Keats/jsonwebtoken
  language: Rust
  from: "v10.4.0"
  to: "v11.0.0"
  ref: "086698c51620"
  sources:
    - path: CHANGELOG.md
      items: 19-38
      breaking: 22-28 33
      ambiguous: 32

- repo: googleapis/google-auth-library-java
  language: Java
  from: "v1.41.0"
  to: "v1.42.0"
  ref: "9ac2d4340ebc"
  sources:
    - path: CHANGELOG.md
      items: 27-32
      ambiguous: 27

- repo: jhawthorn/discard
  language: Ruby
  from: "v1.4.0"
  to: "v2.0.0"
  ref: "b4780e8ee95a"
  sources:
    - path: CHANGELOG.md
      items: 4-5
      ambiguous: 4-5

- repo: jsonrainbow/json-schema
  language: PHP
  from: "6.15.1"
  to: "6.16.0"
  ref: "3ddcb725636c"
  sources:
    - path: CHANGELOG.md
      items: 29-34

- repo: gophercloud/gophercloud
  language: Go
  from: "v2.15.0"
  to: "v2.16.0"
  ref: "d432c1bace90"
  sources:
    - path: CHANGELOG.md
      ref: "v2.16.0"
      items: 3-33
      ignorePattern: '\[GH-\d+\]\([^)]*\)'
      ambiguous: 24-25
