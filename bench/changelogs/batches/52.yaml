# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: juanfont/headscale
  language: Go
  from: "v0.27.1"
  to: "v0.28.0"
  ref: "fe073de1c621"
  sources:
    - path: CHANGELOG.md
      items: 1894-2014
      topics: 1856-1890
      blocks: 1854
      breaking: 1889-1991
      ambiguous: 1854 1858 1878 2001-2003 2009

- repo: cloudnative-pg/cloudnative-pg
  language: Go
  from: "v1.30.2"
  to: "v1.31.0"
  ref: "984ce213d0dd"
  sources:
    - path: docs/src/release_notes/v1.31.md
      items: 25-454
      ignorePattern: '<!--.*?-->|Contributed by @\S+'
      breaking: 98
      ambiguous: 25-97 106-146 328 366 437
    - path: docs/src/installation_upgrade.md
      topics: 359-661
      blocks: 350-356
      breaking: 376-430 483 607
      ambiguous: 350 361 438 471 510 574 628

- repo: operator-framework/operator-sdk
  language: Go
  from: "v1.39.2"
  to: "v1.40.0"
  ref: "8e7b1abc5c85"
  sources:
    - path: changelog/generated/v1.40.0.md
      items: 5-14 22-46
      breaking: 45
      ambiguous: 5-11 23-39
    - path: website/content/en/docs/upgrading-sdk-version/v1.40.0.md
      topics: 6-417 443-473
      blocks: 421
      breaking: 6-473

- repo: cloud-hypervisor/cloud-hypervisor
  language: Rust
  from: "v54.0"
  to: "v55.0"
  ref: "f2d1eb932c2e"
  sources:
    - path: release-notes.md
      topics: 489-527
      items: 531-684
      breaking: 582-585 595
      ambiguous: 511 543 566 580 586-592 604 607 616 618 628 674

- repo: stalwartlabs/stalwart
  language: Rust
  from: "v0.14.1"
  to: "v0.15.0"
  ref: "c57ee7aa0799"
  sources:
    - path: CHANGELOG.md
      items: 1993-2013
      blocks: 1990
      breaking: 1990
      ambiguous: 1993 1995 2002 2013
    - path: UPGRADING/v0_15.md
      items: 12-15 22-27 31-36 44-74 80-128
      blocks: 3-4
      breaking: 3 44-128
      ambiguous: 12-36

- repo: CZ-NIC/knot-resolver
  language: C
  from: "v6.4.2"
  to: "v6.5.0"
  ref: "11d7c72794a5"
  sources:
    - path: NEWS
      items: 46-79
      ignorePattern: '!\d+'
      breaking: 75-79
      ambiguous: 58-60 66

- repo: weechat/weechat
  language: C
  from: "v4.9.0"
  to: "v4.10.0"
  ref: "4a73c1621f34"
  sources:
    - path: CHANGELOG.md
      items: 1032-1159
      ambiguous: 1033 1046-1048
    - path: UPGRADING.md
      topics: 528-537
      breaking: 530

- repo: mlichvar/chrony
  language: C
  from: "4.8"
  to: "4.9"
  ref: "484d5c507665"
  sources:
    - path: NEWS
      items: 6-26
      ambiguous: 17

- repo: apache/polaris
  language: Java
  from: "apache-polaris-1.7.0"
  to: "apache-polaris-1.8.0"
  ref: "60cf2fe42e68"
  sources:
    - path: CHANGELOG.md
      items: 924-1108
      breaking: 924-971
      ambiguous: 981 986-999 1017 1042-1049 1061 1064 1071 1078 1096 1099

- repo: opensearch-project/data-prepper
  language: Java
  from: "2.16.0"
  to: "2.17.0"
  ref: "baf3c4fbee84"
  sources:
    - path: release/release-notes/data-prepper.release-notes-2.17.0.md
      items: 7-57
      breaking: 7-9
      ambiguous: 14 22
