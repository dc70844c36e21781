# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: fluxcd/helm-controller
  language: Go
  from: "v1.6.5"
  to: "v1.7.0"
  ref: "315d61ca2f40"
  sources:
    - path: CHANGELOG.md
      items: 138-161
      topics: 92-135
      blocks: 88-90 127-131
      breaking: 154
      ambiguous: 88 94 127 135 156

- repo: prometheus/snmp_exporter
  language: Go
  from: "v0.30.1"
  to: "v0.31.0"
  ref: "de7f22c0650d"
  sources:
    - path: CHANGELOG.md
      items: 17-50 53-66
      blocks: 5-8 10-13 15
      breaking: 5-15
      ambiguous: 19-23 26 39-41 61

- repo: kubernetes-csi/external-snapshotter
  language: Go
  from: "v8.6.0"
  to: "v8.7.0"
  ref: "e28f8763af98"
  sources:
    - path: CHANGELOG/CHANGELOG-8.7.md
      ref: "v8.7.0"
      items: 11-24
      ambiguous: 20

- repo: open-telemetry/opentelemetry-rust
  language: Rust
  from: "opentelemetry-0.32.0"
  to: "opentelemetry-0.33.0"
  ref: "ea70ed940635"
  sources:
    - path: docs/release_0.33.md
      items: 46-58 71-111
      blocks: 5-10 12-16 25-28 32-35 37-42 62-67
      breaking: 37 46-49 56-57 62 92 98 102 109
      ambiguous: 5-32 52-55 87 94-95
    - path: opentelemetry/CHANGELOG.md
      items: 101-120
      ambiguous: 101
    - path: opentelemetry-sdk/CHANGELOG.md
      items: 167-208 225-242
      ambiguous: 188 225
    - path: opentelemetry-otlp/CHANGELOG.md
      items: 22-232
      breaking: 22 54 59 80 91-144 191-216
      ambiguous: 41-53 72 86 181-187
    - path: opentelemetry-http/CHANGELOG.md
      items: 15-45
      breaking: 18-27 32-40
      ambiguous: 15 30
    - path: opentelemetry-appender-tracing/CHANGELOG.md
      items: 22-24
    - path: opentelemetry-prometheus/CHANGELOG.md
      items: 15
      breaking: 15
    - path: opentelemetry-proto/CHANGELOG.md
      items: 30-36
    - path: opentelemetry-semantic-conventions/CHANGELOG.md
      items: 19

- repo: atuinsh/atuin
  language: Rust
  from: "v18.29.0"
  to: "v18.30.0"
  ref: "02ef0815a25a"
  sources:
    - path: CHANGELOG.md
      items: 52-146
      breaking: 52-55
      ambiguous: 56 67-68

- repo: NLnetLabs/nsd
  language: C
  from: "NSD_4_14_3_REL"
  to: "NSD_4_15_0_REL"
  ref: "2aa741501f0f"
  sources:
    - path: doc/RELNOTES
      items: 181-182 184-251
      itemPattern: '^\t- '
      ambiguous: 181-184 228 232

- repo: libgeos/geos
  language: C++
  from: "3.14.1"
  to: "3.15.0"
  ref: "2cef5e84636c"
  sources:
    - path: NEWS.md
      items: 26-31 34-49 52-63
      itemPattern: "^  - "
      breaking: 26-31

- repo: pgpartman/pg_partman
  language: C
  from: "v5.4.3"
  to: "v5.5.0"
  ref: "e0a6c384a6c7"
  sources:
    - path: CHANGELOG.md
      items: 21-22 26-27 31-35 39-41
      breaking: 21-22
      ambiguous: 26 35

- repo: apolloconfig/apollo
  language: Java
  from: "v2.5.0"
  to: "v3.0.0"
  ref: "4455d175287d"
  sources:
    - path: changes/changes-3.0.0.md
      items: 8-49
      ambiguous: 8 11 13 28 32 38 40 49

- repo: vanniktech/gradle-maven-publish-plugin
  language: Kotlin
  from: "0.35.0"
  to: "0.36.0"
  ref: "e942de4897f9"
  sources:
    - path: CHANGELOG.md
      items: 50-74 77-80
      breaking: 50-52
      ambiguous: 55-58 64 77-80
