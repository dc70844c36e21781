apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
cgroupDriver: systemd
clusterDNS: [10.96.0.10]
containerLogMaxSize: 50Mi
cpuManagerPolicy: static
topologyManagerPolicy: single-numa-node
failSwapOn: false
memorySwap:
  swapBehavior: UnlimitedSwap
evictionHard:
  memory.available: 200Mi
imageGCHighThresholdPercent: 80
maxPods: 150
readOnlyPort: 0
rotateCertificates: true
serializeImagePulls: false
shutdownGracePeriod: 30s
featureGates:
  NodeSwap: true
  InPlacePodVerticalScaling: true
  SidecarContainers: true
  KubeletTracing: true
  UserNamespacesSupport: true
