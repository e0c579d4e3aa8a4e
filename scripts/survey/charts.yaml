# The charts of "npm run survey", each at its newest release. Those with whole: true also run the whole plan.
# needs has the flag that a first try asks for.
- { name: argo-cd, repository: argoproj/argo-helm, chart: charts/argo-cd, ref: "argo-cd-10.1.1" }
- { name: argo-events, repository: argoproj/argo-helm, chart: charts/argo-events, ref: "argo-events-2.4.22" }
- { name: argo-rollouts, repository: argoproj/argo-helm, chart: charts/argo-rollouts, ref: "argo-rollouts-2.41.0" }
- { name: argo-workflows, repository: argoproj/argo-helm, chart: charts/argo-workflows, ref: "argo-workflows-1.0.18" }
- {
    name: atlas-operator,
    repository: mongodb/helm-charts,
    chart: charts/atlas-operator,
    ref: "mongodb-atlas-operator-2.15.1",
  }
- {
    name: aws-load-balancer-controller,
    repository: aws/eks-charts,
    chart: stable/aws-load-balancer-controller,
    ref: "v0.0.242",
    needs: [--set=clusterName=test],
  }
- { name: cert-manager, repository: cert-manager/cert-manager, chart: deploy/charts/cert-manager, ref: "v1.21.1" }
- {
    name: clickhouse-operator,
    repository: Altinity/clickhouse-operator,
    chart: deploy/helm/clickhouse-operator,
    ref: "release-0.25.6",
  }
- {
    name: cloudnative-pg,
    repository: cloudnative-pg/charts,
    chart: charts/cloudnative-pg,
    ref: "cloudnative-pg-v0.29.0",
  }
- { name: datadog-crds, repository: DataDog/helm-charts, chart: charts/datadog-crds, ref: "datadog-crds-2.23.0" }
- {
    name: datadog-operator,
    repository: DataDog/helm-charts,
    chart: charts/datadog-operator,
    ref: "datadog-operator-2.25.1",
  }
- { name: eck-operator, repository: elastic/cloud-on-k8s, chart: deploy/eck-operator, ref: "v3.5.0" }
- {
    name: envoy-gateway,
    repository: envoyproxy/gateway,
    chart: charts/gateway-helm,
    ref: "v1.9.0",
    needs: ["--prepare=GatewayImage=example.com/envoy/gateway:dev envsubst <values.tmpl.yaml >values.yaml"],
  }
- {
    name: external-dns,
    repository: kubernetes-sigs/external-dns,
    chart: charts/external-dns,
    ref: "external-dns-helm-chart-1.21.1",
  }
- {
    name: external-secrets,
    repository: external-secrets/external-secrets,
    chart: deploy/charts/external-secrets,
    ref: "helm-chart-2.9.0",
  }
- { name: fairwinds-vpa, repository: FairwindsOps/charts, chart: stable/vpa, ref: "5f478fcec32f" }
- {
    name: flux-operator,
    repository: controlplaneio-fluxcd/charts,
    chart: charts/flux-operator,
    ref: "cf746d9db379",
    whole: true,
  }
- { name: flux2, repository: fluxcd-community/helm-charts, chart: charts/flux2, ref: "flux2-2.18.3" }
- { name: gatekeeper, repository: open-policy-agent/gatekeeper, chart: charts/gatekeeper, ref: "v3.23.0" }
- { name: gpu-operator, repository: NVIDIA/gpu-operator, chart: deployments/gpu-operator, ref: "v26.7.0" }
- {
    name: grafana-operator,
    repository: grafana/grafana-operator,
    chart: deploy/helm/grafana-operator,
    ref: "v5.24.0",
    whole: true,
  }
- { name: istio-base, repository: istio/istio, chart: manifests/charts/base, ref: "1.30.3" }
- { name: k8up, repository: k8up-io/k8up, chart: charts/k8up, ref: "k8up-4.9.0" }
- { name: keda, repository: kedacore/charts, chart: keda, ref: "v2.20.2", whole: true }
- { name: kong, repository: Kong/charts, chart: charts/kong, ref: "kong-3.4.1" }
- {
    name: kube-prometheus-stack,
    repository: prometheus-community/helm-charts,
    chart: charts/kube-prometheus-stack,
    ref: "kube-prometheus-stack-88.5.3",
  }
