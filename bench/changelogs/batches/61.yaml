# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: nginx/nginx-gateway-fabric
  language: Go
  from: "v2.8.1"
  to: "v2.9.0"
  ref: "f1e2ae8d8e32"
  sources:
    - path: CHANGELOG.md
      items: 88-131
      ignorePattern: 'Thanks to \[.*'
      breaking: 88-90 131
      ambiguous: 99 111 117

- repo: hetznercloud/hcloud-go
  language: Go
  from: "v2.51.0"
  to: "v2.52.0"
  ref: "824c9d69228b"
  sources:
    - path: CHANGELOG.md
      items: 75-76
      topics: 45-71
      blocks: 65
      ambiguous: 62-65 76

- repo: stackabletech/kafka-operator
  language: Rust
  from: "26.7.0"
  to: "26.11.0"
  ref: "6f0291d5c7ab"
  sources:
    - path: CHANGELOG.md
      items: 45-48 56-153
      breaking: 83-85 95 104 148 153
      ambiguous: 64 71 87 106 109 113 120 123-124 135 138

- repo: apache/datafusion-sqlparser-rs
  language: Rust
  from: "v0.63.0"
  to: "v0.64.0"
  ref: "7a9ef87bbcd9"
  sources:
    - path: changelog/0.64.0.md
      items: 26-220
      ignorePattern: '(?<=/pull/\d+\)) \(\S+\)$'
      breaking: 26-44
      ambiguous: 48 94 97 111 119 123 126 133 201

- repo: sourcefrog/cargo-mutants
  language: Rust
  from: "v26.2.0"
  to: "v27.0.0"
  ref: "a7a932249b05"
  sources:
    - path: NEWS.md
      items: 36-38
      ambiguous: 36

- repo: syslog-ng/syslog-ng
  language: C
  from: "syslog-ng-4.12.0"
  to: "syslog-ng-4.13.0"
  ref: "8a920ed4535c"
  sources:
    - path: NEWS.md
      ref: "syslog-ng-4.13.0"
      items: 12-319
      itemPattern: '^  \* '
      ambiguous: 74 90 96 121 216

- repo: CLIUtils/CLI11
  language: C++
  from: "v2.6.2"
  to: "v2.7.0"
  ref: "21141b5ec4c3"
  sources:
    - path: CHANGELOG.md
      items: 128-229
      blocks: 120-124
      ambiguous: 145 149 192

- repo: strimzi/strimzi-kafka-bridge
  language: Java
  from: "0.33.1"
  to: "1.0.0"
  ref: "527dd4fe9f53"
  sources:
    - path: CHANGELOG.md
      items: 36-53
      breaking: 47 51-52
      ambiguous: 36 41 50

- repo: GradleUp/shadow
  language: Kotlin
  from: "9.5.1"
  to: "9.6.0"
  ref: "d3a1c3fbbef4"
  sources:
    - path: CHANGELOG.md
      items: 86-97
      breaking: 91
      ambiguous: 90

- repo: cashapp/turbine
  language: Kotlin
  from: "0.13.0"
  to: "1.0.0"
  ref: "8771a1b4565f"
  sources:
    - path: CHANGELOG.md
      items: 43-47
      ambiguous: 43-46
