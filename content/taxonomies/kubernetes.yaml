# The SIGs, areas and kinds of Kubernetes, from 2016 on. The names are the project's; the descriptions and
# rules are model-written. docs/labels.md explains each key.
version: 1
title: Kubernetes
repositories: [kubernetes/kubernetes, GoogleCloudPlatform/kubernetes]

sigTeams:
  prefix: kubernetes/sig-
  suffixes: [-pr-reviews, -api-reviews, -bugs, -misc, -feature-requests, -proposals, -test-failures, -leads]

generatedPaths:
  [
    "**/{BUILD,BUILD.bazel,Godeps,generated.proto,bindata.go,.import-restrictions}",
    "**/{zz_generated*,*_generated.go,*.generated.go}",
    "**/*_generated",
    "api/{swagger-spec,openapi-spec}",
    "federation/apis/{swagger-spec,openapi-spec}",
    "**/docs/api-reference",
    "docs/{man,yaml,.generated_docs}",
    docs/user-guide/kubectl,
    "docs/kubectl*.md",
    "docs/admin/{kube*,federation-*}.md",
    .generated_docs,
    contrib/completions,
    pkg/generated,
    pkg/client/listers,
    "staging/src/k8s.io/client-go/{1.4,1.5,_vendor,pkg,kubernetes,informers,listers,applyconfigurations}",
    staging/src/k8s.io/api/testdata,
    "hack/{.linted_packages,.golint_failures,verify-flags}",
    "test/test_owners.{csv,json}",
    "**/go.mod",
    LICENSES,
  ]

