# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: grafana/tempo
  language: Go
  from: "v2.7.2"
  to: "v2.8.0"
  ref: "e206f3b26eb0"
  sources:
    - path: CHANGELOG.md
      items: 690-809
      breaking: 690-709
      ambiguous: 710-722
    - path: docs/sources/tempo/release-notes/version-2/v2-8.md
      items: 232-236
      topics: 189-220
      breaking: 189-236

- repo: encode/httpx
  language: Python
  from: "0.27.2"
  to: "0.28.0"
  ref: "e347fb5e93b9"
  sources:
    - path: CHANGELOG.md
      items: 31-45
      breaking: 38-39
      ambiguous: 31-32 40 45

- repo: tokio-rs/axum
  language: Rust
  from: "axum-v0.7.9"
  to: "axum-v0.8.0"
  ref: "be2a18d3d539"
  sources:
    - path: axum/CHANGELOG.md
      items: 206-220 222-227 230-231 234-235
      breaking: 206-220
      ambiguous: 225

- repo: pgjdbc/pgjdbc
  language: Java
  from: "REL42.6.0"
  to: "REL42.7.0"
  ref: "64b2f1a21a78"
  sources:
    - path: CHANGELOG.md
      items: 452-470
      ambiguous: 452

- repo: heartcombo/devise
  language: Ruby
  from: "v4.9.4"
  to: "v5.0.0"
  ref: "05811fb8366e"
  sources:
    - path: CHANGELOG.md
      items: 30-84
      itemPattern: '^  \*\s'
      breaking: 30-52

- repo: composer/composer
  language: PHP
  from: "2.8.12"
  to: "2.9.0"
  ref: "86a18d695350"
  sources:
    - path: CHANGELOG.md
      items: 287-316
      itemPattern: '^  \*\s'
      ambiguous: 293

- repo: eclipse-mosquitto/mosquitto
  language: C
  from: "v1.6.12"
  to: "v2.0.0"
  ref: "bc585281971c"
  sources:
    - path: ChangeLog.txt
      items: 1160-1330
      breaking: 1160-1206
      ambiguous: 1207 1236 1244
    - path: www/pages/documentation/migrating-to-2-0.md
      topics: 24-206
      breaking: 24-141
      ambiguous: 143-206

- repo: Unitech/pm2
  language: JavaScript
  from: "v6.0.14"
  to: "v7.0.0"
  ref: "0ee4aa295506"
  sources:
    - path: CHANGELOG.md
      items: 149-206
      breaking: 149
      ambiguous: 164

- repo: benoitc/gunicorn
  language: Python
  from: "21.2.0"
  to: "22.0.0"
  ref: "5ced50eedef4"
  sources:
    - path: docs/content/2024-news.md
      items: 32-58
      breaking: 43-53
      ambiguous: 35-38

- repo: elastic/apm-agent-nodejs
  language: JavaScript
  from: "v3.50.0"
  to: "v4.0.0"
  ref: "6819ab0a744e"
  sources:
    - path: docs/release-notes/index.md
      items: 417 419-420
      ambiguous: 417 419-420
    - path: docs/release-notes/breaking-changes.md
      items: 44-54
      breaking: 44-54
    - path: docs/reference/upgrade-to-v4.md
      topics: 16-100
      breaking: 16-100
