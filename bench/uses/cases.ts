export type ProjectName = "kubernetes" | "prometheus" | "etcd";

/** Each configuration, with an upgrade of three minor releases that its owner might make. */
export const CASES: [file: string, project: ProjectName, from: string, to: string][] = [
  ["web-app.yaml", "kubernetes", "v1.20.0", "v1.23.0"],
  ["batch-jobs.yaml", "kubernetes", "v1.22.0", "v1.25.0"],
  ["control-plane.sh", "kubernetes", "v1.24.0", "v1.27.0"],
  ["kubelet.yaml", "kubernetes", "v1.27.0", "v1.30.0"],
  ["database.yaml", "kubernetes", "v1.25.0", "v1.28.0"],
  ["cluster-alerts.yaml", "kubernetes", "v1.24.0", "v1.27.0"],
  ["prometheus.yaml", "prometheus", "v2.53.0", "v3.0.0"],
  ["prometheus-server.sh", "prometheus", "v2.53.0", "v3.0.0"],
  ["etcd.yaml", "etcd", "v3.3.0", "v3.6.0"],
  ["etcd-service.sh", "etcd", "v3.3.0", "v3.6.0"],
];

type Ranges = Record<ProjectName, [from: string, to: string]>;

/** Other upgrades for the same configurations. docs/guides.md says which were tuned on. */
export const OTHER_RANGES: Record<string, Partial<Ranges>> = {
  later: { kubernetes: ["v1.28.0", "v1.31.0"], prometheus: ["v2.42.0", "v2.45.0"] },
  unseen: {
    kubernetes: ["v1.32.0", "v1.35.0"],
    prometheus: ["v3.0.0", "v3.3.0"],
    etcd: ["v3.0.0", "v3.3.0"],
  },
};
