# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: Yubico/java-webauthn-server
  language: Java
  from: "1.12.4"
  to: "2.0.0"
  ref: "3a7edfb26096"
  sources:
    - path: NEWS
      items: 557-604 611-625
      itemPattern: '^\*\s'
      breaking: 557-597 611-619
    - path: doc/Migrating_from_v1.adoc
      blocks: 41-42 89-95 131 238-244 293-295 328-333 350-365
      ignorePattern: 'link:https?://[^\s\[]+'
      breaking: 41-365
    - path: webauthn-server-attestation/doc/Migrating_from_v1.adoc
      blocks: 38-44 84-88 119-130 158-162
      ignorePattern: 'link:https?://[^\s\[]+'
      breaking: 38-162

- repo: libimobiledevice/libplist
  language: C
  from: "2.2.0"
  to: "2.3.0"
  ref: "53c04e1aacdf"
  sources:
    - path: NEWS
      items: 181-200
      itemPattern: '^ {2}\*\s'
      breaking: 197
      ambiguous: 181 185

- repo: sebastianbergmann/comparator
  language: PHP
  from: "4.0.8"
  to: "5.0.0"
  ref: "43667478082b"
  sources:
    - path: ChangeLog.md
      items: 277-286
      breaking: 278 284-285
      ambiguous: 277 279-280 286

- repo: php-http/discovery
  language: PHP
  from: "1.4.0"
  to: "1.5.0"
  ref: "f6ea5201bf87"
  sources:
    - path: CHANGELOG.md
      items: 207-215

- repo: pytest-dev/pytest-xdist
  language: Python
  from: "v3.5.0"
  to: "v3.6.0"
  ref: "e9e1e421f50a"
  sources:
    - path: CHANGELOG.rst
      items: 128-164
      ignorePattern: '`#\d+ <[^>]*>`_:|<https?://[^>]*>'
      ambiguous: 128 147 149 157

- repo: mitsuhiko/minijinja
  language: Rust
  from: "2.7.0"
  to: "2.8.0"
  ref: "f42734b6e445"
  sources:
    - path: CHANGELOG.md
      items: 419-462
      ignorePattern: '#\d+'
      ambiguous: 423 428 452

- repo: xmlunit/xmlunit
  language: Java
  from: "v2.7.0"
  to: "v2.8.0"
  ref: "dcde4445d5ec"
  sources:
    - path: RELEASE_NOTES.md
      items: 321-352
      itemPattern: '^\*\s'
      ignorePattern: '(?:(?:Issue|(?:and )?PR)\s+)?\[#\d+\]\([^)]*\)|by\s+\[@[^\]]*\]\([^)]*\)'
      ambiguous: 321 325 338

- repo: pytest-dev/pluggy
  language: Python
  from: "0.13.1"
  to: "1.0.0"
  ref: "faab68002b57"
  sources:
    - path: CHANGELOG.rst
      items: 291-362
      ignorePattern: '`#\d+ <[^>]*>`_:|:class:'
      breaking: 291-301 316 320
      ambiguous: 306-313 328

- repo: agronholm/apscheduler
  language: Python
  from: "v2.1.2"
  to: "v3.0.0"
  ref: "38cc5c1f032f"
  sources:
    - path: docs/versionhistory.rst
      items: 527-541
      ignorePattern: '\(special thanks[^)]*\)'
      breaking: 528 530 532-534 539
      ambiguous: 527 536
    - path: docs/migration.rst
      items: 129-152
      blocks: 157-160 162-163 168-170 172-173
      breaking: 129-173

- repo: flyerhzm/bullet
  language: Ruby
  from: "4.14.0"
  to: "5.0.0"
  ref: "c523cee56ab0"
  sources:
    - path: CHANGELOG.md
      items: 289-306
