kube-apiserver \
  --etcd-servers=https://10.0.0.10:2379 \
  --service-cluster-ip-range=10.96.0.0/12 \
  --enable-admission-plugins=NodeRestriction,PodSecurityPolicy,SecurityContextDeny \
  --encryption-provider-config=/etc/kubernetes/encryption.yaml \
  --service-account-issuer=https://kubernetes.default.svc \
  --audit-log-path=/var/log/audit.log --audit-log-maxsize=100 \
  --oidc-issuer-url=https://login.example --oidc-client-id=cluster \
  --master-count=3 --logtostderr=true \
  --feature-gates=EphemeralContainers=true,APIServerTracing=true,CSIMigrationAWS=false

kube-controller-manager \
  --cloud-provider=aws --cluster-cidr=10.244.0.0/16 --allocate-node-cidrs=true \
  --pod-eviction-timeout=2m --enable-taint-manager=true \
  --experimental-cluster-signing-duration=8760h --leader-elect=true
