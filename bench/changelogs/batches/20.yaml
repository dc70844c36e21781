# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: mahmoud/boltons
  language: Python
  from: "26.1.0"
  to: "26.2.0"
  ref: "d31d821d56c8"
  sources:
    - path: CHANGELOG.md
      items: 109-152
      ignorePattern: '(?<=`\])\[[\w.]+\]'
      ambiguous: 114-116 119

- repo: rust-ndarray/ndarray
  language: Rust
  from: "0.15.6"
  to: "0.16.0"
  ref: "53df84ade302"
  sources:
    - path: RELEASES.md
      items: 186-233 239-262
      ignorePattern: ' by \[@[\w-]+\](?:\([^)]*\))? \[#\d+\](?:\([^)]*\))?(?:<br>)?'
      breaking: 195
      ambiguous: 186 196-197 207-208

- repo: apache/commons-codec
  language: Java
  from: "rel/commons-codec-1.18.0"
  to: "rel/commons-codec-1.19.0"
  ref: "b23aa8f6ff7a"
  sources:
    - path: RELEASE-NOTES.txt
      items: 254-290
      ignorePattern: 'CODEC-\d+:|Thanks to .*'
      ambiguous: 262 272

- repo: stephane/libmodbus
  language: C
  from: "v3.1.12"
  to: "v3.2.0"
  ref: "a9b025d12289"
  sources:
    - path: NEWS.md
      items: 5-58
      ignorePattern: '\((?:reported by|Coverity CID|closes) [^)]*\)'
      ambiguous: 7-8 13 31

- repo: SeaQL/sea-query
  language: Rust
  from: "0.30.7"
  to: "0.31.0"
  ref: "e42b17546891"
  sources:
    - path: CHANGELOG.md
      items: 830-831 897 923-924 937-959
      blocks: 835 898 925
      breaking: 835-942
      ambiguous: 958-959

- repo: uber/NullAway
  language: Java
  from: "v0.11.3"
  to: "v0.12.0"
  ref: "fe0a7e337ee8"
  sources:
    - path: CHANGELOG.md
      items: 798-803 808-811 813-820 822-831
      itemPattern: '^(?:\*|  -)\s'
      ignorePattern: 'Thanks @\w+ for the contributions!'
      ambiguous: 798 808-809 817-818

- repo: hashie/hashie
  language: Ruby
  from: "v4.1.0"
  to: "v5.0.0"
  ref: "622e6714b360"
  sources:
    - path: CHANGELOG.md
      items: 202-227
      ignorePattern: '\[#\d+\]\([^)]*\):| - \[@.*'
      ambiguous: 210 218
    - path: UPGRADING.md
      topics: 154-192
      breaking: 154-192

- repo: rust-random/getrandom
  language: Rust
  from: "v0.2.15"
  to: "v0.3.0"
  ref: "3181c312628d"
  sources:
    - path: CHANGELOG.md
      items: 217-252
      breaking: 217-227
      ambiguous: 237

- repo: tortoise/tortoise-orm
  language: Python
  from: "0.25.4"
  to: "1.0.0"
  ref: "50c378a957c1"
  sources:
    - path: CHANGELOG.rst
      items: 324-365
      breaking: 324-330
      ambiguous: 356 360
    - path: docs/migration_guide.rst
      items: 175-184 390-394 401
      blocks: 107-109 195-197
      breaking: 107-197 390-394
      ambiguous: 401

- repo: snapview/tungstenite-rs
  language: Rust
  from: "v0.19.0"
  to: "v0.20.0"
  ref: "0110ba3bcd13"
  sources:
    - path: CHANGELOG.md
      items: 78-93
      breaking: 83-87
      ambiguous: 78 82 91 93
