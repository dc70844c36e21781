# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: python-jsonschema/jsonschema
  language: Python
  from: "v4.17.3"
  to: "v4.18.0"
  ref: "e2e5b1f5c10d"
  sources:
    - path: CHANGELOG.rst
      items: 129-150
      ambiguous: 129-139 146-150

- repo: bheisler/criterion.rs
  language: Rust
  from: "0.3.6"
  to: "0.4.0"
  ref: "3dbc6c618acb"
  sources:
    - path: CHANGELOG.md
      items: 50-76
      breaking: 50-53
      ambiguous: 57-61

- repo: CanCanCommunity/cancancan
  language: Ruby
  from: "2.3.0"
  to: "3.0.0"
  ref: "4362b39b04e6"
  sources:
    - path: CHANGELOG.md
      items: 106 110-118
      ignorePattern: '\(\[@.*'
      ambiguous: 113
    - path: docs/migrating.md
      items: 7-19
      breaking: 7-19

- repo: ljharb/qs
  language: JavaScript
  from: "v6.11.5"
  to: "v6.12.0"
  ref: "1679b2a9ed4d"
  sources:
    - path: CHANGELOG.md
      items: 905-907 910-917 922-924

- repo: grafana/k6
  language: Go
  from: "v0.55.2"
  to: "v0.56.0"
  ref: "fd27353d6ae5"
  sources:
    - path: release notes/v0.56.0.md
      items: 8-9 21-54 56-58
      blocks: 15 64
      ignorePattern: "Thanks, @.*"
      breaking: 8-9
      ambiguous: 21 64

- repo: zellij-org/zellij
  language: Rust
  from: "v0.38.2"
  to: "v0.39.0"
  ref: "f9f665b2fd92"
  sources:
    - path: CHANGELOG.md
      items: 540-557

- repo: presidentbeef/brakeman
  language: Ruby
  from: "v5.4.1"
  to: "v6.0.0"
  ref: "bf71a0bee8b2"
  sources:
    - path: CHANGES.md
      items: 182-188
      ignorePattern: '\([A-Z]\w+ [A-Z]\w+\)'
      breaking: 186
      ambiguous: 184-185

- repo: thoughtbot/shoulda-matchers
  language: Ruby
  from: "v5.3.0"
  to: "v6.0.0"
  ref: "14b314d35685"
  sources:
    - path: CHANGELOG.md
      items: 276-317
      ignorePattern: ' by @[\w-]+(?: and @[\w-]+)?'
      breaking: 276

- repo: OpenPrinting/cups
  language: C
  from: "v2.3.3op2"
  to: "v2.4.0"
  ref: "888056972c81"
  sources:
    - path: CHANGES.md
      ref: "v2.4.0"
      items: 7-12 17-19 24-98
      ignorePattern: '\((?:Issue|Apple) #[^)]*\)'
      breaking: 94
      ambiguous: 17 46-47 71 92-93 97

- repo: fluxcd/source-controller
  language: Go
  from: "v1.2.5"
  to: "v1.3.0"
  ref: "33eab0e1a301"
  sources:
    - path: CHANGELOG.md
      items: 900-920
      blocks: 858-859 861-862 864-868 872-874 876-878 880-881 885-887 889-893 895-897
      breaking: 864 872
      ambiguous: 858 900
