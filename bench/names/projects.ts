export interface Upgrade {
  /** `OWNER/NAME` on GitHub. */
  project: string;
  from: string;
  to: string;
  /** Pathspecs of the reference documentation. */
  docs: string[];
  /** Captures each flag that the documentation lists, as opposed to one that its prose mentions. */
  flag: RegExp;
}

export const UPGRADES: Upgrade[] = [
  {
    project: "etcd-io/etcd",
    from: "v3.5.12",
    to: "v3.7.1",
    docs: ["server/etcdmain/help.go"],
    flag: /^ {1,2}(--[\w.-]+)/gm,
  },
  {
    project: "traefik/traefik",
    from: "v2.11.0",
    to: "v3.3.0",
    docs: ["docs/content/reference/static-configuration/cli-ref.md"],
    flag: /^`(--[^`]+)`/gm,
  },
  {
    project: "prometheus/prometheus",
    from: "v2.45.0",
    to: "v3.5.0",
    docs: ["docs/command-line/prometheus.md"],
    flag: /^\|[^|\n]*?>(--[\w.-]+)</gm,
  },
  {
    project: "python/mypy",
    from: "v0.750",
    to: "v2.0.0",
    docs: ["docs/source/*.rst"],
    flag: /^\.\. option::.*? (--[\w-]+)/gm,
  },
  {
    project: "sigp/lighthouse",
    from: "v4.6.0",
    to: "v8.0.0",
    docs: ["book/src/help_*.md"],
    flag: /^ {2,8}(?:-\w, )?(--[\w-]+)/gm,
  },
];
