# Model-labelled from the published notes, before any run. The fields are described in ../specification.ts.

- repo: bytecodealliance/wasmtime
  language: Rust
  from: "v51.0.2"
  to: "v52.0.0"
  ref: "85de7f208d80"
  sources:
    - path: RELEASES.md
      ref: "v52.0.0"
      items: 7-108
      breaking: 83
      ambiguous: 35 60 64 69 76 80 89

- repo: kedacore/keda
  language: Go
  from: "v2.19.0"
  to: "v2.20.0"
  ref: "206fe015fa88"
  sources:
    - path: CHANGELOG.md
      items: 99-193
      breaking: 141 180-183
      ambiguous: 106 109 123 134 139 142-143 156 160 166 187-189

- repo: laravel/framework
  language: PHP
  from: "v12.55.0"
  to: "v13.0.0"
  ref: "3ef6e1206351"
  sources:
    - path: CHANGELOG.md
      items: 1876-1937 1939-1973 1975-1990 1992 1995-1996 2001 2007-2008 2019 2024 2027
      ignorePattern: '\[1[23]\.x\]|by \[@.*'
      ambiguous: 1880-1881 1887 1891 1894-1897 1899-1903 1905 1907 1912-1916 1919 1921-1922 1925-1927 1930-1935 1937 1941 1943 1953 1956 1972 1975 1984 1989

- repo: pypa/setuptools
  language: Python
  from: "v83.0.0"
  to: "v84.0.0"
  ref: "049ae8e30835"
  sources:
    - path: NEWS.rst
      items: 84-117
      ignorePattern: '-- by :user:\S+'
      breaking: 114-115
      ambiguous: 84-89 98 116-117

- repo: vmware-tanzu/velero
  language: Go
  from: "v1.17.2"
  to: "v1.18.0"
  ref: "519cdcdac885"
  sources:
    - path: changelogs/CHANGELOG-1.18.md
      items: 59-61 63-79 81 83 86-89 91 93-94 96 98 100 103 107
      topics: 16-46 55-56
      breaking: 56 100
      ambiguous: 60 66 69 103
    - path: site/content/docs/v1.18/upgrade-to-1.18.md
      blocks: 28 44 50
      breaking: 28-50

- repo: jetty/jetty.project
  language: Java
  from: "jetty-12.0.25"
  to: "jetty-12.1.0"
  ref: "882721af0e4d"
  sources:
    - path: VERSION.txt
      items: 310 315 316 319 322 324 325 326 328 330 337 339 342 343 344 346 349 350 356 359 362 365 366 368 369 375 379 380 381 382 385 386 387 388 389 390 391 392 393 395 399 400 401 402 404 406 407 408-409 410 411 413 415 416-417 418-419 422 425-426 431 438-439 445 454 458 463-464 467 470 475-476 477-478 479-480 483 492-493 494 505-506 509-510 511 522 537-538 539 540-541 542 543 544-545 546 547 551-552 553 557 560-562 563 565 568 572 573-574 575 579 583 584 587 588 589 590 591-592 593 595 600 601-602 603 604-605
      breaking: 546 563 590
      ambiguous: 328 339 343 356 381 388 400 408 416 418 431 454 458 540 551 565 573 604
      itemPattern: '^ \+ '
      ignorePattern: '^ \+ \d+'
    - path: documentation/jetty/modules/programming-guide/pages/migration/12.0-to-12.1.adoc
      blocks: 32 39 61 69 85-86 95 104 112 122 135 148 161-162
      breaking: 39 112 122 161
      ambiguous: 32 69 85 95 135 148

- repo: wagtail/wagtail
  language: Python
  from: "v7.4.3"
  to: "v8.0"
  ref: "3578701d1742"
  sources:
    - path: docs/releases/8.0.md
      items: 81-106 108-133 139-151
      topics: 14-42 163-273
      ignorePattern: ' \([A-Z][^\x60]*\)$'
      breaking: 139-151 165 195-246
      ambiguous: 16 26 84 88 92 99 124 130 182 269

- repo: sveltejs/svelte
  language: JavaScript
  from: "svelte@5.63.1"
  to: "svelte@5.64.0"
  ref: "00791eb7590a"
  sources:
    - path: packages/svelte/CHANGELOG.md
      items: 7-89

- repo: evanw/esbuild
  language: Go
  from: "v0.24.2"
  to: "v0.25.0"
  ref: "f6058f8364fe"
  sources:
    - path: CHANGELOG-2025.md
      items: 831-1085
      itemPattern: '^\* '
      ambiguous: 831 841 845 941 951 982 988 1016 1051 1055 1059 1065

- repo: webpack/webpack
  language: JavaScript
  from: "v5.110.3"
  to: "v5.111.0"
  ref: "9a06e4a5dbcc"
  sources:
    - path: CHANGELOG.md
      items: 1897-2039
      ignorePattern: '\(by \[@.*'
      breaking: 1899
      ambiguous: 1897 1909 1937 1945 1949 1959 1963 2003 2037 2039
