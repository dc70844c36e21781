# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: prometheus/client_golang
  language: Go
  from: "v1.21.1"
  to: "v1.22.0"
  ref: "07a649b587de"
  sources:
    - path: CHANGELOG.md
      items: 81-84
      blocks: 66
      ignorePattern: ":warning:"
      breaking: 66 84
      ambiguous: 82

- repo: nedbat/coveragepy
  language: Python
  from: "7.6.12"
  to: "7.7.0"
  ref: "210ade2b3bed"
  sources:
    - path: CHANGES.rst
      items: 441-458
      ignorePattern: ',? thanks to `[^`]*`_|Thanks .*|Closes `issue \d+`_'
      ambiguous: 448

- repo: crossterm-rs/crossterm
  language: Rust
  from: "0.26.1"
  to: "0.27.0"
  ref: "2578e41d8e86"
  sources:
    - path: CHANGELOG.md
      items: 189-202
      breaking: 201-202
      ambiguous: 197

- repo: java-native-access/jna
  language: Java
  from: "5.13.0"
  to: "5.14.0"
  ref: "b17ca62faeb7"
  sources:
    - path: CHANGES.md
      items: 125-132 136-138 142-145
      ambiguous: 142-144

- repo: kaminari/kaminari
  language: Ruby
  from: "v1.1.1"
  to: "v1.2.0"
  ref: "10ea07f0d5d3"
  sources:
    - path: CHANGELOG.md
      items: 101-115
      ambiguous: 101

- repo: httprb/http
  language: Ruby
  from: "v5.3.1"
  to: "v6.0.0"
  ref: "26bfb5703625"
  sources:
    - path: CHANGELOG.md
      items: 214-313 315-420
      breaking: 331 342 345
      breakingPattern: '\*\*Breaking:\*\*'
      ambiguous: 252 259 313 319 336-340 348-351 365 381 389 399 407-413
    - path: UPGRADING.md
      topics: 6-9 34-160 188-259 307-337 426-431
      blocks: 161 262 281 297 338 351 367 377 391
      ignorePattern: '^### \d+\.'
      breaking: 6-296 307-431
      ambiguous: 297

- repo: ruflin/Elastica
  language: PHP
  from: "8.2.0"
  to: "9.0.0"
  ref: "5513487cfe2a"
  sources:
    - path: CHANGELOG.md
      items: 66-69 78-79
      breaking: 66-69
      ambiguous: 78-79
    - path: UPGRADE-9.0.md
      items: 130-136 140-144
      topics: 6-127
      breaking: 6-55 61-144
      ambiguous: 57

- repo: nikic/PHP-Parser
  language: PHP
  from: "v4.18.0"
  to: "v5.0.0"
  ref: "de4244d3d60e"
  sources:
    - path: CHANGELOG.md
      items: 230 239-262 271-297 308-331 341-357 359-360 364-372 381-401
      breaking: 261-262 278-282 291 318 321 372 400
      ambiguous: 247 254 256 276 285-286 297 313-316 323 352-356 366-367 381-386 395
    - path: UPGRADE-5.0.md
      items: 530-534
      topics: 4-526
      breaking: 8-293 309-533
      ambiguous: 6 296 534

- repo: madler/zlib
  language: C
  from: "v1.2.13"
  to: "v1.3"
  ref: "3a4e51569cbd"
  sources:
    - path: ChangeLog
      items: 100-115
      ambiguous: 100

- repo: typeorm/typeorm
  language: JavaScript
  from: "1.0.0"
  to: "1.1.0"
  ref: "965f18cc5f2b"
  sources:
    - path: CHANGELOG.md
      items: 68-85
      ambiguous: 70-71 78
