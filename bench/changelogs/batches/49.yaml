# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: astral-sh/uv
  language: Rust
  from: "0.13.17"
  to: "0.14.0"
  ref: "26bb5c78b06c"
  sources:
    - path: CHANGELOG.md
      items: 13-235
      ignorePattern: '\[astral-sh/uv#\d+\]\([^)]*\)'
      breaking: 13-193
      ambiguous: 197-209 235

- repo: fluxcd/flagger
  language: Go
  from: "v1.43.0"
  to: "v1.44.0"
  ref: "69b129fb4388"
  sources:
    - path: CHANGELOG.md
      items: 52-75
      breaking: 56
      ambiguous: 58 60 62

- repo: kubernetes-sigs/aws-ebs-csi-driver
  language: Go
  from: "v1.69.0"
  to: "v1.70.0"
  ref: "8754493b5560"
  sources:
    - path: CHANGELOG.md
      items: 14-19 25-26 32-99 105
      blocks: 8 10
      ignorePattern: '\[@[^\]]+\]\([^)]*\)'
      breaking: 8-10
      ambiguous: 19 105

- repo: gfx-rs/wgpu
  language: Rust
  from: "v29.0.0"
  to: "v30.0.0"
  ref: "832efa0afa14"
  sources:
    - path: CHANGELOG.md
      items: 696-868
      topics: 577-690
      ignorePattern: '[Bb]y @[\w-]+(?:(?:,| and|, and) @[\w-]+)*(?: in)?'
      breaking: 579 597 703 760-761 767 773 778
      ambiguous: 620 649 686 718 762-766 768-769 776-777 788-790 794 805 814-819 864

- repo: OISF/suricata
  language: C
  from: "suricata-4.0.1"
  to: "suricata-4.1.0"
  ref: "1699232e2e75"
  sources:
    - path: ChangeLog
      items: 2098-2251
      itemPattern: "^(?:Bug|Feature|Optimization) #"
      ignorePattern: '^(?:Bug|Feature|Optimization) #\d+:'
      ambiguous: 2173 2187 2190 2196-2198 2215

- repo: centrifugal/centrifugo
  language: Go
  from: "v6.9.7"
  to: "v6.10.0"
  ref: "efd5e6b9317b"
  sources:
    - path: misc/release/notes.md
      ref: "v6.10.0"
      items: 13-61
      ignorePattern: 'Thanks @\S+|\[centrifugal/centrifuge#\d+\]\([^)]*\)'
      ambiguous: 13 15 24 30-35 40

- repo: ipython/ipython
  language: Python
  from: "9.17.1"
  to: "9.18.0"
  ref: "a81db90e7595"
  sources:
    - path: docs/source/whatsnew/version9.rst
      items: 116-176
      topics: 64-111
      blocks: 85-89
      ignorePattern: ':gh(?:pull|issue):\x60\d+\x60|:(?:class|meth|func|mod|magic):'
      breaking: 85
      ambiguous: 67 140 159

- repo: prometheus-community/postgres_exporter
  language: Go
  from: "v0.20.1"
  to: "v0.21.0"
  ref: "5d3d169fb3f6"
  sources:
    - path: CHANGELOG.md
      items: 52-88
      blocks: 9-17 19-21 35-38
      ignorePattern: '\[(?:CHANGE|FEATURE|ENHANCEMENT|BUGFIX)\]|by @\S+ in \S+'
      ambiguous: 9-60 79-80

- repo: prometheus/mysqld_exporter
  language: Go
  from: "v0.15.1"
  to: "v0.16.0"
  ref: "bf6175f30f44"
  sources:
    - path: CHANGELOG.md
      items: 88-103
      ignorePattern: '\[(?:CHANGE|FEATURE|ENHANCEMENT|BUGFIX)\]'
      ambiguous: 88 103

- repo: rwf2/Rocket
  language: Rust
  from: "v0.3.0"
  to: "v0.4.0"
  ref: "0ca096f705d6"
  sources:
    - path: CHANGELOG.md
      items: 2178-2213 2280-2462 2506-2558 2575-2581
      itemPattern: '^  \*'
      blocks: 2249-2251 2262-2263
      breaking: 2249-2462
      ambiguous: 2185 2187 2192 2195 2199 2203 2209 2510 2515 2526 2552-2558
