export ETCD_MAX_REQUEST_BYTES=4194304
export ETCD_CIPHER_SUITES=TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
etcd --name infra-2 --data-dir /var/lib/etcd \
  --listen-metrics-urls http://127.0.0.1:2381 \
  --experimental-initial-corrupt-check=true --experimental-corrupt-check-time=12h \
  --experimental-compaction-batch-limit=500 \
  --experimental-watch-progress-notify-interval=5s \
  --log-output stderr --logger capnslog --max-snapshots 5 \
  --peer-auto-tls --auth-token simple --pre-vote

ETCDCTL_API=3 etcdctl snapshot restore backup.db --skip-hash-check
ETCDCTL_API=3 etcdctl defrag --cluster
