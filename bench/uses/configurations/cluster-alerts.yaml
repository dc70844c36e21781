groups:
  - name: control-plane
    rules:
      - alert: SlowRequests
        expr: histogram_quantile(0.99, sum by (le) (rate(apiserver_request_slo_duration_seconds_bucket[5m]))) > 1
      - alert: FailingRequests
        expr: sum(rate(apiserver_request_total{code=~"5.."}[5m])) > 3
      - alert: LargeDatabase
        expr: etcd_db_total_size_in_bytes > 6e9 or apiserver_storage_objects > 100000
      - alert: SlowScheduling
        expr: rate(scheduler_e2e_scheduling_duration_seconds_sum[5m]) > 1 or scheduler_pending_pods > 50
      - alert: Evictions
        expr: increase(node_collector_evictions_number[1h]) > 5
      - alert: LongRunning
        expr: apiserver_longrunning_gauge > 5000 or apiserver_flowcontrol_request_concurrency_limit < 10
      - alert: FullVolume
        expr: kubelet_volume_stats_available_bytes / kubelet_volume_stats_capacity_bytes < 0.05
