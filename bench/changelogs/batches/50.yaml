# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: mikro-orm/mikro-orm
  language: TypeScript
  from: "v6.6.9"
  to: "v7.0.0"
  ref: "6c7cf38239e2"
  sources:
    - path: CHANGELOG.md
      items: 1403-1404 1408 1411 1416 1418 1420 1424-1425 1428-1431 1433 1438-1439 1444 1446-1447 1450-1451 1453 1455 1458-1459 1461 1466-1480 1482-1483 1485-1517 1522-1529
      ignorePattern: ", closes .*"
      ambiguous: 1404 1418 1420 1430 1447 1451 1453 1467-1468 1482-1483 1485-1489 1493-1494 1498 1503 1505 1507 1509-1511 1529
    - path: docs/docs/upgrading-v6-to-v7.md
      topics: 7-85 97-157 187-197 215-757 770-772 801-861
      items: 89-95
      breaking: 7-861

- repo: shakacode/shakapacker
  language: Ruby
  from: "v9.7.0"
  to: "v10.0.0"
  ref: "ebb0f654726e"
  sources:
    - path: CHANGELOG.md
      items: 127-143
      ignorePattern: '\[PR #\d+\]\([^)]*\) by \[[^\]]+\]\([^)]*\)'
      breaking: 133-134
      ambiguous: 138-139
    - path: docs/v10_upgrade.md
      blocks: 37-38 42-48 64-65
      breaking: 37-65

- repo: redis/lettuce
  language: Java
  from: "7.8.0.RELEASE"
  to: "7.9.0.RELEASE"
  ref: "b81790e1ba90"
  sources:
    - path: RELEASE-NOTES.md
      ref: "7.9.0.RELEASE"
      items: 14-27
      ignorePattern: 'by @\S+ in \S+'
      ambiguous: 25-26

- repo: projectcontour/contour
  language: Go
  from: "v1.33.0"
  to: "v1.34.0"
  ref: "bca224743583"
  sources:
    - path: changelogs/CHANGELOG-v1.34.0.md
      items: 128-171
      topics: 17-124
      ignorePattern: '\(#\d+,[^)]*\)'
      ambiguous: 78 105 113 128 134-136 139 142 145 148-156 171

- repo: pdm-project/pdm
  language: Python
  from: "2.29.8"
  to: "2.30.0"
  ref: "93840c9092ea"
  sources:
    - path: CHANGELOG.md
      items: 41-88
      breaking: 79-88
      ambiguous: 49 52 55 61-64 67-69

- repo: fail2ban/fail2ban
  language: Python
  from: "1.1.0"
  to: "1.1.1"
  ref: "749cbebcebb4"
  sources:
    - path: ChangeLog
      items: 56-171
      ignorePattern: 'gh-\d+'
      itemPattern: '^\*'
      breaking: 56-60
      ambiguous: 70-85 90 97 101 104 127 131 136 150 152

- repo: sanic-org/sanic
  language: Python
  from: "v25.3.0"
  to: "v25.12.0"
  ref: "5ffc7b371083"
  sources:
    - path: guide/content/en/release-notes/changelog.md
      items: 15-55
      ambiguous: 15 21 36 43
    - path: guide/content/en/release-notes/2025/v25.12.md
      topics: 18-137
      ambiguous: 20 58 123

- repo: strimzi/strimzi-kafka-operator
  language: Java
  from: "1.3.0"
  to: "1.4.0"
  ref: "3a76d996c53f"
  sources:
    - path: CHANGELOG.md
      items: 14-29 35-55
      breaking: 15 35 41
      ambiguous: 17 20 24 36 45-52

- repo: litestar-org/litestar
  language: Python
  from: "v2.24.0"
  to: "v2.25.0"
  ref: "84b0a43c586b"
  sources:
    - path: docs/release-notes/changelog.rst
      ref: "v2.25.0"
      blocks: 9-16 18-26 28-36 38-46 48-57 63-72 77-84 86-94 96-105 107-115 117-124 126-134
      ignorePattern: '\.\. change::|:(?:type|pr|issue): .*|:(?:class|meth|exc|data):|<[^>]+>'
      ambiguous: 9 18 38 48 77 117 126

- repo: hashicorp/consul-k8s
  language: Go
  from: "v2.0.0"
  to: "v2.1.0"
  ref: "015312f778c6"
  sources:
    - path: CHANGELOG.md
      items: 8-48
      ignorePattern: '\[\[GH-.*'
      ambiguous: 9 37 42-44
