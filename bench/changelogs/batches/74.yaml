# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: prometheus/statsd_exporter
  language: Go
  from: "v0.30.0"
  to: "v0.31.0"
  ref: "939c05f2963e"
  sources:
    - path: CHANGELOG.md
      items: 10-15
      breaking: 13
      ambiguous: 12

- repo: twilio/twilio-go
  language: Go
  from: "v1.31.2"
  to: "v1.32.0"
  ref: "7348ed97b075"
  sources:
    - path: CHANGES.md
      items: 707-758 766-776
      blocks: 762-765
      itemPattern: '^- (?!#|\*\*[^*]+\*\*:$|\.\.\.and )'
      breaking: 722 725 753
      ambiguous: 766

- repo: svenstaro/miniserve
  language: Rust
  from: "v0.32.0"
  to: "v0.33.0"
  ref: "5a3544d0b4c6"
  sources:
    - path: CHANGELOG.md
      items: 24-31
      ignorePattern: '\(thanks @[^)]*\)'

- repo: ytti/oxidized
  language: Ruby
  from: "0.38.1"
  to: "1.0.0"
  ref: "2b961f1d2b46"
  sources:
    - path: CHANGELOG.md
      items: 29-30 41-91
      blocks: 26 32 34 36 38
      ignorePattern: '\(@[^)]*\)'
      breaking: 67-68
      ambiguous: 29-38 49 51-53 58 62-64

- repo: adbar/trafilatura
  language: Python
  from: "v2.3.1"
  to: "v2.4.0"
  ref: "e61339457c09"
  sources:
    - path: HISTORY.md
      items: 7-42
      ignorePattern: ",? by @.*"
      breaking: 13-19
      ambiguous: 7 10 40
    - path: docs/deprecations.rst
      items: 27-38
      breaking: 27-38

- repo: zalando/riptide
  language: Java
  from: "4.5.0"
  to: "5.0.0"
  ref: "56d4ecb974a9"
  sources:
    - path: MIGRATION.md
      topics: 3-101 111-208
      items: 212-235
      blocks: 107
      breaking: 8-145 159-235
      ambiguous: 5 148

- repo: thephpleague/oauth2-google
  language: PHP
  from: "4.2.0"
  to: "5.0.0"
  ref: "23ba9a808fd8"
  sources:
    - path: CHANGELOG.md
      items: 8-12
      ignorePattern: " by @.*"
      ambiguous: 12

- repo: yrutschle/sslh
  language: C
  from: "v2.2.4"
  to: "v2.3.0"
  ref: "07745170999b"
  sources:
    - path: ChangeLog
      blocks: 43-46 48 50-51 53 55
      ignorePattern: '\(Thanks to [^)]*\)'

- repo: expressjs/serve-static
  language: JavaScript
  from: "v1.16.2"
  to: "v2.0.0"
  ref: "47f66397b69d"
  sources:
    - path: HISTORY.md
      items: 33-44
      itemPattern: '^  \* '
      blocks: 20-27 28
      breaking: 40-41
      ambiguous: 38-39

- repo: pypiserver/pypiserver
  language: Python
  from: "v2.3.2"
  to: "v2.4.0"
  ref: "8af16d92e4be"
  sources:
    - path: CHANGES.rst
      items: 67-76
      ignorePattern: "(?<=^- )[0-9a-f]{7} "
      ambiguous: 72 76
