# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: rust-windowing/winit
  language: Rust
  from: "v0.29.15"
  to: "v0.30.0"
  ref: "c96635f1d70d"
  sources:
    - path: winit/src/changelog/v0.30.md
      items: 195-414
      breaking: 223-231 344-404
      ambiguous: 222 233-245 250-252 340 413-414

- repo: helix-editor/helix
  language: Rust
  from: "23.03"
  to: "23.05"
  ref: "ffcec2edeb99"
  sources:
    - path: CHANGELOG.md
      items: 1323-1432
      ambiguous: 1325 1348 1360 1415

- repo: jdbi/jdbi
  language: Java
  from: "v3.51.0"
  to: "v3.52.0"
  ref: "32db1776d191"
  sources:
    - path: RELEASE_NOTES.md
      items: 306-317
      topics: 283-303
      breaking: 311
      ambiguous: 285 315

- repo: OpenFeign/feign
  language: Java
  from: "10.2.3"
  to: "10.3.0"
  ref: "110867f1b61f"
  sources:
    - path: CHANGELOG.md
      ref: "6ff29b11f724"
      items: 118-121 123-125
      ambiguous: 124

- repo: Shopify/liquid
  language: Ruby
  from: "v4.0.3"
  to: "v5.0.0"
  ref: "7e1eba28cd21"
  sources:
    - path: History.md
      items: 176-204
      ignorePattern: ' \[[A-Z][^\]]*\]$'
      breaking: 194-200
      ambiguous: 185-186 188

- repo: rails/sprockets
  language: Ruby
  from: "v3.7.2"
  to: "v4.0.0"
  ref: "49d9f20c00ac"
  sources:
    - path: CHANGELOG.md
      items: 73-84 92-113 115-125
      breaking: 104
      ambiguous: 82 93 99 106 110
    - path: UPGRADING.md
      topics: 14-151
      breaking: 16 44 149
      ambiguous: 30 121

- repo: api-platform/core
  language: PHP
  from: "v3.1.20"
  to: "v3.2.0"
  ref: "5ca132084acd"
  sources:
    - path: CHANGELOG.md
      items: 3171 3173-3201 3234-3237 3245 3247-3248 3253-3297 3304-3306 3308-3319
      blocks: 3205 3228 3239
      breaking: 3194 3317
      ambiguous: 3187 3191-3192 3197 3205 3228 3234 3239 3258 3275 3310 3314-3315

- repo: thephpleague/oauth2-server
  language: PHP
  from: "8.5.4"
  to: "9.0.0"
  ref: "0cc9c02728ac"
  sources:
    - path: CHANGELOG.md
      items: 95-142
      breaking: 117 142
      ambiguous: 96 100 105 109-113 124 128 132 136-138

- repo: timescale/timescaledb
  language: C
  from: "2.21.3"
  to: "2.22.0"
  ref: "dc8715d7935b"
  sources:
    - path: CHANGELOG.md
      items: 1056-1060 1085-1120
      blocks: 1063
      breaking: 1063 1089
      ambiguous: 1091 1094 1097-1099 1109 1112

- repo: lovell/sharp
  language: JavaScript
  from: "v0.33.5"
  to: "v0.34.0"
  ref: "c9234b9b5c8a"
  sources:
    - path: docs/src/content/docs/changelog/v0.34.0.md
      items: 6-52
      breaking: 6-18
      ambiguous: 21 25
