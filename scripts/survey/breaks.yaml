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
