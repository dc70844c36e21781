# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: Shopify/toxiproxy
  language: Go
  from: "v2.12.0"
  to: "v2.13.0"
  ref: "b8b62b6238c2"
  sources:
    - path: CHANGELOG.md
      items: 5-14
      ignorePattern: '\(#\d+, @[^)]*\)'
      ambiguous: 5 13

- repo: terraform-linters/tflint
  language: Go
  from: "v0.46.1"
  to: "v0.47.0"
  ref: "a9674482f78c"
  sources:
    - path: CHANGELOG.md
      items: 11-38
      blocks: 5 7
      ignorePattern: '\(\[@[^)]*\)\)'
      breaking: 11-16
      ambiguous: 5 7 22

- repo: pymodbus-dev/pymodbus
  language: Python
  from: "v3.16.3"
  to: "v3.17.0"
  ref: "be13b55ad5b6"
  sources:
    - path: CHANGELOG.rst
      items: 12-106
      breaking: 29 39 44 83 86
      ambiguous: 30 37 42 45 81 87-89 94-96 98 100-101 104-105
    - path: API_changes.rst
      items: 27-31 35-48
      breaking: 27-31 44-46 48
      ambiguous: 35-43 47

- repo: wntrblm/nox
  language: Python
  from: "2026.08.17"
  to: "2026.10.20"
  ref: "24c920bc2c36"
  sources:
    - path: CHANGELOG.md
      items: 160-191
      blocks: 132-141
      ignorePattern: " by @.*"
      ambiguous: 132 166

- repo: GuillaumeGomez/sysinfo
  language: Rust
  from: "v0.39.6"
  to: "v0.40.0"
  ref: "734e349ae13f"
  sources:
    - path: CHANGELOG.md
      items: 34-65
      breaking: 39-43
      ambiguous: 45 61-62
    - path: migration_guide.md
      blocks: 7 9 11 15 17 19
      breaking: 7-11
      ambiguous: 15-19

- repo: Kong/unirest-java
  language: Java
  from: "v4.10.5"
  to: "v4.11.1"
  ref: "5464fe9b83ae"
  sources:
    - path: CHANGELOG.md
      items: 45-48
      blocks: 44
      breaking: 45-48
      ambiguous: 44

- repo: troessner/reek
  language: Ruby
  from: "v6.6.0"
  to: "v6.7.0"
  ref: "19f7b1f4aae9"
  sources:
    - path: CHANGELOG.md
      items: 7-26
      ignorePattern: '\(\[#\d+\] by [^)]*\)'

- repo: CuyZ/Valinor
  language: PHP
  from: "1.17.0"
  to: "2.0.0"
  ref: "4fbc7a331c46"
  sources:
    - path: docs/pages/project/changelog/version-2.0.0.md
      items: 120-146
      blocks: 8-10 18-20 76-78 96
      breaking: 76 120-131
      ambiguous: 8 96 144
    - path: docs/pages/project/upgrading.md
      items: 216-251
      topics: 18-212
      breaking: 18-251

- repo: merbanan/rtl_433
  language: C
  from: "25.02"
  to: "25.12"
  ref: "88b752d4a5e8"
  sources:
    - path: CHANGELOG.md
      items: 7-54
      breaking: 7-8
      ambiguous: 33 39 42

- repo: ai/nanoid
  language: JavaScript
  from: "5.1.16"
  to: "6.0.0"
  ref: "d5e465f377c4"
  sources:
    - path: CHANGELOG.md
      items: 18-19
      ignorePattern: '\(by @[^)]*\)'
      ambiguous: 19
