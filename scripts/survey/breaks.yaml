# The breaks of CRDs or stored data that the charts' own notes describe, in the year before each surveyed release.
- name: argo-workflows
  from: argo-workflows-0.47.5
  to: argo-workflows-1.0.0
  breaks: [The CRDs leave the templates for a hook Job]
- name: datadog-crds
  from: datadog-crds-2.14.0
  to: datadog-crds-2.15.0
  breaks: [The switch crds.datadogAgentInternal is renamed]
  everyMode: true
- name: envoy-gateway
  from: v1.8.1
  to: v1.8.2
  breaks: [SecurityPolicy's apiKeyAuth.extractFrom is stricter]
- name: envoy-gateway
  from: v1.8.3
  to: v1.9.0
  breaks:
    - HTTPRoute loses sessionPersistence.idleTimeout
    - ClientTrafficPolicy's clientIPDetection is stricter
    - mergeType is allowed only with route targets
    - The Gateway API CRDs must be applied by hand
- name: fairwinds-vpa
  from: a936d7c3
  to: 5f478fcec32f
  breaks: [The CRDs must be applied by hand]
- name: kube-prometheus-stack
  from: kube-prometheus-stack-87.21.0
  to: kube-prometheus-stack-88.0.0
  breaks: ["The CRDs must be applied by hand, as at eight earlier major versions"]
- name: kueue
  from: v0.13.5
  to: v0.14.0
  breaks: [Topology loses its stored version]
- name: kueue
  from: v0.15.3
  to: v0.16.0
  breaks: [Workload loses the short name wl]
- name: minio-operator
  from: v5.0.14
  to: v5.0.15
  breaks: [A Tenant's pools must have names]
- name: minio-operator
  from: v5.0.15
  to: v6.0.0
  breaks: [Tenant loses spec.credsSecret]
- name: minio-operator
  from: v6.0.4
  to: v7.0.0
  breaks: [The MinIOJob CRD is removed]
- name: postgres-operator
  from: v1.15.1
  to: v2.0.0
  breaks: [postgresql loses four fields]
- name: pulumi-operator
  from: v2.2.0
  to: v2.3.0
  breaks: [A Stack's name is limited to 42 characters]
- name: redpanda-operator
  from: operator/v26.1.9
  to: operator/v26.2.1
  breaks: [The SASL mechanisms get an enum, clusterRef.group is stricter]
  everyMode: true
- name: snapshot-controller
  from: snapshot-controller-4.2.0
  to: snapshot-controller-5.0.0
  breaks: [The CRDs move from crds/ to the templates]
- name: strimzi-kafka-operator
  from: "0.48.0"
  to: "0.49.0"
  breaks: ["The CRDs must be applied by hand, for v1"]
- name: strimzi-kafka-operator
  from: "0.51.0"
  to: "1.0.0"
  breaks: [Every CRD loses its stored version]
- name: tigera-operator
  from: v3.31.5
  to: v3.32.0
  breaks: [The CRDs move to another chart]
- name: traefik
  from: v38.0.1
  to: v38.0.2
  breaks: [Traefik Hub's CRDs go back a version]
- name: traefik
  from: v38.0.2
  to: v39.0.0
  breaks: [Traefik Hub's CRDs must be applied by hand]
- name: traefik
  from: v40.1.0
  to: v40.2.0
  breaks: [The Gateway API CRDs leave the chart]
- name: victoria-metrics-operator
  from: victoria-metrics-operator-0.52.1
  to: victoria-metrics-operator-0.53.0
  breaks: [Two new CRDs must be applied by hand]
  everyMode: true

# The breaks of stored data and of values, and the upgrades that fail, that the charts' own files describe in the two
# years before each surveyed release. They were listed before seatrial was run on the applications.
- name: datadog-operator
  from: datadog-operator-1.8.6
  to: datadog-operator-2.0.0
  breaks: [DatadogAgent loses v1alpha1 and its conversion webhook]
- name: docker-mailserver
  from: docker-mailserver-2.2.2
  to: docker-mailserver-3.0.0
  breaks:
    - One claim gives way to four, and the mail must be copied by hand
    - Many values move, and those of RainLoop, HAProxy and cert-manager are removed
- name: docker-mailserver
  from: docker-mailserver-4.1.4
  to: docker-mailserver-4.2.0
  breaks: [The claims' settings move from persistence to persistent_volume_claims]
- name: jira
  from: jira-1.22.9
  to: jira-2.0.0
  breaks: [jira.securityContext loses enabled and gid, ingress.className must be set]
- name: jupyterhub
  from: "3.3.8"
  to: "4.0.0"
  breaks: ["With static storage, some users' home directories are mounted from another subPath"]
- name: kyverno
  from: v1.13.0
  to: v1.13.1
  breaks: [config.webhooks changes from a list to a map]
- name: open-webui
  from: open-webui-11.1.0
  to: open-webui-12.0.0
  breaks:
    - Resources are named after the release, so the StatefulSet leaves its claim behind
    - websocket.redis.name is removed
- name: open-webui
  from: open-webui-12.0.0
  to: open-webui-12.0.1
  breaks: ["The resources of Pipelines, which include a claim, are made again under new names"]
- name: postgres
  from: postgres-0.2.8
  to: postgres-0.3.0
  breaks: [Several auth values are removed]
- name: pulsar
  from: pulsar-3.9.0
  to: pulsar-4.0.0
  breaks: [The kube-prometheus-stack values give way to victoria-metrics-k8s-stack]
- name: pulsar
  from: pulsar-4.0.1
  to: pulsar-4.1.0
  breaks: [auth.authentication.provider gives way to a switch for each provider]
- name: pulsar
  from: pulsar-4.5.0
  to: pulsar-4.6.0
  breaks: ["Two StatefulSets change their immutable serviceName, so the upgrade fails unless a hook Job deletes them"]
- name: sonarqube
  from: sonarqube-10.8.0-sonarqube-dce-10.8.0
  to: sonarqube-10.8.1-sonarqube-dce-10.8.1
  breaks: [The immutable selector loses its name and version labels]
- name: sonarqube
  from: sonarqube-2025.6.1-sonarqube-dce-2025.6.1
  to: sonarqube-2026.1.0-sonarqube-dce-2026.1.0
  breaks: ["The bundled PostgreSQL is removed, and its data is not carried over", The postgresql values are removed]
- name: victoria-metrics-cluster
  from: victoria-metrics-cluster-0.12.1
  to: victoria-metrics-cluster-0.13.0
  breaks: [vmstorage.persistentVolume.storageClass becomes storageClassName]
- name: victoria-metrics-cluster
  from: victoria-metrics-cluster-0.17.7
  to: victoria-metrics-cluster-0.18.0
  breaks:
    - vmselect.statefulSet.enabled gives way to vmselect.mode
    - vmselect's update strategies and podManagementPolicy move under spec
- name: victoria-metrics-cluster
  from: victoria-metrics-cluster-0.43.0
  to: victoria-metrics-cluster-0.44.0
  breaks: [Each component's extraArgs.httpListenAddr gives way to a list named http]
- name: zabbix
  from: zabbix-3.4.4
  to: zabbix-4.0.0
  breaks: ["Values are renamed in camel case, and db_access becomes postgresAccess"]
- name: zabbix
  from: zabbix-6.0.0
  to: zabbix-6.1.0
  breaks: ["The values for IngressRoute, Route and Karpenter are removed"]
- name: zabbix
  from: zabbix-6.1.2
  to: zabbix-7.0.0
  breaks:
    - The immutable selectors change, so the release must be installed again
    - postgresAccess's unifiedSecret values are renamed or removed
    - Each component's values for labels and annotations are renamed