# prettier-ignore
sigs:
  - name: api-machinery
    title: API Machinery
    description: The API server and what every API shares, from storage and watches to clients and extension points.
    aliases: [api]
    teams: [api-reviewers, api-approvers, "api-review*", kube-api]
    prefixes:
      [apiserver, kube-apiserver, client-go, apiextensions, apiextensions-apiserver, aggregator,
       kube-aggregator, crd, tpr, etcd, etcd3, openapi, genericapiserver, gc, client-gen, code-generator,
       admission]
    components:
      [client-go, apimachinery, apiextensions, priority and fairness, priority fairness, server-side apply]
    keywords:
      [kube-apiserver, genericapiserver, aggregator, aggregated, CRD, custom resource,
       CustomResourceDefinition, TPR, third party resource, openapi, swagger, admission webhook,
       mutating webhook, validating webhook, conversion webhook, admissionregistration, initializer,
       garbage collector, owner reference, watch cache, cacher, informer, reflector, clientset, client-gen,
       code-generator, codegen, deepcopy, conversion-gen, codec, RESTMapper, RESTClient, dynamic client,
       etcd, etcd3, resourceVersion, managedFields, field manager, flowcontrol, APF, APIService,
       unstructured, strategic merge patch, ObjectMeta, leader election, workqueue, API group,
       egress selector, namespace controller, resource quota, ValidatingAdmissionPolicy, CEL, readyz, livez,
       runtime-config, selfLink, x-kubernetes, discovery client, API discovery, field selector,
       storage version, apiserver, protobuf, lister, client config, staging repo, quota]
    hints:
      [admission, webhook, watch, discovery, scheme, conversion, serialization, serializer, finalizer,
       client, API, request, patch, json, generator, selector, controller-manager, registry, subresource,
       namespace, decode, defaulting, dry-run, http2, REST, resync]
    paths:
      [
       "staging/src/k8s.io/{apimachinery,apiserver,client-go,apiextensions-apiserver,kube-apiextensions-server,kube-aggregator,code-generator,kube-gen,sample-apiserver,sample-controller,controller-manager}",
       "cmd/{kube-apiserver,apiserver,kube-aggregator,kubernetes-discovery,libs,genconversion,gendeepcopy}",
       "pkg/{apiserver,genericapiserver,kubeapiserver,master,controlplane,apimachinery,admission,runtime,conversion,storage,watch,labels,fields,httplog,tools,quota}",
       pkg/client, "pkg/api/{meta,rest,errors,unversioned,resource}",
       "pkg/apis/{meta,admission,admissionregistration,flowcontrol}",
       "pkg/registry/{generic,thirdparty*,admissionregistration,flowcontrol,cachesize}",
       "pkg/controller/{garbagecollector,namespace,resourcequota,framework,informers}",
       "pkg/util/{strategicpatch,workqueue,httpstream,wait}",
       "plugin/pkg/admission/{webhook,initialization,gc,namespace,resourcequota}", "cluster/images/etcd*",
       "test/e2e/{apimachinery,garbage_collector.go,generated_clientset.go,namespace.go,resource_quota.go,etcd_failure.go}",
       "test/integration/{apiserver,master,etcd,client,garbagecollector,quota,thirdparty,examples}"]
    weakPaths:
      ["pkg/{api,apis,expapi,registry,generated}", api, staging, plugin/pkg/admission,
       "cmd/{kube-controller-manager,controller-manager,hyperkube}", pkg/util]

  - name: apps
    title: Apps
    description: The workload controllers, which run Deployments, StatefulSets, DaemonSets and Jobs.
    teams: [deployment]
    prefixes: [deployment, daemonset, statefulset, petset, job, cronjob, replicaset, controller]
    keywords:
      [deployment controller, DaemonSet, daemon controller, StatefulSet, PetSet, ReplicaSet,
       replication controller, CronJob, ScheduledJob, job controller, indexed job, ControllerRevision,
       ControllerRef, PodDisruptionBudget, disruption controller, PDB, rolling update, maxSurge,
       maxUnavailable, minReadySeconds, workload API, apps/v1, apps/v1beta1, apps/v1beta2, batch/v1,
       TTLAfterFinished, Deployment]
    hints: [job, rollout, rollback, replica, controller, RC, RS, workload, revision, kube-controller-manager]
    paths:
      [
       "pkg/controller/{deployment,daemon,statefulset,petset,replicaset,replication,job,cronjob,scheduledjob,disruption,history,ttlafterfinished}",
       "pkg/{apis,registry}/{apps,batch}",
       "pkg/registry/{deployment,daemonset,job,replicaset,controller,petset}",
       "pkg/registry/extensions/{deployment,daemonset,replicaset}", pkg/registry/policy/poddisruptionbudget,
       pkg/util/deployment, "staging/src/k8s.io/api/{apps,batch}", "test/e2e/{apps,workload}",
       "test/e2e/{deployment,daemon_set,petset,statefulset,job,cronjob,scheduledjob,rc,replica_set,disruption}*",
       "test/e2e/framework/{deployment,statefulset,rs_,jobs_}*",
       "test/integration/{deployment,replicaset,replicationcontroller,daemonset,statefulset,job,cronjob,evictions}"]
    weakPaths: [pkg/controller, "pkg/apis/{extensions,policy}", examples]

  - name: architecture
    title: Architecture
    description: Design principles, API conventions, conformance and how the code is organised.
    prefixes: [conformance]
    keywords: [conformance]
    paths: [test/conformance, cluster/images/conformance]
    weakPaths: [DESIGN.md, docs/design]

  - name: auth
    title: Auth
    description: Who may do what, covering authentication, authorisation, credentials, audit and pod security policy.
    teams: [kube-iam]
    prefixes: [rbac, oidc, audit, psp, authn, authz, certificates]
    components: [RBAC, PodSecurityPolicy, OIDC, NodeRestriction]
    keywords:
      [ABAC, authentication, authenticator, authorization, authorizer, authn, authz, service account,
       TokenReview, TokenRequest, SubjectAccessReview, impersonation, impersonate, audit, pod security, PSP,
       CSR, certificate signing request, ClusterRole, RoleBinding, ClusterRoleBinding, KMS,
       encryption at rest, encryption provider, exec credential, credential plugin, auth plugin,
       auth provider, bearer token, basic auth, signer, certificates.k8s.io, client certificate, auditing,
       certificate rotation]
    hints:
      [auth, token, certificate, cert, TLS, credential, role, permission, secret, x509, anonymous,
       encryption]
    paths:
      ["pkg/{auth,serviceaccount}", pkg/security/podsecuritypolicy,
       "pkg/{apis,registry}/{abac,rbac,authentication,authorization,certificates,imagepolicy,podsecuritypolicy,serviceaccount}",
       "pkg/controller/{certificates,serviceaccount,clusterroleaggregation}",
       "pkg/{apiserver,kubeapiserver}/{authenticator,authorizer}", pkg/kubelet/certificate,
       "plugin/pkg/{auth,client/auth}",
       "plugin/pkg/admission/{security,serviceaccount,noderestriction,imagepolicy,securitycontext,certificates}",
       "staging/src/k8s.io/apiserver/pkg/{authentication,authorization,audit,apis/audit,storage/value}",
       "staging/src/k8s.io/apiserver/plugin/pkg/{authenticator,authorizer,audit}",
       "staging/src/k8s.io/client-go/{plugin/pkg/client/auth,util/cert*}",
       "staging/src/k8s.io/api/{rbac,authentication,authorization,certificates}",
       "staging/src/k8s.io/{pod-security-admission,kms}", "test/e2e/{auth,service_accounts.go,audit.go}",
       "test/integration/{auth,serviceaccount}", "pkg/apiserver/filters/{impersonation,auth,audit}*",
       "staging/src/k8s.io/apiserver/pkg/endpoints/filters/{impersonation,auth,audit}*", pkg/util/cert]

  - name: autoscaling
    title: Autoscaling
    description: Sizing pods and clusters to their load.
    teams: [autoscaling]
    prefixes: [hpa, ca, cluster-autoscaler, autoscaler]
    components: [HPA, horizontal pod autoscaler]
    keywords: [autoscaler, autoscaling, cluster autoscaler, VPA, autoscale]
    hints: [custom metrics, scale up, scale down]
    paths:
      [pkg/controller/podautoscaler, "pkg/{apis,registry}/{autoscaling,horizontalpodautoscaler}",
       staging/src/k8s.io/api/autoscaling, plugin/pkg/admission/initialresources,
       "cluster/**/cluster-autoscaler*", "test/e2e/*autoscal*", "test/e2e/common/autoscaling*",
       test/images/resource-consumer]

  - name: cli
    title: CLI
    description: kubectl and the libraries for building command-line tools.
    teams: [kubectl, "kubectl-*", cli-review, rh-ux]
    prefixes: [kubectl, kubecfg]
    openers: [kubectl]
    components: [kubectl]
    keywords:
      [kubecfg, kustomize, cli-runtime, jsonpath, printer, describer, bash completion, zsh, visitor,
       test-cmd, resource builder]
    hints: [CLI, describe, command, output, kubeconfig, print, completion, help]
    paths:
      ["pkg/{kubectl,kubecfg,printers}", "cmd/{kubectl,kubecfg,kubectl-convert,clicheck,gendocs,genman}",
       "staging/src/k8s.io/{kubectl,cli-runtime,sample-cli-plugin}", pkg/util/jsonpath,
       pkg/client/unversioned/clientcmd, "test/e2e/kubectl*", test/cmd, "hack/make-rules/test-cmd*",
       "hack/{test-cmd.sh,testdata}", translations, docs/user-guide/kubectl, contrib/completions]

  - name: cloud-provider
    title: Cloud Provider
    description: Integration with each cloud, and moving it out of the core.
    prefixes: [azure, aws, gce, gcp, openstack, vsphere, cloudstack, ccm, cloud-controller-manager]
    components: [Azure, AWS, VMSS, vSphere, OpenStack, cloud-controller-manager, cloud node controller]
    keywords:
      [cloud provider, cloud controller, CCM, VMAS, EC2, ELB, NLB, ECR, vCenter, CloudStack, oVirt,
       Rackspace, Photon, LBaaS, ILB, Azure disk, Azure file, providerID, instance metadata, frontend IP,
       public IP, autorest, route controller]
    hints: [GCE, GCP, cloud, load balancer, instance, VM, zone, security group]
    paths:
      [pkg/cloudprovider, "pkg/controller/{cloud,route}", cmd/cloud-controller-manager,
       "staging/src/k8s.io/{cloud-provider,legacy-cloud-providers}",
       "pkg/credentialprovider/{aws,azure,gcp}", test/e2e/cloud]

  - name: cluster-lifecycle
    title: Cluster Lifecycle
    description: Creating, upgrading and tearing down clusters, with kubeadm and the deployment scripts.
    prefixes: [kubeadm, kube-up, juju, addon-manager, salt, vagrant, cluster, gce, gci]
    openers: [kubeadm]
    components: [kubeadm, kube-up, juju]
    keywords:
      [kube-down, addon manager, charm, salt, saltbase, vagrant, bootstrap token, self-hosted, self-hosting,
       kops, configure-helper, kube-env, kubernetes-worker, kubernetes-master, COS, log-dump, get-kube,
       logexporter, cluster validation, GKE cluster]
    hints: [addon, upgrade, GCE, GKE, GCI, manifest, bootstrap, hyperkube, CoreOS, CentOS, Ubuntu, master]
    paths:
      [cmd/kubeadm, "pkg/{bootstrap,controller/bootstrap}", staging/src/k8s.io/cluster-bootstrap,
       "cluster/{juju,vagrant,centos,ubuntu,libvirt-coreos,openstack-heat,addons/addon-manager}",
       "test/e2e/{lifecycle,cluster_upgrade.go,addon_update.go}", test/e2e_kubeadm, Vagrantfile]
    weakPaths: [cluster, test/e2e/upgrades, "contrib/{init,ansible}"]

  - name: contributor-experience
    title: Contributor Experience
    description: The tools and process of contributing.
    aliases: [contribex]
    teams: [contributor-experience]
    keywords: [PR template, pull request template, issue template, code of conduct, contributor guide]
    paths: [.github, CONTRIBUTING.md, code-of-conduct.md, labels.yaml, hooks, hack/cherry_pick_pull.sh]
    weakPaths: [OWNERS, OWNERS_ALIASES, docs/devel]

  - name: docs
    title: Docs
    description: The documentation and the website.
    teams: [docs]
    hints: [docs, doc, documentation, README, guide]
    paths: [cmd/mungedocs]
    weakPaths: [docs, "*.md"]

  - name: etcd
    title: etcd
    description: The etcd project, a SIG since 2023. Earlier work on etcd belongs to API Machinery.

  - name: instrumentation
    title: Instrumentation
    description: Metrics, logs, events and traces.
    aliases: [metrics]
    teams: [heapster-maintainers]
    prefixes: [fluentd, fluentd-gcp, heapster, metrics-server, logging, monitoring]
    keywords:
      [fluentd, heapster, Stackdriver, Elasticsearch, Kibana, InfluxDB, Grafana, metrics-server, Prometheus,
       klog, structured logging, logging format, cluster logging, event exporter, tracing, metadata agent,
       metrics API, stability level, addon-resizer, ELK]
    hints:
      [metric, logging, monitoring, histogram, counter, gauge, metric name, label cardinality,
       deprecated metric]
    paths:
      ["cluster/addons/{fluentd*,cluster-monitoring,metrics-server,metadata-agent}",
       "cluster/saltbase/salt/fluentd*", contrib/logging, "pkg/{metrics,apis/metrics}",
       staging/src/k8s.io/metrics, "staging/src/k8s.io/component-base/{metrics,logs,tracing}",
       "test/e2e/{instrumentation,*logging*,*monitoring*}", test/instrumentation]

  - name: multicluster
    title: Multicluster
    description: Running many clusters as one. It was called SIG Federation until 2017.
    aliases: [federation, cluster-federation]
    prefixes: [federation, kubefed, fed]
    components: [federation, federated, kubefed]
    keywords: [Ubernetes, multicluster]
    paths:
      [federation, test/e2e_federation, "test/e2e/{federat*,framework/federat*}",
       test/integration/federation, cmd/genfeddocs, "hack/**/*federation*"]

  - name: network
    title: Network
    description: Services, DNS, ingress, network policy and the proxies behind them.
    aliases: [networking]
    teams: [rh-networking, dns-maintainers]
    prefixes: [kube-proxy, proxy, dns, kube-dns, ipvs, ingress, kubenet, cni, iptables]
    components: [kube-proxy, EndpointSlice, IPVS]
    keywords:
      [proxier, iptables, ip6tables, nftables, ipset, conntrack, kube-dns, DNS, dnsmasq, SkyDNS, CoreDNS,
       ingress, NetworkPolicy, endpoints controller, service controller, NodePort, ClusterIP, ExternalName,
       external IP, ExternalTrafficPolicy, headless, session affinity, IPv6, dual-stack, CNI, kubenet,
       hostport, hairpin, Calico, IPAM, SCTP, masquerade, GLBC, network plugin, LoadBalancer service,
       service topology, topology aware hints, ip-masq-agent, source IP, ESIPP, cluster CIDR, pod CIDR,
       service CIDR, CIDR allocator]
    hints:
      [service, endpoint, network, networking, IP, IPv4, port, load balancer, proxy, UDP, TCP, firewall,
       route, traffic, CIDR]
    paths:
      ["pkg/{proxy,dns,service}", "cmd/{kube-proxy,proxy,kube-dns}",
       "pkg/kubelet/{network,dockershim/network}", "pkg/controller/{endpoint*,service,nodeipam,node/ipam}",
       "pkg/{apis,registry}/{networking,discovery}", "pkg/registry/{service,endpoint,ingress}",
       "pkg/registry/core/{service,endpoint}",
       "pkg/util/{iptables,ipvs,ipset,ebtables,bandwidth,conntrack,netsh}",
       "staging/src/k8s.io/{kube-proxy,api/networking,api/discovery}",
       "cluster/addons/{dns*,calico*,ip-masq-agent,kube-proxy,cluster-loadbalancing}",
       "cluster/saltbase/salt/{kube-proxy,kube-dns,l7-gcp}", build/kube-dns,
       "test/e2e/{network,networking*,service.go,serviceload*,dns*,ingress*,kubeproxy.go,firewall*}",
       "test/e2e/framework/{service,ingress,networking,firewall}*"]

  - name: node
    title: Node
    description: The kubelet, container runtimes and everything else between a pod and its host.
    aliases: [rktnetes]
    teams: [goog-node, goog-image, rktnetes-maintainers, "node-problem-detector-*"]
    prefixes:
      [kubelet, cri, rkt, dockershim, kuberuntime, node-e2e, e2e-node, docker, cadvisor, npd, dockertools]
    openers: [kubelet]
    components: [dockershim, RuntimeClass]
    keywords:
      [kubelet, CRI, dockertools, kuberuntime, rkt, rktnetes, containerd, CRI-O, runc, crictl, cAdvisor,
       cgroup, container runtime, PLEG, sandbox, eviction manager, device plugin, CPU manager,
       topology manager, memory manager, hugepages, seccomp, AppArmor, sysctl, node problem detector, NPD,
       node e2e, e2e node, static pod, mirror pod, init container, ephemeral container, liveness probe,
       readiness probe, startup probe, exec probe, image pull, image GC, OOM, QoS, allocatable, GPU,
       downward API, node controller, node status, pod status, node shutdown, security context, no_new_privs,
       huge page, pod resources, port-forward, termination grace period, process namespace, PID namespace,
       summary API, inode, eviction threshold]
    hints:
      [node, container, docker, probe, eviction, pod, runtime, image, privileged, SELinux, systemd, stats,
       GCI, memory, CPU]
    paths:
      ["pkg/{kubelet,probe,securitycontext,credentialprovider,capabilities,fieldpath,health}", cmd/kubelet,
       pkg/security/apparmor, "pkg/controller/{node,nodelifecycle,podgc}", "pkg/util/{oom,procfs}",
       "pkg/{apis,registry}/node", "staging/src/k8s.io/{cri-api,kubelet,dynamic-resource-allocation}",
       "cluster/addons/{node-problem-detector,device-plugins}", build/pause, test/e2e_node,
       "test/e2e/{node,kubelet*,pods.go,container_probe.go,docker_containers.go,security_context.go,node_problem_detector.go}",
       hack/make-rules/test-e2e-node.sh]
    weakPaths: [test/e2e/common, pkg/apis/componentconfig]

  - name: release
    title: Release
    description: Building, packaging and publishing each release.
    teams: [kubernetes-release-managers, "release-*"]
    prefixes: [build, bazel, changelog]
    keywords:
      [CHANGELOG, golang, built with go, go version, kube-cross, debian-base, debian-iptables, base image,
       distroless, go-runner, release tarball, release artifact, cross build, rpm, deb, built using go,
       use go, update go, setcap image]
    hints: [bazel, build, hyperkube, Makefile, tarball, go]
    paths:
      ["CHANGELOG*", "build/{release*,lib,debs,rpms,debian-*,build-image}", release, pkg/version, WORKSPACE]
    weakPaths: [build, build-tools, "Makefile*"]

  - name: scalability
    title: Scalability
    description: How large a cluster can grow, and the tests that measure it.
    prefixes: [kubemark, density]
    components: [kubemark, large cluster]
    keywords: [hollow node, density test, load test, scalability, density, resource gatherer]
    hints: [performance, QPS, throughput, latency]
    paths:
      [test/kubemark, pkg/kubemark, cmd/kubemark, "cluster/{kubemark,images/kubemark}",
       "test/e2e/{scalability,perf,density.go,load.go,metrics_util.go}",
       "test/e2e/framework/{metrics_util,resource_usage_gatherer}.go"]

  - name: scheduling
    title: Scheduling
    description: Choosing a node for each pod, with priorities, affinity and preemption.
    prefixes: [scheduler, kube-scheduler]
    components: [scheduler, kube-scheduler]
    keywords:
      [scheduling, predicate, preemption, preempt, pod affinity, node affinity, anti-affinity, PriorityClass,
       pod priority, priority function, toleration, taint, topology spread, extender, rescheduler,
       equivalence class, equivalence cache, KubeSchedulerConfiguration, score plugin, filter plugin,
       scheduling framework, scoring, unschedulable, nominated node, NodeResources, topology key, affinity]
    hints: [priority, schedule, score, node selector]
    paths:
      [plugin/pkg/scheduler, "plugin/cmd/{kube-scheduler,scheduler}", pkg/scheduler, cmd/kube-scheduler,
       "pkg/{apis,registry}/scheduling", staging/src/k8s.io/kube-scheduler,
       "plugin/pkg/admission/{priority,podtolerationrestriction,defaulttolerationseconds,podnodeselector,antiaffinity}",
       "test/e2e/{schedul*,rescheduler.go}", "test/integration/scheduler*",
       plugin/pkg/admission/extendedresourcetoleration]

  - name: security
    title: Security
    description: Audits, vulnerability handling and security guidance across the project.

  - name: storage
    title: Storage
    description: Volumes, their plugins and drivers, and how they are provisioned and attached.
    teams: [rh-storage]
    prefixes: [csi, volume, flexvolume, rbd, iscsi, glusterfs, pv]
    components: [CSI, flexvolume, persistent volume, persistent volume claim, StorageClass]
    keywords:
      [volume, PV, PVC, iSCSI, RBD, Ceph, CephFS, GlusterFS, gluster, NFS, Cinder, EBS, GCE PD, Azure disk,
       Azure file, Portworx, ScaleIO, StorageOS, Quobyte, Flocker, fibre channel, emptyDir, hostPath,
       subpath, fsGroup, provisioner, dynamic provisioning, attach detach, unmount, mounter, block device,
       local storage, VolumeAttachment, mount propagation, storage.k8s.io, storage operation, SMB]
    hints: [mount, disk, storage, attach, detach, provisioning, snapshot, filesystem, driver, PD]
    paths:
      [pkg/volume, "pkg/controller/{volume,persistentvolume}", pkg/volumeclaimbinder,
       pkg/kubelet/volumemanager, pkg/util/mount, "pkg/{apis,registry}/storage",
       "pkg/registry/persistentvolume*", "pkg/registry/core/persistentvolume*",
       "plugin/pkg/admission/{persistentvolume*,storage*}",
       "staging/src/k8s.io/{csi-*,mount-utils,api/storage}",
       "pkg/cloudprovider/providers/**/*{disk,volume,Disk}*", cluster/addons/storage-class,
       "examples/{volumes,persistent-volume-provisioning}",
       "test/e2e/{storage,*volume*,pd.go,empty_dir*,host_path.go}", "test/e2e/framework/{pv_,volume_}*",
       "test/integration/{volume,storageclasses}", "test/images/volume*", "test/integration/*volume*",
       "pkg/kubelet/*volume*"]

  - name: testing
    title: Testing
    description: The test frameworks, test images and continuous integration.
    aliases: [test-infra]
    teams: [test-infra-maintainers, goog-testing]
    prefixes: [jenkins, hack]
    keywords:
      [Jenkins, ginkgo, e2e framework, test framework, kubetest, test-infra, agnhost, test image, Travis,
       Shippable, junit, e2e.test, local-up-cluster, e2e runner, local cluster, verify script]
    hints: [e2e, test, flake, flaky, verify, golint, godep]
    paths: ["hack/{jenkins,e2e*,ginkgo-e2e.sh}", cmd/e2e, .travis.yml, shippable.yml]
    weakPaths: [test, hack, cmd/integration, contrib/for-tests]

  - name: ui
    title: UI
    description: The web dashboard.
    prefixes: [dashboard]
    keywords: [dashboard, kube-ui]
    paths: [www, pkg/ui, "cluster/addons/{dashboard,kube-ui}"]

  - name: windows
    title: Windows
    description: Windows nodes and containers.
    components: [Windows]
    keywords: [winkernel, winuserspace, HNS, GMSA, PowerShell]
    paths: ["pkg/proxy/win*", pkg/kubelet/winstats, pkg/windows, cluster/gce/windows, test/e2e/windows]

  # These have no rules, so they are never inferred. Most were retired or merged into a SIG above.

  - name: aws
    title: AWS
    description: Kubernetes on Amazon Web Services. Now part of Cloud Provider.

  - name: azure
    title: Azure
    description: Kubernetes on Microsoft Azure. Now part of Cloud Provider.

  - name: gcp
    title: GCP
    description: Kubernetes on Google Cloud. Now part of Cloud Provider.

  - name: ibmcloud
    title: IBM Cloud
    description: Kubernetes on IBM Cloud. Now part of Cloud Provider.

  - name: openstack
    title: OpenStack
    description: Kubernetes on OpenStack. Now part of Cloud Provider.

  - name: vmware
    title: VMware
    description: Kubernetes on vSphere. Now part of Cloud Provider.

  - name: big-data
    title: Big Data
    description: Running data-processing frameworks on Kubernetes.

  - name: cluster-ops
    title: Cluster Ops
    description: Operating clusters from day to day.

  - name: k8s-infra
    title: K8s Infra
    description: The infrastructure that the project itself runs on.

  - name: on-premise
    title: On-Premise
    description: Clusters on an organisation's own hardware.
    aliases: [onprem]

  - name: pm
    title: PM
    description: Product management and the tracking of features.
    aliases: [product-management]

  - name: service-catalog
    title: Service Catalog
    description: Using services from outside the cluster through brokers.

  - name: usability
    title: Usability
    description: How easy Kubernetes is to learn and use.

