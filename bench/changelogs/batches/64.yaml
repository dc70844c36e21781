# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: hashicorp/terraform-provider-helm
  language: Go
  from: "v2.17.0"
  to: "v3.0.0"
  ref: "0e0a60f31821"
  sources:
    - path: CHANGELOG.md
      items: 94-130
      blocks: 88 90
      breaking: 94-96
      ambiguous: 88-90 130
    - path: docs/guides/v3-upgrade-guide.md
      topics: 13-246
      items: 19-20 81-82 110 178 246
      breaking: 13-246

- repo: sigstore/cosign
  language: Go
  from: "v2.6.1"
  to: "v3.0.1"
  ref: "ce4ad9d2a0f5"
  sources:
    - path: CHANGELOG.md
      items: 102-106 126-128
      blocks: 100 112-116
      ambiguous: 102 112 126-128

- repo: kubernetes-csi/external-provisioner
  language: Go
  from: "v5.3.0"
  to: "v6.0.0"
  ref: "a9eeb5ba25e4"
  sources:
    - path: CHANGELOG/CHANGELOG-6.0.md
      items: 9-35
      ignorePattern: '\[@[^\]]+\]\([^)]+\)'
      breaking: 9
      ambiguous: 18-19

- repo: cberner/redb
  language: Rust
  from: "v4.6.0"
  to: "v5.0.0"
  ref: "4c593505de06"
  sources:
    - path: CHANGELOG.md
      items: 52-83 100-112
      blocks: 37-43 45-49 86 88-89 92-94 96-97
      breaking: 37-83
      ambiguous: 86-97

- repo: bottlerocket-os/bottlerocket
  language: Rust
  from: "v1.71.0"
  to: "v1.72.0"
  ref: "2b5a6e84dfb7"
  sources:
    - path: CHANGELOG.md
      items: 5-31
      ambiguous: 19

- repo: pybind/pybind11
  language: C++
  from: "v3.0.4"
  to: "v3.1.0"
  ref: "1b2ce7c244d5"
  sources:
    - path: docs/changelog.md
      items: 23-106
      ambiguous: 23-29

- repo: MusicPlayerDaemon/MPD
  language: C++
  from: "v0.24.20"
  to: "v0.25"
  ref: "acbc58d6f97d"
  sources:
    - path: NEWS
      items: 167-220
      itemPattern: "^  - "
      blocks: 221 222
      breaking: 176
      ambiguous: 174 180 184-185 200 218-222

- repo: strongswan/strongswan
  language: C
  from: "6.1.0"
  to: "6.2.0"
  ref: "b969ce45d05c"
  sources:
    - path: NEWS
      items: 4-59
      ambiguous: 59

- repo: square/wire
  language: Kotlin
  from: "6.4.7"
  to: "7.0.0"
  ref: "a898bbe7e14e"
  sources:
    - path: CHANGELOG.md
      items: 274-318 353-430 437-453 460 523-580 584-604
      ignorePattern: 'by\s+\[[^\]]+\]\[\w+\]'
      breaking: 523 532 540-541
      ambiguous: 377 390 402 412 416 429 450 460

- repo: kroxylicious/kroxylicious
  language: Java
  from: "v0.25.1"
  to: "v0.26.0"
  ref: "37bc60d7842d"
  sources:
    - path: CHANGELOG.md
      items: 10-55 57-58 96-125
      breaking: 99 118 123
      ambiguous: 22 24 27 36 47 58 96 108-114 124-125
