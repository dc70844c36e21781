# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: pypa/hatch
  language: Python
  from: "hatch-v1.17.1"
  to: "hatch-v1.18.0"
  ref: "8ba1ac26edf0"
  sources:
    - path: docs/history/hatch.md
      items: 51-83
      ambiguous: 51 83
    - path: docs/blog/posts/release-hatch-1180.md
      items: 119-122
      blocks: 18 85 103 105 107 109 111 113 115
      ambiguous: 107 122

- repo: django-oscar/django-oscar
  language: Python
  from: "4.1"
  to: "4.2"
  ref: "b2231ba8e6a8"
  sources:
    - path: docs/source/releases/v4.2.rst
      items: 17-47
      ignorePattern: "— by @.*"
      ambiguous: 46

- repo: reidmorrison/semantic_logger
  language: Ruby
  from: "v4.18.0"
  to: "v5.0.0"
  ref: "ef434a4e1257"
  sources:
    - path: CHANGELOG.md
      items: 1931-2000
      blocks: 1929
      breaking: 1931-1942
      ambiguous: 1929 1946 1966
    - path: docs/upgrading.md
      topics: 1731-1831
      breaking: 1733-1765 1813-1821
      ambiguous: 1789 1827

- repo: kpumuk/meta-tags
  language: Ruby
  from: "v2.24.0"
  to: "v2.25.0"
  ref: "73b1679db8eb"
  sources:
    - path: CHANGELOG.md
      items: 13-33
      ignorePattern: '\[\d+\]\([^)]*\)'
      ambiguous: 23-24 28-29 32

- repo: FriendsOfSymfony/FOSHttpCacheBundle
  language: PHP
  from: "2.17.1"
  to: "3.0.0"
  ref: "d26bc720c0d3"
  sources:
    - path: CHANGELOG.md
      items: 60-69
      breaking: 62 66 68
      ambiguous: 60-61

- repo: webonyx/graphql-php
  language: PHP
  from: "v14.11.10"
  to: "v15.0.0"
  ref: "7ecff1168c15"
  sources:
    - path: CHANGELOG.md
      items: 1099-1233
      breaking: 1107 1109 1111 1113 1116 1119 1121 1131 1134 1140-1142 1192-1198 1200-1233
      ambiguous: 1099-1142 1199
    - path: UPGRADE.md
      topics: 3-66
      breaking: 3-66

- repo: zenstruck/foundry
  language: PHP
  from: "v2.8.7"
  to: "v2.9.0"
  ref: "c8a3dd53c43b"
  sources:
    - path: CHANGELOG.md
      items: 234-245
      ignorePattern: '(?<=^\* )[0-9a-f]{7} | by @.*'
      ambiguous: 238-239 243
    - path: UPGRADE-2.9.md
      items: 31-33
      blocks: 3-6 19 37-38 53
      breaking: 19-33
      ambiguous: 3 37 53

- repo: MagicMirrorOrg/MagicMirror
  language: JavaScript
  from: "v2.32.0"
  to: "v2.33.0"
  ref: "91d1d4b1102e"
  sources:
    - path: CHANGELOG.md
      items: 22-65
      blocks: 18
      ambiguous: 18 49

- repo: openlayers/openlayers
  language: JavaScript
  from: "v9.2.4"
  to: "v10.0.0"
  ref: "9249acf78218"
  sources:
    - path: changelog/v10.0.0.md
      items: 41-73 76-78 80
      blocks: 3 5 11 22 35
      ignorePattern: '\(by @[^)]*\)'
      breaking: 11 22 35
      ambiguous: 3 5 44 47 57 67 71 77
    - path: changelog/upgrade-notes.md
      blocks: 272 283 296
      breaking: 272-296

- repo: DavidAnson/markdownlint-cli2
  language: JavaScript
  from: "v0.22.1"
  to: "v0.23.0"
  ref: "f9ea9a3fc0aa"
  sources:
    - path: CHANGELOG.md
      items: 37-40
      ambiguous: 40
