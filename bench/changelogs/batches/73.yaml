# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: isso-comments/isso
  language: Python
  from: "0.13.0"
  to: "0.14.0"
  ref: "fd83c24f280c"
  sources:
    - path: CHANGES.rst
      items: 39-51 69-81 90-113 138-147
      ignorePattern: '\(`#\d+`_[^)]*\)'
      breaking: 69-81
      ambiguous: 104-105 109

- repo: varnish/hitch
  language: C
  from: "1.7.3"
  to: "1.8.0"
  ref: "3061c6b0160f"
  sources:
    - path: CHANGES.rst
      items: 24-40

- repo: fluxcd/image-reflector-controller
  language: Go
  from: "v1.2.5"
  to: "v1.3.0"
  ref: "51f8eccb9527"
  sources:
    - path: CHANGELOG.md
      items: 86-105
      blocks: 33-35 39-43 45-52 54-58 62-67 71-74 76-79 83
      breaking: 45
      ambiguous: 33 39 76 90 96

- repo: DataDog/jmxfetch
  language: Java
  from: "0.51.0"
  to: "0.52.0"
  ref: "859d091856c8"
  sources:
    - path: CHANGELOG.md
      items: 10-13
      ignorePattern: '\(Thanks [^)]*\)'

- repo: deployphp/deployer
  language: PHP
  from: "v7.5.12"
  to: "v8.0.0"
  ref: "c08d1367d8f1"
  sources:
    - path: docs/UPGRADE.md
      items: 7-8 72-93
      topics: 10-68
      breaking: 12 45 72 75 81
      ambiguous: 7-8 64 74 76

- repo: stefanberger/libtpms
  language: C
  from: "v0.9.6"
  to: "v0.10.0"
  ref: "d39af1a6b2b0"
  sources:
    - path: CHANGES
      items: 8-19 21-25
      itemPattern: "^  - "
      breaking: 21

- repo: tkem/cachetools
  language: Python
  from: "v7.3.0"
  to: "v8.0.0"
  ref: "e1d6511a04d6"
  sources:
    - path: CHANGELOG.rst
      items: 73-100
      breaking: 73-94

- repo: BurntSushi/jiff
  language: Rust
  from: "0.2.46"
  to: "1.0.0"
  ref: "dd846df56086"
  sources:
    - path: CHANGELOG.md
      items: 205-242
      blocks: 193-196 198-201
      breaking: 198 209 215 217 219 223-227
      ambiguous: 205 211 213

- repo: jantimon/html-webpack-plugin
  language: JavaScript
  from: "v5.5.4"
  to: "v5.6.0"
  ref: "9e342d2202e1"
  sources:
    - path: CHANGELOG.md
      items: 68-74

- repo: palkan/logidze
  language: Ruby
  from: "v1.3.1"
  to: "v1.4.0"
  ref: "6164e3d911ac"
  sources:
    - path: CHANGELOG.md
      items: 21-23
      ignorePattern: '\(\[@[^)]*\)'
