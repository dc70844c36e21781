# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: authzed/spicedb
  language: Go
  from: "v1.57.2"
  to: "v1.58.0"
  ref: "1ca80db9003a"
  sources:
    - path: CHANGELOG.md
      items: 16-65
      ignorePattern: '\(https://github\.com/[^)]*\)'
      breaking: 26
      ambiguous: 23 27-29 53 63-64

- repo: karmada-io/karmada
  language: Go
  from: "v1.19.0"
  to: "v1.20.0"
  ref: "f0b7e919efe8"
  sources:
    - path: docs/CHANGELOG/CHANGELOG-1.20.md
      topics: 82-115
      items: 120-169 224-246 261-291 318-332
      ignorePattern: '\(\[#\d+\].*'
      breaking: 136-137 140 269 318
      ambiguous: 128 161-163 238-240 272-273 291

- repo: VictoriaMetrics/operator
  language: Go
  from: "v0.75.2"
  to: "v0.76.0"
  ref: "e854e18ae313"
  sources:
    - path: docs/CHANGELOG.md
      items: 58-91
      blocks: 50 52 54 56
      breaking: 50-54
      ambiguous: 56 60-63 65-66 68 75 83 88

- repo: jj-vcs/jj
  language: Rust
  from: "v0.47.1"
  to: "v0.48.0"
  ref: "650ffd99b777"
  sources:
    - path: CHANGELOG.md
      items: 18-144
      breaking: 30-56
      ambiguous: 18 60 71 118 138

- repo: kube-rs/kube
  language: Rust
  from: "4.2.0"
  to: "5.0.0"
  ref: "ea6bd87e3317"
  sources:
    - path: CHANGELOG.md
      items: 130-131 155-191
      blocks: 110 113-114 117 133 139 142 144
      ignorePattern: 'by @\S+ in \S+'
      breaking: 113 173 178
      ambiguous: 110 165-172 174 176

- repo: pendulum-project/ntpd-rs
  language: Rust
  from: "v1.7.0"
  to: "v1.8.0"
  ref: "6d679aa2507b"
  sources:
    - path: CHANGELOG.md
      items: 47-71
      ambiguous: 51

- repo: fish-shell/fish-shell
  language: Rust
  from: "4.9.3"
  to: "4.10.0"
  ref: "f3a384229114"
  sources:
    - path: CHANGELOG.rst
      items: 9-42
      ignorePattern: ':issue:`\d+`|:(?:envvar|ref|kbd):|<[a-z-]+>'
      breaking: 13
      ambiguous: 9-12 17-18 26 33 35

- repo: Netatalk/netatalk
  language: C
  from: "netatalk-4-5-2"
  to: "netatalk-4-6-0"
  ref: "7907c3b1a022"
  sources:
    - path: NEWS.md
      items: 297-404 407-411 414
      ignorePattern: 'GitHub #\d+'
      breaking: 297-305 321 358 402
      ambiguous: 308 329 336 350 362-370 379-386 397 410
    - path: doc/manual/Upgrading.md
      topics: 58-150
      items: 107-131
      breaking: 60 81-150
      ambiguous: 66

- repo: operator-framework/java-operator-sdk
  language: Java
  from: "v5.6.4"
  to: "v5.7.0"
  ref: "3d8e7a5cea58"
  sources:
    - path: docs/content/en/blog/releases/v5-7-release.md
      topics: 17-207 216-220
      items: 211-214
      blocks: 98-101 150-152 162-164 175-178 180-186
      breaking: 92 98 218
      ambiguous: 55 71 150 213
    - path: docs/content/en/docs/migration/v5-7-migration.md
      topics: 6-120
      items: 31-34 91-112 122-129
      breaking: 6-102 114-129
      ambiguous: 103-111

- repo: GoogleContainerTools/jib
  language: Java
  from: "v3.4.0-maven"
  to: "v3.5.0-maven"
  ref: "56f029707edc"
  sources:
    - path: jib-maven-plugin/CHANGELOG.md
      items: 41-80
      ambiguous: 51 66 75
