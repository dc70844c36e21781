# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: petgraph/petgraph
  language: Rust
  from: "petgraph@v0.7.1"
  to: "petgraph@v0.8.0"
  ref: "926546ca7a02"
  sources:
    - path: CHANGELOG.md
      items: 116-150
      breaking: 116-120

- repo: jgrapht/jgrapht
  language: Java
  from: "1.4.0"
  to: "jgrapht-1.5.0"
  ref: "626d9ce425af"
  sources:
    - path: HISTORY.md
      items: 156-187
      itemPattern: '^ {4}-\s'
      ignorePattern: '\((?:spotted|contributed) by [^)]*\)'
      breaking: 156
      ambiguous: 167 180 183-185

- repo: sharkdp/hexyl
  language: Rust
  from: "v0.10.0"
  to: "v0.11.0"
  ref: "6ecc29b9c8c8"
  sources:
    - path: CHANGELOG.md
      items: 96-109
      ignorePattern: '\(@[\w-]+\)'
      breaking: 105
      ambiguous: 100

- repo: apache/commons-csv
  language: Java
  from: "rel/commons-csv-1.10.0"
  to: "rel/commons-csv-1.11.0"
  ref: "2ad0cddd174b"
  sources:
    - path: RELEASE-NOTES.txt
      items: 239-266
      ignorePattern: 'CSV-\d+:|Thanks to .*'
      ambiguous: 240-241 254

- repo: less/less.js
  language: JavaScript
  from: "v4.1.3"
  to: "v4.2.0"
  ref: "d3718a57cc96"
  sources:
    - path: CHANGELOG.md
      items: 219-223
      ignorePattern: '\(@[\w-]+\)'

- repo: rust-lang/hashbrown
  language: Rust
  from: "v0.14.5"
  to: "v0.15.0"
  ref: "781fdd1bfddc"
  sources:
    - path: CHANGELOG.md
      items: 143-149 154-174
      blocks: 136-139
      breaking: 136 170-174
      ambiguous: 156-162

- repo: onsi/ginkgo
  language: Go
  from: "v2.13.2"
  to: "v2.14.0"
  ref: "ec867ddd9960"
  sources:
    - path: CHANGELOG.md
      items: 743-759
      blocks: 739 741
      ignorePattern: '\[[0-9a-f]{7}\]'

- repo: mock-server/mockserver
  language: Java
  from: "mockserver-5.14.0"
  to: "mockserver-5.15.0"
  ref: "7be02b4aacb5"
  sources:
    - path: changelog.md
      items: 6728-6746

- repo: npm/node-semver
  language: JavaScript
  from: "v7.3.8"
  to: "v7.4.0"
  ref: "10745038c12c"
  sources:
    - path: CHANGELOG.md
      items: 197-212
      ignorePattern: '\(@[^)]*\)|\[`[0-9a-f]{7}`\]\([^)]*\)'

- repo: orhun/git-cliff
  language: Rust
  from: "v0.10.0"
  to: "v1.0.0"
  ref: "39ddd9234954"
  sources:
    - path: CHANGELOG.md
      items: 1347-1370
      ignorePattern: ' - \(\[[0-9a-f]{7}\].*'
      breaking: 1349 1351
