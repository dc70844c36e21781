# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: FasterXML/java-classmate
  language: Java
  from: "classmate-1.7.3"
  to: "classmate-1.8.0"
  ref: "efc462b26db8"
  sources:
    - path: VERSION.txt
      items: 14-96
      itemPattern: '^(?:#\d+:|-)\s'
      ignorePattern: '\((?:fix by|reported)[^)]*\)'
      breaking: 83
      ambiguous: 16-22 30-40 49-55 61 68-82 90-93

- repo: sebastianbergmann/exporter
  language: PHP
  from: "7.0.2"
  to: "8.0.3"
  ref: "add0aea4fe3e"
  sources:
    - path: ChangeLog.md
      items: 48-64
      ambiguous: 64

- repo: django/channels
  language: Python
  from: "3.0.5"
  to: "4.0.0"
  ref: "531894e5b2a8"
  sources:
    - path: docs/releases/4.0.0.rst
      items: 45-136
      blocks: 9-11
      breaking: 93-132
      ambiguous: 9 45-47 59-75

- repo: alexreisner/geocoder
  language: Ruby
  from: "v1.4.9"
  to: "v1.5.0"
  ref: "83aaa083a2d0"
  sources:
    - path: CHANGELOG.md
      items: 134-139
      ignorePattern: '\(thanks [^)]*\)'
      breaking: 137 139
      ambiguous: 134-136

- repo: FactoryBoy/factory_boy
  language: Python
  from: "2.12.0"
  to: "3.0.0"
  ref: "ae9f2f4650af"
  sources:
    - path: docs/changelog.rst
      items: 181-209
      itemPattern: '^ {4}-\s'
      blocks: 163-177
      ignorePattern: ", thanks `.*|<https?://[^>]*>"
      breaking: 163 183-188
      ambiguous: 181-182 196 207-208

- repo: pallets-eco/flask-caching
  language: Python
  from: "v2.4.1"
  to: "v2.5.0"
  ref: "e437a9b4ebb6"
  sources:
    - path: CHANGES.rst
      items: 37-112
      breaking: 68
      ambiguous: 42 49 54 60-63 72 79 107

- repo: twilio/twilio-java
  language: Java
  from: "11.4.0"
  to: "12.0.0"
  ref: "d3fc9a9aac6e"
  sources:
    - path: CHANGES.md
      items: 1495-1497
      breaking: 1496
      ambiguous: 1497
    - path: UPGRADE.md
      blocks: 59-60 67 134 137
      breaking: 59-67
      ambiguous: 134 137

- repo: ericcornelissen/shescape
  language: JavaScript
  from: "v1.7.4"
  to: "v2.0.0"
  ref: "e1fb64754b68"
  sources:
    - path: CHANGELOG.md
      items: 143-152
      breaking: 143-150
      ambiguous: 152
    - path: docs/migration.md
      blocks: 32-38 40-44 46-48
      breaking: 32-48

- repo: auth0/jwks-rsa-java
  language: Java
  from: "0.4.0"
  to: "0.5.0"
  ref: "bbd22a0bde98"
  sources:
    - path: CHANGELOG.md
      items: 262-272

- repo: liip/LiipImagineBundle
  language: PHP
  from: "1.9.1"
  to: "2.0.0"
  ref: "8ab095b983da"
  sources:
    - path: CHANGELOG.md
      items: 365-394
      breaking: 365
      ambiguous: 367 373 376 393
    - path: UPGRADE.md
      items: 84-158
      itemPattern: '^ {2}-\s'
      breaking: 84-103 114-119 126-158
      ambiguous: 109 122
