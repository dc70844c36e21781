# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: tmux-python/tmuxp
  language: Python
  from: "v1.82.0"
  to: "v1.83.0"
  ref: "aa3eef43522e"
  sources:
    - path: CHANGES
      topics: 108-152 161-168
      blocks: 103-106 156
      breaking: 112
      ambiguous: 103 156

- repo: errbotio/errbot
  language: Python
  from: "6.1.9"
  to: "6.2.0"
  ref: "0a48b0b8bb1e"
  sources:
    - path: CHANGES.rst
      items: 80-121
      breaking: 80-82

- repo: coleifer/huey
  language: Python
  from: "3.3.4"
  to: "3.4.0"
  ref: "6f33bd2d2402"
  sources:
    - path: CHANGELOG.md
      items: 141-224
      breaking: 141
      ambiguous: 176 178 183 191 202 208 221

- repo: stefankroes/ancestry
  language: Ruby
  from: "v4.3.3"
  to: "v5.0.0"
  ref: "e8c09d27929a"
  sources:
    - path: CHANGELOG.md
      items: 56-72 83-106
      blocks: 76-77 79
      ignorePattern: '\(thx [^)]*\)'
      breaking: 67 89-106
      ambiguous: 56 68-70 83

- repo: pat/thinking-sphinx
  language: Ruby
  from: "v5.5.1"
  to: "v5.6.0"
  ref: "5a92aad56774"
  sources:
    - path: CHANGELOG.markdown
      items: 20-33
      ignorePattern: ", by @.*"

- repo: FriendsOfSymfony/FOSElasticaBundle
  language: PHP
  from: "v6.6.0"
  to: "v7.0.0"
  ref: "ebd5c6f56b90"
  sources:
    - path: CHANGELOG-7.0.md
      items: 37-56
      ignorePattern: '\*\*\[BC break\]\*\*'
      breaking: 39-49 52-53
      ambiguous: 37-38 54-56

- repo: phpbench/phpbench
  language: PHP
  from: "1.6.1"
  to: "1.7.0"
  ref: "d53ce9536990"
  sources:
    - path: CHANGELOG.md
      items: 17-25
      ignorePattern: ' @\w+'
      ambiguous: 18 20

- repo: josdejong/mathjs
  language: JavaScript
  from: "v14.9.1"
  to: "v15.0.0"
  ref: "b4e83bebb541"
  sources:
    - path: HISTORY.md
      items: 131-142
      blocks: 129
      ignorePattern: "Thanks @.*"
      breaking: 131-142
      ambiguous: 129

- repo: kelektiv/node-cron
  language: TypeScript
  from: "v4.4.2"
  to: "v5.0.0"
  ref: "95d42877753a"
  sources:
    - path: CHANGELOG.md
      items: 22-24 37
      ignorePattern: ' \(\[#\d+\].*'
      breaking: 22 37
    - path: README.md
      topics: 61-90
      breaking: 63 90
      ambiguous: 67

- repo: jdesboeufs/connect-mongo
  language: TypeScript
  from: "v5.1.0"
  to: "v6.0.0"
  ref: "182cfb09ad8a"
  sources:
    - path: CHANGELOG.md
      items: 11-18
      breaking: 11
      ambiguous: 12 14 17-18
