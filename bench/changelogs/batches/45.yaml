# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: varnishcache/varnish-cache
  language: C
  from: "varnish-7.7.3"
  to: "varnish-8.0.0"
  ref: "27d2ce15b20b"
  sources:
    - path: doc/changes.rst
      items: 58-105 113-216 222-230 235-270
      breaking: 153 156 171
      ambiguous: 68 71 93 102 113 117 130 136 144 159 193 215 235 251
    - path: doc/sphinx/whats-new/upgrading-8.0.rst
      topics: 14-101
      breaking: 14-101

- repo: element-hq/synapse
  language: Python
  from: "v1.164.2"
  to: "v1.165.0"
  ref: "e223e522f461"
  sources:
    - path: CHANGES.md
      items: 166-199
      ignorePattern: 'Contributed by @[\w-]+'
      ambiguous: 170
      breaking: 187
    - path: docs/upgrade.md
      topics: 184-203
      breaking: 186
      ambiguous: 195

- repo: grafana/alloy
  language: Go
  from: "v1.22.1"
  to: "v1.23.0"
  ref: "248936b559ca"
  sources:
    - path: CHANGELOG.md
      items: 8-54 56-58 60-71 73-80 82-89 91
      breaking: 8-15
      ambiguous: 30 43 45 52 66

- repo: PostgREST/postgrest
  language: Haskell
  from: "v16.8"
  to: "v18.0"
  ref: "e472f41185e5"
  sources:
    - path: CHANGELOG.md
      items: 19-77
      breaking: 51 64-77
      ambiguous: 26 37 59-60

- repo: hanami/hanami
  language: Ruby
  from: "v2.3.2"
  to: "v3.0.0"
  ref: "9574a93e9770"
  sources:
    - path: CHANGELOG.md
      items: 264-304
      breaking: 304
      ambiguous: 291-293 296 298 300

- repo: parcel-bundler/parcel
  language: JavaScript
  from: "v2.13.3"
  to: "v2.14.0"
  ref: "b3fac8a0dd02"
  sources:
    - path: CHANGELOG.md
      items: 179-199
      itemPattern: "^  -"
      ignorePattern: '\[Details\]\([^)]*\)'

- repo: apache/zookeeper
  language: Java
  from: "release-3.9.7"
  to: "release-3.10.0"
  ref: "2af572864349"
  sources:
    - path: zookeeper-website/app/pages/_docs/docs/_mdx/overview/release-notes.mdx
      ref: "release-3.10.0"
      items: 13 17 25 27 28 34 35 37 38 42 43 48 53 58 60 67 72 79 82 87 97 104 105 106 107 108 112 113 116 117 121 123 126 127 128 130 131 133 134 137 138 140 141 142 143 144 145 150 151 152 153 154 156 160 161 162 163 165 169 172 174 175 177 184 185 186 188 194 195 201 205 207 210 211 212 217 219 220 222 223 224 225 228 229
      ignorePattern: '\[ZOOKEEPER-\d+\](?:\([^)]*\))?'
      ambiguous: 123 134 143 145 160 163 172 222-223

- repo: NLnetLabs/unbound
  language: C
  from: "release-1.25.2"
  to: "release-1.26.0"
  ref: "fd28e9e18a5a"
  sources:
    - path: doc/Changelog
      items: 434-481 575-935 969-979 983-1033 1038
      itemPattern: '^\t-'
      ignorePattern: 'Thanks\s+to\s[^.]*\.'
      ambiguous: 459 605 636 700 712 765 925

- repo: apache/apisix
  language: Lua
  from: "3.19.0"
  to: "3.20.0"
  ref: "c5e1235d8894"
  sources:
    - path: CHANGELOG.md
      items: 127-181
      ignorePattern: ":warning:"
      breaking: 127-141
      ambiguous: 148 150 172

- repo: sqlalchemy/sqlalchemy
  language: Python
  from: "rel_2_0_54"
  to: "rel_2_1_0"
  ref: "fcac9b0606e7"
  sources:
    - path: doc/build/changelog/changelog_21.rst
      items: 586-2905
      itemPattern: '^    \.\. change::'
      ignorePattern: 'Pull\s+request\s+courtesy[^.]*\.|(?<=`)_[a-z]+\.'
      breaking: 1282 1588 1694 1767 2063 2080 2124 2136 2850
      ambiguous: 648 666 686 824 847 925 943 994 1018 1029 1136 1154 1186 1206 1227 1267 1327 1369 1448 1536 1573 1619 1628 1639 1657 1683 1703 1718 1742 1757 1807 1814 1849 1858 1870 1882 1907 1920 1934 1992 2014 2071 2088 2096 2103 2205 2226 2286 2310 2328 2366 2434 2484 2499 2540 2548 2566 2625 2635 2698 2713 2745 2784 2805 2814 2886 2899 1966
    - path: doc/build/changelog/migration_21.rst
      topics: 29-31 45-47 75-77 133-135 223-225 307-309 336-338 446-448 660-662 737-739 773-775 888-890 944-946 1015-1017 1141-1143 1191-1193 1270-1272 1365-1367 1410-1412 1454-1456 1524-1526 1605-1607 1630-1632 1676-1678 1720-1722 1772-1774 1866-1868 1926-1928 1973-1975 2077-2079 2087-2089 2108-2110 2132-2134 2179-2181 2202-2204 2257-2259 2313-2315 2349-2351 2416-2418 2442-2444 2489-2491 2512-2514
      ignorePattern: '(?<=`)_[a-z]+\.'
      breaking: 47 1607 2089 2181 2351
      ambiguous: 31 338 448 662 739 775 890 1367 1412 1456 1526 1632 1678 1722 1774 1868 1928 1975 2079 2110 2134 2444 2491
