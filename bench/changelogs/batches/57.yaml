# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: spiffe/spire
  language: Go
  from: "v1.16.1"
  to: "v1.17.0"
  ref: "1efd90764eb7"
  sources:
    - path: CHANGELOG.md
      items: 7-35
      ambiguous: 20-21 30

- repo: cometbft/cometbft
  language: Go
  from: "v0.39.3"
  to: "v0.40.0"
  ref: "15e1d5cc5ffa"
  sources:
    - path: CHANGELOG.md
      items: 94-208
      breaking: 200-208
      ambiguous: 114 118 179-181 192

- repo: ipfs/kubo
  language: Go
  from: "v0.42.0"
  to: "v0.43.0"
  ref: "8d5e17c3c121"
  sources:
    - path: docs/changelogs/v0.43.md
      items: 71-72 79-81 130-131 137-138 158-159 211-216 220-227 234-276
      itemPattern: "^ *- "
      topics: 43-216
      blocks: 75 142
      ambiguous: 67-75 87 103 124 130 142 171 175 185 203 258 271

- repo: n0-computer/iroh
  language: Rust
  from: "v1.5.0"
  to: "v1.6.0"
  ref: "8c8b4be4f95f"
  sources:
    - path: CHANGELOG.md
      items: 32-83
      ambiguous: 32 45 83

- repo: sxyazi/yazi
  language: Rust
  from: "v26.5.6"
  to: "v26.8.15"
  ref: "7bce957fa27c"
  sources:
    - path: CHANGELOG.md
      items: 111-167
      breaking: 137-138 140 142-144
      ambiguous: 139 141 148-151

- repo: openvswitch/ovs
  language: C
  from: "v3.7.1"
  to: "v4.0.0"
  ref: "64638dac3fc5"
  sources:
    - path: NEWS
      items: 43-46 48-54 56-61 63-69 71-72 74-75 100-102
      itemPattern: '^ {5}\* '
      blocks: 76-83 84-89 90-97 98
      breaking: 48-52 63 74-102
      ambiguous: 43 60 66

- repo: proftpd/proftpd
  language: C
  from: "v1.3.8"
  to: "v1.3.9"
  ref: "85ce8a0d994c"
  sources:
    - path: NEWS
      items: 269-385
      ignorePattern: '(?:Issue|Bug) \d+ - '
      ambiguous: 290 322-323 329 347 352 369 385
    - path: RELEASE_NOTES
      ref: "v1.3.9"
      items: 12-29 34-38 43-47 53-56 61-67 73-83 88-104 109-162
      itemPattern: '^(?:  \+ | {6}\S)'
      blocks: 167
      breaking: 167
      ambiguous: 22 61 73 81 99 109 124

- repo: JetBrains/Exposed
  language: Kotlin
  from: "1.5.1"
  to: "1.6.0"
  ref: "6e282810f944"
  sources:
    - path: CHANGELOG.md
      items: 60-100
      ignorePattern: 'by @\S+ in \S+|EXPOSED-\d+'
      ambiguous: 87
    - path: documentation-website/Writerside/topics/whats-new-160.md
      items: 37-45
      topics: 51-156
      blocks: 9-11
      ambiguous: 37-45

- repo: apache/cassandra-java-driver
  language: Java
  from: "4.18.1"
  to: "4.19.0"
  ref: "a97824d08417"
  sources:
    - path: changelog/README.md
      items: 58-78
      ignorePattern: '(?:CASS)?JAVA-\d+:|PR \d+:'
      ambiguous: 63 65

- repo: square/kotlinpoet
  language: Kotlin
  from: "1.18.1"
  to: "2.0.0"
  ref: "0f21f81084ab"
  sources:
    - path: docs/changelog.md
      items: 131-138
      blocks: 118-119 121-124 126-129
      ambiguous: 118-132
