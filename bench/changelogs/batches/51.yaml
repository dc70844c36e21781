# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: containers/buildah
  language: Go
  from: "v1.44.0"
  to: "v1.45.0"
  ref: "d21011bf602d"
  sources:
    - path: CHANGELOG.md
      items: 173-295
      itemPattern: '^    \S'
      ambiguous: 215 231 240

- repo: TypeStrong/typedoc
  language: TypeScript
  from: "v0.27.9"
  to: "v0.28.0"
  ref: "6d8c856bbb46"
  sources:
    - path: CHANGELOG.md
      items: 334-392
      breaking: 334-365
      ambiguous: 387-388

- repo: pgbackrest/pgbackrest
  language: C
  from: "release/2.59.0"
  to: "release/2.60.0"
  ref: "f4f194babfcf"
  sources:
    - path: doc/xml/release/2020s/2026/2.60.0.xml
      blocks: 4 21 38 57 72 86 101 114 133 146 160 173 188 200 492 505 518 600 614 626 640
      ignorePattern: "<[^>]+>"
      ambiguous: 4 21 200

- repo: tailwindlabs/tailwindcss
  language: TypeScript
  from: "v4.1.18"
  to: "v4.2.0"
  ref: "8a3dafaf06e1"
  sources:
    - path: CHANGELOG.md
      items: 296-327
      ambiguous: 315 323 327

- repo: nginx/unit
  language: C
  from: "1.34.0"
  to: "1.35.0"
  ref: "76b39e928bd2"
  sources:
    - path: CHANGES
      items: 4-34
      itemPattern: '^    \*\)'
      ignorePattern: '\*\) (?:Security|Change|Feature|Bugfix):'
      ambiguous: 8

- repo: containers/podman
  language: Go
  from: "v5.8.0"
  to: "v6.0.0"
  ref: "eeeb322d3318"
  sources:
    - path: RELEASE_NOTES.md
      ref: "v6.0.0"
      items: 5-36 38-69 71-115 118-136
      breaking: 8-29
      ambiguous: 32 35 57 67-68 71-76 82-83 85 88 101 113 119 122

- repo: networkx/networkx
  language: Python
  from: "networkx-3.5"
  to: "networkx-3.6"
  ref: "765acb5e0700"
  sources:
    - path: doc/release/release_3.6.rst
      items: 9-191
      ignorePattern: '\(\x60#\d+ <[^>]+>\x60_\)'
      breaking: 16-19
      ambiguous: 14-15 20 27 62-63 66 70 73 82 150 158

- repo: paperless-ngx/paperless-ngx
  language: Python
  from: "v3.4.2"
  to: "v3.5.0"
  ref: "5268cf8539a4"
  sources:
    - path: docs/changelog.md
      items: 302-386
      ignorePattern: '\[@[^\]]+\]\([^)]*\)|@\[dependabot\[bot\]\]\([^)]*\)'
      ambiguous: 302 305 318 320 329 355 363 366 368 375 381

- repo: yiisoft/yii2
  language: PHP
  from: "2.0.55"
  to: "2.0.56"
  ref: "88f3dddc0f96"
  sources:
    - path: framework/CHANGELOG.md
      items: 16-88
      ignorePattern: '^- (?:Bug|Enh)(?: #\d+,?)*:?|\([^()]*\)$'
      ambiguous: 17-18 25-26 33 35 40 46-48 50 58 60 62 70-75 81 85
    - path: framework/UPGRADE.md
      items: 59-96
      breaking: 59-96

- repo: pypa/pipenv
  language: Python
  from: "v2026.20.3"
  to: "v2027.0.0"
  ref: "da2b3665bf08"
  sources:
    - path: CHANGELOG.md
      items: 223-396
      ignorePattern: '\x60#[\w-]+ <[^>]+>\x60_'
      ambiguous: 249-256 269-275 283 285 305 322 326 330 351 354 363 371 376 382-384 393