# prettier-ignore
areas:
  - name: admission-control
    title: Admission control
    description: Plugins and webhooks that check or change a request before it is stored.
    prefixes: [admission]
    keywords: [admission controller, admission plugin, admission control]
    paths: [plugin/pkg/admission, pkg/admission]

  - name: apiserver
    title: API server
    description: kube-apiserver and the library it is built on.
    prefixes: [kube-apiserver, genericapiserver]
    keywords:
      [apiserver, kube-apiserver, genericapiserver, watch cache, priority and fairness, aggregator,
       admission webhook, server-side apply, audit]
    hints: [webhook, watch, request, authentication, authorization, etcd]
    paths:
      ["cmd/{kube-apiserver,apiserver}",
       "pkg/{apiserver,genericapiserver,kubeapiserver,master,controlplane,storage}",
       "staging/src/k8s.io/{apiserver,kube-aggregator}"]

  - name: audit
    title: Audit
    description: The record of requests to the API server.
    keywords: [audit policy]
    paths: ["staging/src/k8s.io/apiserver/{pkg,pkg/apis,plugin/pkg}/audit"]

  - name: client-libraries
    title: Client libraries
    description: client-go and the other ways to call the API from code.
    prefixes: [client-go]
    keywords: [client-go, clientset]
    paths: [pkg/client, staging/src/k8s.io/client-go]

  - name: cloudprovider
    title: Cloud providers
    description: The interface to the clouds, and the cloud controller manager.
    keywords: [cloud provider, cloud controller, CCM, vSphere, OpenStack, AWS, Azure]
    paths:
      [pkg/cloudprovider, pkg/controller/cloud, cmd/cloud-controller-manager,
       "staging/src/k8s.io/{cloud-provider,legacy-cloud-providers}"]

  - name: code-generation
    title: Code generation
    description: The generators of clients, conversions and OpenAPI documents.
    keywords: [code-generator, codegen, client-gen, conversion-gen, deepcopy-gen, informer-gen, go2idl]
    paths: ["cmd/{libs,genconversion,gendeepcopy}", "staging/src/k8s.io/{code-generator,kube-gen}"]

  - name: code-organization
    title: Code organisation
    description: How the code is split into packages and repositories.

  - name: conformance
    title: Conformance
    description: The tests that define what counts as Kubernetes.
    components: [conformance]
    paths: [test/conformance, cluster/images/conformance]

  - name: controller-manager
    title: Controller manager
    description: The process that runs the built-in controllers.
    prefixes: [kube-controller-manager]
    paths: ["cmd/{kube-controller-manager,controller-manager}"]

  - name: custom-resources
    title: Custom resources
    description: Extending the API with types of one's own.
    aliases: [third-party-resource]
    prefixes: [crd, tpr, apiextensions]
    keywords: [CRD, custom resource, TPR, third party resource, apiextensions]
    paths:
      ["staging/src/k8s.io/{apiextensions-apiserver,kube-apiextensions-server}", "pkg/registry/thirdparty*"]

  - name: dependency
    title: Dependencies
    description: Vendored libraries and their versions.
    prefixes: [godep, godeps, vendor, deps]
    keywords: [godep, vendor, vendored, dependency, klog, runc]
    paths: [vendor, Godeps, third_party, "go.{mod,sum}"]

  - name: dns
    title: DNS
    description: Name resolution inside the cluster.
    prefixes: [kube-dns]
    keywords: [kube-dns, dnsmasq, SkyDNS, DNS]
    paths: [pkg/dns, cmd/kube-dns, "cluster/addons/dns*", "test/e2e/dns*", "test/e2e/network/dns*"]

  - name: e2e-test-framework
    title: E2E test framework
    description: The shared code of the end-to-end tests.
    keywords: [e2e framework]
    paths: ["test/e2e/framework*"]

  - name: etcd
    title: etcd
    description: The store behind the API server, and its images.
    keywords: [etcd image, etcd server, etcd version]
    hints: [etcd, etcd3]
    paths: ["cluster/images/etcd*", cluster/saltbase/salt/etcd]

  - name: federation
    title: Federation
    description: The control plane that spans clusters.
    keywords: [federation, federated, kubefed]
    paths: [federation, test/e2e_federation]

  - name: hw-accelerators
    title: Hardware accelerators
    description: GPUs and other devices.
    keywords: [GPU, NVIDIA, device plugin, accelerator]
    paths: ["pkg/kubelet/{gpu,deviceplugin,cm/deviceplugin,cm/devicemanager}", cluster/addons/device-plugins]

  - name: hyperkube
    title: hyperkube
    description: The all-in-one binary and its image.
    paths: [cmd/hyperkube, cluster/images/hyperkube]

  - name: ingress
    title: Ingress
    description: HTTP routing into the cluster.
    keywords: [GLBC, ingress controller]
    paths: ["test/e2e/ingress*", "test/e2e/network/ingress*", cluster/addons/cluster-loadbalancing]

  - name: ipv6
    title: IPv6
    description: IPv6 and dual-stack networking.
    components: [IPv6]
    keywords: [ip6tables]

  - name: ipvs
    title: IPVS
    description: kube-proxy's IPVS mode.
    components: [IPVS]
    keywords: [ipset]
    paths: [pkg/proxy/ipvs, "pkg/util/{ipvs,ipset}"]

  - name: kube-proxy
    title: kube-proxy
    description: The proxy that implements Services on each node.
    keywords: [kube-proxy, proxier]
    paths: [pkg/proxy, cmd/kube-proxy, pkg/util/iptables]

  - name: kubeadm
    title: kubeadm
    description: The tool that sets up and upgrades a cluster.
    components: [kubeadm]
    paths: [cmd/kubeadm, test/e2e_kubeadm]

  - name: kubectl
    title: kubectl
    description: The command-line client.
    teams: [kubectl]
    components: [kubectl]
    keywords: [kustomize]
    paths: ["pkg/{kubectl,printers}", cmd/kubectl, "staging/src/k8s.io/{kubectl,cli-runtime}"]

  - name: kubelet
    title: kubelet
    description: The agent that runs pods on each node.
    prefixes: [dockershim, kuberuntime, cri, rkt]
    keywords:
      [kubelet, dockershim, CRI, cgroup, PLEG, CPU manager, topology manager, memory manager, static pod,
       container runtime, sandbox]
    hints: [container, probe, eviction, docker, cAdvisor]
    paths: [pkg/kubelet, cmd/kubelet]

  - name: kubelet-api
    title: kubelet API
    description: The kubelet's own endpoints and the container runtime interface.
    paths: ["pkg/kubelet/{api,apis/cri}", staging/src/k8s.io/cri-api]

  - name: logging
    title: Logging
    description: Collecting and shipping logs.
    keywords: [fluentd, Elasticsearch, Kibana, cluster logging]
    paths:
      ["cluster/addons/fluentd*", "cluster/saltbase/salt/fluentd*", contrib/logging, "test/e2e/*logging*"]

  - name: monitoring
    title: Monitoring
    description: Collecting and showing metrics.
    keywords: [heapster, InfluxDB, Grafana, metrics-server]
    paths: ["cluster/addons/{cluster-monitoring,metrics-server}"]

  - name: network-policy
    title: Network policy
    description: Rules for which pods may talk to each other.
    keywords: [NetworkPolicy, Calico]
    paths: ["cluster/addons/calico*"]

  - name: node-e2e
    title: Node E2E
    description: The end-to-end tests of a single node.
    keywords: [node e2e, e2e node]
    paths: [test/e2e_node]

  - name: node-lifecycle
    title: Node lifecycle
    description: Noticing that a node is unwell, and acting on it.
    keywords: [node controller]
    paths: ["pkg/controller/{node,nodelifecycle}"]

  - name: provider/aws
    title: AWS
    description: Amazon Web Services.
    aliases: [platform/aws]
    prefixes: [aws]
    keywords: [EC2, ELB, NLB, EBS, ECR]
    paths:
      ["pkg/cloudprovider/{aws,providers/aws}", cluster/aws, "pkg/volume/aws*",
       staging/src/k8s.io/legacy-cloud-providers/aws]

  - name: provider/azure
    title: Azure
    description: Microsoft Azure.
    aliases: [platform/azure]
    prefixes: [azure]
    keywords: [Azure, VMSS, VMAS]
    paths:
      [pkg/cloudprovider/providers/azure, "cluster/azure*", "pkg/volume/azure*",
       staging/src/k8s.io/legacy-cloud-providers/azure]

  - name: provider/gcp
    title: Google Cloud
    description: Compute Engine and Kubernetes Engine.
    aliases: [platform/gce, platform/gke]
    prefixes: [gce, gke, gcp, gci]
    keywords: [GCE, GKE, GCP, GCI, COS]
    hints: [cluster autoscaler, kube-up]
    paths:
      ["pkg/cloudprovider/{gce,providers/gce}", "cluster/{gce,gke}", "pkg/volume/gce*",
       staging/src/k8s.io/legacy-cloud-providers/gce]

  - name: provider/openstack
    title: OpenStack
    description: OpenStack clouds.
    prefixes: [openstack]
    keywords: [Cinder]
    paths: ["pkg/cloudprovider/{openstack,providers/openstack}", cluster/openstack-heat, pkg/volume/cinder]

  - name: provider/vmware
    title: VMware
    description: vSphere and Photon.
    aliases: [platform/vsphere]
    prefixes: [vsphere]
    paths:
      ["pkg/cloudprovider/providers/{vsphere,photon}", "cluster/{vsphere,photon-controller}",
       "pkg/volume/{vsphere,photon}*", staging/src/k8s.io/legacy-cloud-providers/vsphere]

  - name: release-eng
    title: Release engineering
    description: Toolchains, base images and release artefacts.
    prefixes: [build, bazel]
    keywords:
      [golang, built with go, go version, kube-cross, debian-base, debian-iptables, base image, distroless,
       go-runner, bazel, CHANGELOG]
    paths: [build, build-tools, release, "CHANGELOG*"]

  - name: security
    title: Security
    description: Vulnerabilities and hardening.
    keywords: [CVE, vulnerability]

  - name: test
    title: Tests
    description: End-to-end and integration tests.
    prefixes: [e2e, tests]
    keywords: [e2e, integration test, agnhost]
    paths: ["hack/{jenkins,e2e*}", "cmd/{e2e,integration}"]
    weakPaths: [test]

  - name: workload-api/cronjob
    title: CronJob
    description: Jobs that run on a schedule.
    prefixes: [cronjob]
    keywords: [CronJob, ScheduledJob]
    paths: ["pkg/controller/{cronjob,scheduledjob}"]

  - name: workload-api/daemonset
    title: DaemonSet
    description: One pod on each node.
    prefixes: [daemonset]
    keywords: [DaemonSet controller]
    paths: [pkg/controller/daemon]

  - name: workload-api/deployment
    title: Deployment
    description: Rolling out stateless pods.
    prefixes: [deployment]
    keywords: [deployment controller]
    paths: [pkg/controller/deployment, pkg/util/deployment]

  - name: workload-api/job
    title: Job
    description: Pods that run to completion.
    prefixes: [job]
    keywords: [job controller]
    paths: [pkg/controller/job]

  - name: workload-api/replicaset
    title: ReplicaSet
    description: Keeping a number of identical pods running.
    prefixes: [replicaset]
    paths: ["pkg/controller/{replicaset,replication}"]

  - name: stateful-apps
    title: StatefulSet
    description: Pods with a stable identity and storage.
    prefixes: [statefulset, petset]
    keywords: [StatefulSet, PetSet]
    paths: ["pkg/controller/{statefulset,petset}"]

