# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: emberjs/ember.js
  language: JavaScript
  from: "v6.12.0-ember-source"
  to: "v7.0.0-ember-source"
  ref: "d2443bde2890"
  sources:
    - path: CHANGELOG.md
      items: 251-284
      ignorePattern: '\[(?:BREAKING|CLEANUP|BUGFIX)\]'
      breaking: 251-253
      ambiguous: 254-260 272

- repo: VictoriaMetrics/VictoriaMetrics
  language: Go
  from: "v1.158.0"
  to: "v1.159.0"
  ref: "dc941f10a3c0"
  sources:
    - path: docs/victoriametrics/changelog/CHANGELOG.md
      items: 33-64
      ignorePattern: "Thanks to .*"
      ambiguous: 42 47 52 57

- repo: linkerd/linkerd2
  language: Go
  from: "stable-2.13.6"
  to: "stable-2.14.0"
  ref: "576e663c8ee1"
  sources:
    - path: CHANGES.md
      items: 536-571 575-605
      itemPattern: '^  \* '
      ignorePattern: '\(thanks\s+@[^)]*\)'
      ambiguous: 557 561 563

- repo: pallets/quart
  language: Python
  from: "0.20.0"
  to: "0.21.0"
  ref: "f60ff61dfa60"
  sources:
    - path: CHANGES.md
      items: 34-45
      ambiguous: 34 38

- repo: patroni/patroni
  language: Python
  from: "v4.1.6"
  to: "v5.0.0"
  ref: "7131b827aabf"
  sources:
    - path: docs/releases.rst
      items: 19-161
      blocks: 13 15
      ignorePattern: ' \([A-Z][^()\n]*\)(?=\n\n)'
      breaking: 13-23
      ambiguous: 39 59 77 81 93 117

- repo: vectordotdev/vector
  language: Rust
  from: "v0.63.0"
  to: "v0.64.0"
  ref: "1bba5c653528"
  sources:
    - path: website/cue/reference/releases/0.64.0.cue
      blocks: 24-24 32-32 40-40 48-51 62-64 72-72 80-80 88-89 97-97 105-107 115-118 129-131 139-139 147-151 159-159 167-171 179-183 191-196 204-204 212-214 225-227 238-240 251-254 262-265 273-275 324-326 337-339 347-347 355-355 363-363 371-371 379-379 394-394 402-404 412-414 422-423
      breaking: 129 225 238 251 337
      ambiguous: 179 379
    - path: website/content/en/releases/0.64.0.md
      blocks: 17-18 47 59 78-79 101-103
      breaking: 17-103

- repo: valkey-io/valkey
  language: C
  from: "8.1.4"
  to: "9.0.0"
  ref: "fa6875b53985"
  sources:
    - path: 00-RELEASENOTES
      ref: "9.0.0"
      items: 21 22 23 24 25 26 27 42 45 46 47 48 51 57 73 77 80 81 84 85 86 89 90 91 94 95 98 101 111 112 113 114 115 116 117 118 119 120 121 122 123 124 130 131 135 136 137 138 139 140 141 142 143 144 145 146 147 148 151 152 153 162 165 176 181 183 193 194 198 203 204 208 209 210 211 212 213 214 215 216 219 220 221
      ambiguous: 80 86 90-91 95 162 165 181 215 219-221

- repo: phusion/passenger
  language: C++
  from: "release-6.2.2"
  to: "release-6.3.0"
  ref: "75373794a48c"
  sources:
    - path: CHANGELOG
      items: 30-52
      ambiguous: 33-38

- repo: jestjs/jest
  language: TypeScript
  from: "v29.7.0"
  to: "v30.0.0"
  ref: "fcf9f06f8c92"
  sources:
    - path: CHANGELOG.md
      items: 367-510
      breakingPattern: '\*\*BREAKING\*\*'
      ambiguous: 367 424 468 479 480 484
    - path: docs/UpgradingToJest30.md
      items: 22-24 108-109
      topics: 28-83 94-97 113-154 187-218
      blocks: 179
      breaking: 22-218

- repo: opentofu/opentofu
  language: Go
  from: "v1.12.6"
  to: "v1.13.0"
  ref: "bccaba5683f5"
  sources:
    - path: CHANGELOG.md
      ref: "v1.13.0"
      items: 7-74 76-79
      breaking: 7
      ambiguous: 14-28 56