- {
    name: kubebuilder,
    repository: kubernetes-sigs/kubebuilder,
    chart: testdata/project-v4-with-plugins/dist/chart,
    ref: "v4.15.0",
  }
- { name: kueue, repository: kubernetes-sigs/kueue, chart: charts/kueue, ref: "v0.19.2" }
- { name: kyverno, repository: kyverno/kyverno, chart: charts/kyverno, ref: "v1.19.0" }
- { name: linkerd-crds, repository: linkerd/linkerd2, chart: charts/linkerd-crds, ref: "edge-26.8.3" }
- { name: logging-operator, repository: kube-logging/logging-operator, chart: charts/logging-operator, ref: "6.7.0" }
- { name: metallb, repository: metallb/metallb, chart: charts/metallb, ref: "v0.16.1", whole: true }
- { name: minio-operator, repository: minio/operator, chart: helm/operator, ref: "v7.1.1" }
- { name: nginx-ingress, repository: nginx/kubernetes-ingress, chart: charts/nginx-ingress, ref: "v5.5.4" }
- {
    name: node-feature-discovery,
    repository: kubernetes-sigs/node-feature-discovery,
    chart: deployment/helm/node-feature-discovery,
    ref: "v0.19.0",
    whole: true,
  }
- { name: postgres-operator, repository: zalando/postgres-operator, chart: charts/postgres-operator, ref: "v2.0.1" }
- {
    name: prometheus-operator-crds,
    repository: prometheus-community/helm-charts,
    chart: charts/prometheus-operator-crds,
    ref: "prometheus-operator-crds-31.0.1",
  }
- {
    name: pulumi-operator,
    repository: pulumi/pulumi-kubernetes-operator,
    chart: deploy/helm/pulumi-operator,
    ref: "v2.9.0",
  }
- { name: redis-operator, repository: OT-CONTAINER-KIT/redis-operator, chart: charts/redis-operator, ref: "v0.26.0" }
- {
    name: redpanda-operator,
    repository: redpanda-data/redpanda-operator,
    chart: operator/chart,
    ref: "operator/v26.2.2",
  }
- { name: rook-ceph, repository: rook/rook, chart: deploy/charts/rook-ceph, ref: "v1.20.6" }
- {
    name: sealed-secrets,
    repository: bitnami-labs/sealed-secrets,
    chart: helm/sealed-secrets,
    ref: "helm-v2.18.5",
    whole: true,
  }
- {
    name: secrets-store-csi-driver,
    repository: kubernetes-sigs/secrets-store-csi-driver,
    chart: charts/secrets-store-csi-driver,
    ref: "v1.6.0",
  }
- {
    name: snapshot-controller,
    repository: piraeusdatastore/helm-charts,
    chart: charts/snapshot-controller,
    ref: "snapshot-controller-5.2.0",
    needs: [--prepare=make crds],
  }
- { name: spark-operator, repository: kubeflow/spark-operator, chart: charts/spark-operator-chart, ref: "v2.5.2" }
- {
    name: strimzi-kafka-operator,
    repository: strimzi/strimzi-kafka-operator,
    chart: helm-charts/helm3/strimzi-kafka-operator,
    ref: "1.2.0",
  }
- { name: tailscale, repository: tailscale/tailscale, chart: cmd/k8s-operator/deploy/chart, ref: "v1.102.3" }
- { name: tigera-operator, repository: projectcalico/calico, chart: charts/tigera-operator, ref: "v3.32.1" }
- { name: traefik, repository: traefik/traefik-helm-chart, chart: traefik, ref: "v41.3.0" }
- {
    name: trust-manager,
    repository: cert-manager/trust-manager,
    chart: deploy/charts/trust-manager,
    ref: "v0.24.0",
    whole: true,
  }
