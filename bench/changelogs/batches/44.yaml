# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: pydata/xarray
  language: Python
  from: "v2026.07.0"
  to: "v2026.09.0"
  ref: "ce75b5ddba70"
  sources:
    - path: doc/whats-new.rst
      items: 1330-1548 1554-1579
      ignorePattern: 'By\s+`[^`]*`_(?:\s+and\s+`[^`]*`_)?'
      breaking: 1362-1379
      ambiguous: 1383 1424 1480 1486 1495 1508 1516 1532

- repo: netbox-community/netbox
  language: Python
  from: "v4.6.10"
  to: "v4.7.0"
  ref: "4deb552218ba"
  sources:
    - path: docs/release-notes/version-4.7.md
      items: 342-375 421-587
      topics: 379-417
      breaking: 342-375 467 470-474 476-478 480-481 485
      ambiguous: 393 409 413 424 429-430 433 435 437-438 441-442 446-448 459-463 468 475 479 482 486 490 512 550 556 560 564 566 581-583

- repo: influxdata/telegraf
  language: Go
  from: "v1.39.3"
  to: "v1.40.0"
  ref: "d90e59ab2b90"
  sources:
    - path: CHANGELOG.md
      items: 620-805
      breaking: 646-654
      ambiguous: 620-645 710

- repo: remix-run/react-router
  language: TypeScript
  from: "react-router@7.18.0"
  to: "react-router@8.0.0"
  ref: "30e51948fba1"
  sources:
    - path: packages/react-router/CHANGELOG.md
      items: 408-447
      breaking: 408-432
    - path: docs/upgrading/v7.md
      blocks: 16 44 85 111 166 226 280 336 366 393
      breaking: 16 44 111 166 226 280 336
      ambiguous: 85 366 393

- repo: pulumi/pulumi
  language: Go
  from: "v3.277.0"
  to: "v3.278.0"
  ref: "3d18064e7dc2"
  sources:
    - path: CHANGELOG.md
      items: 228-258
      breaking: 258
      ambiguous: 251

- repo: hashicorp/packer
  language: Go
  from: "v1.15.4"
  to: "v1.16.0"
  ref: "a6b45ea98389"
  sources:
    - path: CHANGELOG.md
      items: 190-243
      ignorePattern: '\[GH-\d+\]\([^)]*\)'

- repo: citusdata/citus
  language: C
  from: "v13.2.0"
  to: "v14.0.0"
  ref: "0f57d478336d"
  sources:
    - path: CHANGELOG.md
      items: 3-55 60-62 66-73 78-85 90-91
      ambiguous: 3 36 39

- repo: fastapi/fastapi
  language: Python
  from: "0.136.3"
  to: "0.137.0"
  ref: "569455f3a189"
  sources:
    - path: docs/en/docs/release-notes.md
      items: 1200 1226-1228 1251-1303
      blocks: 1216
      ignorePattern: 'PR \[#\d+\].*'
      breaking: 1200 1216
      ambiguous: 1226-1228 1293

- repo: dropwizard/dropwizard
  language: Java
  from: "v4.0.16"
  to: "v5.0.0"
  ref: "1fbf92ea2f57"
  sources:
    - path: docs/source/manual/upgrade-notes/upgrade-notes-5_0_x.rst
      topics: 7-154
      breaking: 9 99 134 141
      ambiguous: 17 39 48 55 66 77 88 122 130 147 151

- repo: quickwit-oss/quickwit
  language: Rust
  from: "v0.8.2"
  to: "v0.9.0"
  ref: "fa65761370c6"
  sources:
    - path: CHANGELOG.md
      items: 73-205 209-220
      breaking: 73-79 209-212 215-217
      ambiguous: 82 106 111 147 156-157 161 163-165 213-214
    - path: docs/operating/upgrades.md
      topics: 22-44
      breaking: 24
