GOMAXPROCS=8 prometheus \
  --config.file=/etc/prometheus/prometheus.yaml \
  --storage.tsdb.path=/data --storage.tsdb.retention=30d \
  --storage.tsdb.allow-overlapping-blocks \
  --web.enable-lifecycle --web.external-url=https://metrics.example \
  --query.max-concurrency=40 --alertmanager.timeout=10s --log.level=info \
  --enable-feature=agent,remote-write-receiver,expand-external-labels,native-histograms,otlp-write-receiver,auto-gomaxprocs

promtool query instant http://localhost:9090 'holt_winters(node_load1[1h], 0.3, 0.3)'
promtool query instant http://localhost:9090 'label_replace(histogram_quantile(0.9, rate(latency[5m])), "a", "$1", "b", "(.*)")'