- { name: vault-secrets-operator, repository: hashicorp/vault-secrets-operator, chart: chart, ref: "v1.4.1" }
- { name: velero, repository: vmware-tanzu/helm-charts, chart: charts/velero, ref: "velero-12.1.0", whole: true }
- {
    name: vertical-pod-autoscaler,
    repository: kubernetes/autoscaler,
    chart: vertical-pod-autoscaler/charts/vertical-pod-autoscaler,
    ref: "vertical-pod-autoscaler-chart-0.11.0",
  }
- {
    name: victoria-metrics-operator,
    repository: VictoriaMetrics/helm-charts,
    chart: charts/victoria-metrics-operator,
    ref: "victoria-metrics-operator-0.67.2",
  }

# Applications that keep data on volumes, chosen before seatrial was run on any of them.
- { name: cockroachdb, repository: cockroachdb/helm-charts, chart: cockroachdb, ref: "cockroachdb-v26.2.1" }
- { name: consul, repository: hashicorp/consul-k8s, chart: charts/consul, ref: "v2.0.3" }
- {
    name: couchdb,
    repository: apache/couchdb-helm,
    chart: couchdb,
    ref: "couchdb-4.6.2",
    needs: [--set=couchdbConfig.couchdb.uuid=decafbaddecafbaddecafbaddecafbad],
  }
- {
    name: docker-mailserver,
    repository: docker-mailserver/docker-mailserver-helm,
    chart: charts/docker-mailserver,
    ref: "docker-mailserver-5.1.1",
  }
- {
    name: home-assistant,
    repository: pajikos/home-assistant-helm-chart,
    chart: charts/home-assistant,
    ref: "home-assistant-0.3.72",
  }
- { name: jira, repository: atlassian/data-center-helm-charts, chart: src/main/charts/jira, ref: "jira-2.0.9" }
- { name: jupyterhub, repository: jupyterhub/zero-to-jupyterhub-k8s, chart: jupyterhub, ref: "4.4.0" }
- { name: open-webui, repository: open-webui/helm-charts, chart: charts/open-webui, ref: "open-webui-16.0.0" }
- { name: opensearch, repository: opensearch-project/helm-charts, chart: charts/opensearch, ref: "opensearch-3.6.0" }
- { name: pgadmin4, repository: rowanruseler/helm-charts, chart: charts/pgadmin4, ref: "pgadmin4-1.66.0" }
- { name: pihole, repository: MoJo2600/pihole-kubernetes, chart: charts/pihole, ref: "pihole-2.38.0" }
- { name: postgres, repository: CloudPirates-io/helm-charts, chart: charts/postgres, ref: "postgres-0.20.1" }
- { name: pulsar, repository: apache/pulsar-helm-chart, chart: charts/pulsar, ref: "pulsar-4.7.0" }
- { name: rabbitmq, repository: groundhog2k/helm-charts, chart: charts/rabbitmq, ref: "rabbitmq-2.3.6" }
- { name: redis-ha, repository: DandyDeveloper/charts, chart: charts/redis-ha, ref: "redis-ha-4.39.0" }
- {
    name: sonarqube,
    repository: SonarSource/helm-chart-sonarqube,
    chart: charts/sonarqube,
    ref: "sonarqube-2026.4.0-sonarqube-dce-2026.4.0",
    needs: [--set=monitoringPasscode=test, --set=community.enabled=true],
  }
- { name: valkey, repository: valkey-io/valkey-helm, chart: valkey, ref: "valkey-0.11.0" }
- { name: vaultwarden, repository: guerzon/vaultwarden, chart: charts/vaultwarden, ref: "v0.43.1" }
- {
    name: victoria-metrics-cluster,
    repository: VictoriaMetrics/helm-charts,
    chart: charts/victoria-metrics-cluster,
    ref: "victoria-metrics-cluster-0.49.0",
  }
- { name: zabbix, repository: zabbix-community/helm-zabbix, chart: charts/zabbix, ref: "zabbix-7.0.12" }
