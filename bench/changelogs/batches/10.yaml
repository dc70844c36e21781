# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: redis/go-redis
  language: Go
  from: "v9.18.0"
  to: "v9.19.0"
  ref: "dd653819f7b2"
  sources:
    - path: RELEASE-NOTES.md
      items: 1014-1063
      topics: 988-1010
      ambiguous: 996 1008 1021 1038 1042 1054

- repo: lxml/lxml
  language: Python
  from: "lxml-5.4.0"
  to: "lxml-6.0.0"
  ref: "92ba7a6a55ae"
  sources:
    - path: CHANGES.txt
      items: 628-705
      ignorePattern: '(?:GH|LP)#\d+:|(?:Original p|P)atch by .*'
      breaking: 694 704
      ambiguous: 641 660 667 676-686

- repo: sharkdp/hyperfine
  language: Rust
  from: "v1.21.0"
  to: "v2.0.0"
  ref: "c51615249805"
  sources:
    - path: CHANGELOG.md
      items: 7-72
      breaking: 19-72

- repo: JodaOrg/joda-time
  language: Java
  from: "v2.9.9"
  to: "v2.10"
  ref: "e655344daf81"
  sources:
    - path: src/changes/changes.xml
      items: 311-352
      itemPattern: '^ +<action\b'
      ignorePattern: '</?action[^>]*>|(?:Fixes|See) \S*#\d+'

- repo: faker-ruby/faker
  language: Ruby
  from: "v3.5.3"
  to: "v3.6.0"
  ref: "702f22db5873"
  sources:
    - path: CHANGELOG.md
      items: 100-127
      ignorePattern: ' by @\S+(?: and @\S+)? in \S+'
      breaking: 104
      ambiguous: 100

- repo: ramsey/uuid
  language: PHP
  from: "4.2.3"
  to: "4.3.0"
  ref: "4a2758907b83"
  sources:
    - path: CHANGELOG.md
      items: 300-319
      ambiguous: 300-315

- repo: redis/hiredis
  language: C
  from: "v0.14.1"
  to: "v1.0.0"
  ref: "19a4db2a35f5"
  sources:
    - path: CHANGELOG.md
      items: 46 51-180
      ignorePattern: '\[[^\]]+\]\(https://github\.com/[\w-]+/?\)'
      breaking: 46 51
      ambiguous: 76 87 93 127 178

- repo: tukaani-project/xz
  language: C
  from: "v5.6.4"
  to: "v5.8.0"
  ref: "59fe283691c0"
  sources:
    - path: NEWS
      items: 494-582 589-689
      itemPattern: '^ {4}\* (?![\w ]{1,22}:$)|^ {8}-\s'
      ambiguous: 511 529 535-537 542 552 615 627 633 644-646 653 675

- repo: nodeca/js-yaml
  language: JavaScript
  from: "3.14.1"
  to: "4.0.0"
  ref: "b936a2f641df"
  sources:
    - path: CHANGELOG.md
      items: 341-381
      breaking: 341-347
      ambiguous: 348-359 371 373-377 381
    - path: docs/migrate_v3_to_v4.md
      topics: 3-58 79-136
      blocks: 59
      breaking: 3-136

- repo: karma-runner/karma
  language: JavaScript
  from: "v5.2.3"
  to: "v6.0.0"
  ref: "84f85e7016ef"
  sources:
    - path: CHANGELOG.md
      items: 247-285
      breaking: 264-285
      ambiguous: 252 261
