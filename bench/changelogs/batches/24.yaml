# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: jazzband/pip-tools
  language: Python
  from: "7.4.1"
  to: "v7.5.0"
  ref: "f31c1e66e48e"
  sources:
    - path: CHANGELOG.md
      items: 466-560
      ignorePattern: '-- by \{user\}[\s\S]*|\*PRs and issues:\*.*'
      breaking: 516
      ambiguous: 476 488 501

- repo: mitsuhiko/insta
  language: Rust
  from: "1.39.0"
  to: "1.40.0"
  ref: "169c40c034f4"
  sources:
    - path: CHANGELOG.md
      items: 343-379
      ambiguous: 346 350 353 364

- repo: python-attrs/cattrs
  language: Python
  from: "v24.1.3"
  to: "v25.1.0"
  ref: "683aec357bf4"
  sources:
    - path: HISTORY.md
      items: 160-202
      ignorePattern: '\*\*Potentially breaking\*\*:|\{(?:class|meth|func|mod)\}(?=`)'
      breaking: 160 195
      ambiguous: 182 191 198 200
    - path: docs/migrations.md
      topics: 57-76
      breaking: 57-76

- repo: ibireme/yyjson
  language: C
  from: "0.6.0"
  to: "0.7.0"
  ref: "394757f4eb6f"
  sources:
    - path: CHANGELOG.md
      items: 116-134
      breaking: 128-129
      ambiguous: 130

- repo: failsafe-lib/failsafe
  language: Java
  from: "failsafe-2.4.4"
  to: "failsafe-3.0.0"
  ref: "ed3f92739669"
  sources:
    - path: CHANGELOG.md
      items: 99-169
      ignorePattern: 'Issue #\d+ -\s'
      breaking: 99-152 154
      ambiguous: 153 167

- repo: gofiber/fiber
  language: Go
  from: "v2.52.11"
  to: "v3.0.0"
  ref: "cb8c93fe2d0c"
  sources:
    - path: docs/whats_new.md
      ref: "v3.0.0"
      items: 70-78 82-88 123-133 225-232 251 280 302 315 556-633 762-767 852-854 911-913 921-925 1324 1330-1333 1339-1343 1359-1361 1595-1605 1615-1618 1939-1943 1951-1955 2824 2838-2843 2859 2881
      blocks: 64 92-93 137 192 200 219 358 384 419 456 458 483 492 758 794 875 881-882 1107 1113 1198 1202 1216 1242 1263 1293-1295 1299 1309 1314-1316 1347 1355 1375 1379 1383-1384 1388 1394-1396 1400 1402 1444 1563 1565 1570 1575 1579 1611 1626 1634-1636 1727 1755 1784-1786 1805-1809 1828-1832 1852 1868 1915 1957 2016 2045 2074 2103 2138 2159 2180 2203 2219 2241 2274 2312 2344 2387 2635 2715 2740-2741 2759 2766-2768 2789-2790 2802 2885-2886 2904 2936-2937 2957 2986 3006 3034-3039
      breaking: 71-77 123-127 251 610-622 626 628 633 1107 1309 1347 1361 1379-1383 1394 1402 1444 1565 1570 1575 1579 1595-1601 1626 1727-1805 1852-1868 1951-2840 2859 2885-3034
      ambiguous: 64 70 131-133 219 230 419 456-492 557-558 579 627 629-630 758 852-881 1198 1216 1242 1293 1330-1333 1340-1343 1355 1360 1375 1388 1563 1605-1618 1828 1915-1943 2841-2843 2881

- repo: commonmark/commonmark-java
  language: Java
  from: "commonmark-parent-0.21.0"
  to: "commonmark-parent-0.22.0"
  ref: "5f0760f6c85f"
  sources:
    - path: CHANGELOG.md
      items: 248-276
      ambiguous: 255 268 272-273

- repo: isaacs/node-lru-cache
  language: JavaScript
  from: "v6.0.0"
  to: "v7.0.0"
  ref: "d4b5e1b3ec5b"
  sources:
    - path: CHANGELOG.md
      items: 298-301 303-317
      itemPattern: '^ *-\s'
      blocks: 284-286 288-289
      breaking: 288 310
      ambiguous: 284 298 301-309 312-315

- repo: nelmio/NelmioCorsBundle
  language: PHP
  from: "1.5.6"
  to: "2.0.0"
  ref: "3d80dbcd5d1e"
  sources:
    - path: CHANGELOG.md
      items: 30-36
      itemPattern: '^  \*\s'
      ignorePattern: "BC Break:"
      breaking: 30-32
      ambiguous: 35-36

- repo: Masterminds/semver
  language: Go
  from: "v1.4.2"
  to: "v1.5.0"
  ref: "f26a32e1e03e"
  sources:
    - path: CHANGELOG.md
      items: 150-155 158-163 165-167
      ignorePattern: '#\d+:|\(thanks @[\w-]+\)'
      ambiguous: 159
