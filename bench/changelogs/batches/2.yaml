# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: thanos-io/thanos
  language: Go
  from: "v0.36.1"
  to: "v0.37.0"
  ref: "2c2b49a5196d"
  sources:
    - path: CHANGELOG.md
      items: 329-381
      breaking: 379
      ambiguous: 368-369 375 380-381

- repo: celery/celery
  language: Python
  from: "v4.4.7"
  to: "v5.0.0"
  ref: "75ee7de451e1"
  sources:
    - path: docs/history/changelog-5.0.rst
      items: 121-173
      breakingPattern: "Breaking Change"
      ambiguous: 122 131-139 147 165-173
    - path: docs/history/whatsnew-5.0.rst
      topics: 113-152 163-176 198-330
      breaking: 113-330

- repo: BurntSushi/ripgrep
  language: Rust
  from: "12.1.1"
  to: "13.0.0"
  ref: "496a9db8afad"
  sources:
    - path: CHANGELOG.md
      items: 552-628
      blocks: 521-522 536-539 543-546
      breaking: 521-546
      ambiguous: 618

- repo: junit-team/junit5
  language: Java
  from: "r6.0.3"
  to: "r6.1.0"
  ref: "r6.1.0"
  sources:
    - path: documentation/modules/ROOT/partials/release-notes/release-notes-6.1.0.adoc
      items: 8-17 30-158
      ambiguous: 42-46 92-97

- repo: sidekiq/sidekiq
  language: Ruby
  from: "v7.3.9"
  to: "v8.0.0"
  ref: "db3a06ee1529"
  sources:
    - path: Changes.md
      items: 211-237
      breaking: 211-215
      ambiguous: 221 227 233 235-237
    - path: docs/8.0-Upgrade.md
      items: 31-55
      breaking: 31-40
      ambiguous: 44-55

- repo: Seldaek/monolog
  language: PHP
  from: "2.5.0"
  to: "3.0.0"
  ref: "b68d165f6e9f"
  sources:
    - path: CHANGELOG.md
      items: 207-244
      breaking: 218-236
      ambiguous: 207 240-244
    - path: UPGRADE.md
      items: 11-98
      breaking: 11 14-29 37-45 55-98
      ambiguous: 12 33 48

- repo: jqlang/jq
  language: C
  from: "jq-1.7.1"
  to: "jq-1.8.0"
  ref: "0cd6c78cf0cf"
  sources:
    - path: NEWS.md
      items: 146-376
      breaking: 286-287
      breakingPattern: "is a breaking change"
      ambiguous: 146 156-161 171 276-278 329

- repo: socketio/socket.io
  language: JavaScript
  from: "3.1.2"
  to: "4.0.0"
  ref: "14be6b2215da"
  sources:
    - path: packages/socket.io/CHANGELOG.md
      items: 799-807
      ambiguous: 799

- repo: hashicorp/terraform-provider-tls
  language: Go
  from: "v3.4.0"
  to: "v4.0.0"
  ref: "da83d51e9083"
  sources:
    - path: CHANGELOG.md
      items: 105-132
      breaking: 121-132
      ambiguous: 105-113

- repo: pypa/pip
  language: Python
  from: "25.2"
  to: "25.3"
  ref: "466cd2742b8f"
  sources:
    - path: NEWS.rst
      items: 406-462
      breaking: 406-409 417-419
      ambiguous: 410
