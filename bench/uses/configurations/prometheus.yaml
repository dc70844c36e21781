global:
  scrape_interval: 30s
  evaluation_interval: 30s
  external_labels:
    cluster: ${CLUSTER}
rule_files: [rules/*.yaml]
alerting:
  alertmanagers:
    - api_version: v1
      static_configs:
        - targets: ["alertmanager:9093"]
scrape_configs:
  - job_name: pods
    scrape_classic_histograms: true
    sample_limit: 50000
    honor_timestamps: true
    kubernetes_sd_configs:
      - role: endpointslice
    relabel_configs:
      - source_labels: [__meta_kubernetes_pod_annotation_prometheus_io_scrape]
        action: keep
        regex: "true"
remote_write:
  - url: https://metrics.example/api/v1/push
    enable_http2: true
    send_exemplars: true
    queue_config:
      max_samples_per_send: 2000
storage:
  tsdb:
    out_of_order_time_window: 30m
