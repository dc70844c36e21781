# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: rust-embedded/embedded-hal
  language: Rust
  from: "embedded-io-v0.6.1"
  to: "embedded-io-v0.7.0"
  ref: "b6b72bdf5a5e"
  sources:
    - path: embedded-io/CHANGELOG.md
      items: 18-28
      ambiguous: 18-22 24

- repo: sparklemotion/mechanize
  language: Ruby
  from: "v2.7.7"
  to: "v2.8.0"
  ref: "51052481ab99"
  sources:
    - path: CHANGELOG.md
      items: 166-178
      ambiguous: 166-167 173

- repo: expressjs/body-parser
  language: JavaScript
  from: "1.20.3"
  to: "2.0.0"
  ref: "cc34cbb794a3"
  sources:
    - path: HISTORY.md
      items: 80-88 90-97 104-114 119-123
      itemPattern: '^ {0,2}\*\s'
      breaking: 80-83 85 104 120
      ambiguous: 84 105 119 122

- repo: xiph/ogg
  language: C
  from: "v1.1.4"
  to: "v1.2.1"
  ref: "06a5e0262cdc"
  sources:
    - path: CHANGES
      items: 61-72 76-79
      ambiguous: 76

- repo: mwiede/jsch
  language: Java
  from: "jsch-0.1.72"
  to: "jsch-0.2.0"
  ref: "d07dae0e7d6d"
  sources:
    - path: ChangeLog.md
      items: 141-152
      itemPattern: '^ {2}\*\s'
      ambiguous: 141

- repo: sharkdp/pastel
  language: Rust
  from: "v0.9.0"
  to: "v0.10.0"
  ref: "01d4252aa794"
  sources:
    - path: CHANGELOG.md
      items: 15-35
      ignorePattern: ', see #\d+.*'

- repo: RustCrypto/RSA
  language: Rust
  from: "v0.8.2"
  to: "v0.9.0"
  ref: "c318d23d3832"
  sources:
    - path: CHANGELOG.md
      items: 240-272
      breaking: 267-272
      ambiguous: 250-264

- repo: python-pendulum/pendulum
  language: Python
  from: "2.1.2"
  to: "3.0.0"
  ref: "74e7b19cba01"
  sources:
    - path: CHANGELOG.md
      items: 81-131
      breaking: 124
      ambiguous: 82 101 103 107 120-123

- repo: prometheus/blackbox_exporter
  language: Go
  from: "v0.27.0"
  to: "v0.28.0"
  ref: "dd512310153b"
  sources:
    - path: CHANGELOG.md
      items: 53-67
      breaking: 53-54
      ambiguous: 58-59

- repo: kmod-project/kmod
  language: C
  from: "v33"
  to: "v34"
  ref: "e4ecccd7391a"
  sources:
    - path: NEWS
      items: 6-192
      itemPattern: '^\t-\s'
      breaking: 65-70 76 101
      ambiguous: 6 11 123
