apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: fast
provisioner: kubernetes.io/rbd
reclaimPolicy: Retain
allowVolumeExpansion: true
volumeBindingMode: WaitForFirstConsumer
---
apiVersion: v1
kind: Service
metadata:
  name: orders-db
  annotations:
    service.kubernetes.io/topology-aware-hints: auto
spec:
  type: LoadBalancer
  loadBalancerIP: 192.0.2.14
  externalTrafficPolicy: Local
  ports:
    - port: 5432
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: orders-db
spec:
  serviceName: orders-db
  podManagementPolicy: Parallel
  template:
    spec:
      terminationGracePeriodSeconds: 120
      securityContext:
        fsGroup: 999
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: topology.kubernetes.io/zone
          whenUnsatisfiable: DoNotSchedule
      containers:
        - name: postgres
          image: postgres:15
          volumeMounts:
            - { name: data, mountPath: /var/lib/postgresql, subPath: pg }
  volumeClaimTemplates:
    - metadata: { name: data }
      spec:
        accessModes: [ReadWriteOncePod]
        storageClassName: fast