# prettier-ignore
kinds:
  - name: deprecation
    title: Deprecation
    description: Something is on its way out, or now gone.
    openers: [deprecate, deprecated]
    keywords: [deprecate, is deprecated, are deprecated, now deprecated, been deprecated, deprecation]
    hints: [deprecated, will be removed, future release]

  - name: api-change
    title: API change
    description: Adds to, changes or removes part of an API.
    teams: [api-reviewers, api-approvers, "api-review*", "*-api-reviews"]
    keywords: [API change, new field, new API, API field, API type]
    hints: [field, API, v1beta1, v1alpha1, v1beta2, spec]
    paths: ["pkg/{api,apis}/**/types.go", "staging/src/k8s.io/api/**/types.go"]

  - name: feature
    title: Feature
    description: New behaviour.
    aliases: [enhancement, feat, new-feature]
    teams: ["*-feature-requests"]
    prefixes: [feat]
    openers:
      [add, added, adding, allow, implement, introduce, introduced, support, enable, promote, promoted,
       graduate, graduated, expose, new]
    keywords: [add support, now support, graduated, graduate, promoted, to beta, to GA, can now]
    hints: [support, beta, GA, alpha, new, feature gate, added, allow, feature]

  - name: bug
    title: Bug fix
    description: Corrects wrong behaviour.
    aliases: [bugfix]
    headings: [bug or regression]
    teams: ["*-bugs"]
    prefixes: [fix, bugfix]
    openers:
      [fix, fixed, fixing, resolve, resolved, prevent, avoid, correct, ensure, handle, do not, "don't",
       restore]
    keywords: [bug, bugfix, panic, race condition, deadlock, leak, regression, crash]
    hints:
      [fix, fixed, issue, incorrect, incorrectly, correctly, properly, wrong, error, fail, failure,
       no longer, race]

  - name: regression
    title: Regression fix
    description: Restores what an earlier change broke.
    keywords: [regression]

  - name: cleanup
    title: Cleanup
    description: Removes, tidies or reshapes, with little change in behaviour.
    headings: [other cleanup or flake]
    prefixes: [refactor, chore]
    openers:
      [remove, removed, removing, refactor, clean, cleanup, tidy, rename, renamed, move, simplify, delete,
       drop, fix typo, fix golint]
    keywords:
      [cleanup, refactor, unused, dead code, typo, golint, redundant, been removed, spelling, misspell]
    hints: [removed, unnecessary, deprecated]

  - name: documentation
    title: Documentation
    description: Changes what is written about the project.
    aliases: [docs]
    prefixes: [docs, doc]
    openers: [document]
    hints: [doc, documentation, README]
    onlyPaths: [docs, "**/*.md"]

  - name: design
    title: Design
    description: A proposal or design document.
    prefixes: [proposal]
    keywords: [proposal, design doc]
    onlyPaths: ["docs/{proposals,design}"]

  - name: failing-test
    title: Failing test
    description: Mends a test that fails every time.
    openers: [fix failing test, fix broken test, fix e2e]
    keywords: [failing test, broken test]

  - name: flake
    title: Flaky test
    description: Mends a test that fails now and then.
    openers: [deflake, fix flake, fix flaky]
    keywords: [flaky, flakiness, deflake, test flake]
    hints: [flake]

  - name: test
    title: Tests
    description: Adds tests.
    openers:
      [add test, add unit test, add e2e, add integration test, add an e2e, add a test, add a unit test,
       added test, add node e2e]
    keywords: [test coverage, test case]
