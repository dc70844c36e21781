# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: gopasspw/gopass
  language: Go
  from: "v1.15.18"
  to: "v1.16.0"
  ref: "828430db36ac"
  sources:
    - path: CHANGELOG.md
      items: 396-425
      ambiguous: 402

- repo: open-policy-agent/opa
  language: Go
  from: "v1.8.0"
  to: "v1.9.0"
  ref: "551581feecea"
  sources:
    - path: CHANGELOG.md
      items: 1483-1528 1530-1538
      itemPattern: '^ {0,2}-\s'
      blocks: 1376 1427-1429
      ignorePattern: " authored by @.*"
      ambiguous: 1483 1486 1530

- repo: jpadilla/pyjwt
  language: Python
  from: "1.7.1"
  to: "2.0.0"
  ref: "ba0203c7b887"
  sources:
    - path: CHANGELOG.rst
      items: 925-1042
      topics: 819-921
      blocks: 825 916 919
      ignorePattern: '\sby\s+@\S+'
      breaking: 831-837 852-866 877 966 974
      ambiguous: 822-825 847 872 944 973 975 977 985 987 1021 1025

- repo: tornadoweb/tornado
  language: Python
  from: "v6.3.3"
  to: "v6.4.0"
  ref: "e58d19ff023d"
  sources:
    - path: docs/releases/v6.4.0.rst
      items: 10-91
      ambiguous: 16-29 59 73 82 90

- repo: launchbadge/sqlx
  language: Rust
  from: "v0.5.13"
  to: "v0.6.0"
  ref: "727c77890cfb"
  sources:
    - path: CHANGELOG.md
      items: 1644-1711
      breaking: 1644-1675
      ambiguous: 1679 1690 1695

- repo: Kotlin/kotlinx.coroutines
  language: Java
  from: "1.9.0"
  to: "1.10.0"
  ref: "c4b492a719ab"
  sources:
    - path: CHANGES.md
      items: 135-146
      ignorePattern: "Thanks, @.*"
      breaking: 137
      ambiguous: 135 138 140

- repo: rspec/rspec-core
  language: Ruby
  from: "v3.12.3"
  to: "v3.13.0"
  ref: "aec5f49485d9"
  sources:
    - path: Changelog.md
      items: 30-40
      ignorePattern: '\([A-Z][^()]*#\d+\)'
      ambiguous: 31 34

- repo: thephpleague/commonmark
  language: PHP
  from: "2.8.3"
  to: "2.9.0"
  ref: "bbed2315fd1c"
  sources:
    - path: CHANGELOG.md
      items: 435-460
      ignorePattern: '\(GHSA-[\w-]+\)'
      ambiguous: 444-445 453-455 459
    - path: docs/2.x/upgrading.md
      topics: 282-317
      ambiguous: 282-317

- repo: libevent/libevent
  language: C
  from: "release-2.0.22-stable"
  to: "release-2.1.8-stable"
  ref: "d7e23b675629"
  sources:
    - path: ChangeLog-2.1
      items: 374-378 380 382-385 387-390 392-396 399-807 817-820 829-833 835-847 849-868 870-880 882-888 890-901 903-927 933-1025 1027-1045 1056 1063 1070 1073-1082 1085-1121 1126-1127 1129-1130 1132-1198 1225-1248 1252-1406 1408-1429 1432 1936-2085 2088-2173 2180-2208
      itemPattern: '^ +o\s'
      ignorePattern: '^ +o |\([0-9a-f]{6,}[^()]*\)\s*$'
      ambiguous: 473 767-768 986 1024 1344-1346 1363 2058 2105 2108 2163 2181

- repo: motdotla/dotenv
  language: JavaScript
  from: "v17.4.2"
  to: "v18.0.0"
  ref: "4c5450405612"
  sources:
    - path: CHANGELOG.md
      items: 74-103
      breaking: 99 102-103
      ambiguous: 95 100-101
