# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: showdownjs/showdown
  language: JavaScript
  from: "1.9.1"
  to: "2.0.0"
  ref: "d1a8d16344b8"
  sources:
    - path: CHANGELOG.md
      items: 253-265
      ignorePattern: '\( Thanks @.*|\(\[[0-9a-f]{7}\].*'
      breaking: 253-255

- repo: Delgan/loguru
  language: Python
  from: "0.6.0"
  to: "0.7.0"
  ref: "cc5d4bf35837"
  sources:
    - path: CHANGELOG.rst
      items: 81-91
      ignorePattern: '\(`#\d+ <.*'
      ambiguous: 83-85 91

- repo: norman/friendly_id
  language: Ruby
  from: "5.3.0"
  to: "5.4.0"
  ref: "4699c9791db9"
  sources:
    - path: Changelog.md
      items: 40-45
      ambiguous: 42-44

- repo: infection/infection
  language: PHP
  from: "0.30.3"
  to: "0.31.0"
  ref: "607e24207bc1"
  sources:
    - path: CHANGELOG.md
      items: 35-46
      blocks: 52 59 66
      ignorePattern: ' by @\S+ in \S+'
      breaking: 35 52-66

- repo: pypa/pipx
  language: Python
  from: "1.4.3"
  to: "1.5.0"
  ref: "bdc6d55be8a4"
  sources:
    - path: docs/changelog.rst
      items: 2555-2606
      ignorePattern: '\(:(?:issue|pr):`\d+`\)(?:\s+by[\s\S]*)?'
      ambiguous: 2565 2605

- repo: sabre-io/dav
  language: PHP
  from: "3.2.3"
  to: "4.0.0"
  ref: "163f2c71e16d"
  sources:
    - path: CHANGELOG.md
      items: 143-161 170-210 220-230 233-234 237
      ignorePattern: '\(@[\w-]+\)'
      breaking: 159 208
      ambiguous: 152-153 155-156 187 193 204-205 222 225 228

- repo: mikel/mail
  language: Ruby
  from: "2.7.1"
  to: "2.8.0"
  ref: "d645d7b5b7d0"
  sources:
    - path: CHANGELOG.rdoc
      ref: "2.8.0"
      items: 8-35
      ignorePattern: '\([\w-]+(?:, [\w-]+)*\)$| @\w+$'
      breaking: 8-14
      ambiguous: 17 21 23-25 27

- repo: jarun/nnn
  language: C
  from: "v4.9"
  to: "v5.0"
  ref: "490e48dac8fd"
  sources:
    - path: CHANGELOG
      items: 76-98
      ambiguous: 77

- repo: smoltcp-rs/smoltcp
  language: Rust
  from: "v0.10.0"
  to: "v0.11.0"
  ref: "e560112220f1"
  sources:
    - path: CHANGELOG.md
      items: 138-177
      ambiguous: 160-161 163 166-169 172-175

- repo: google/cadvisor
  language: Go
  from: "v0.38.8"
  to: "v0.39.0"
  ref: "e7ac1ef01ef0"
  sources:
    - path: CHANGELOG.md
      items: 7-8 10-15 17 19-29
      ambiguous: 27
