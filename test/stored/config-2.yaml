# Every key that d35d52d knew.
from: ../v1
values: [ci/values.yaml, ci/more.yaml]
set: [image=new]
fromValues: ci/old.yaml
fromSet: image=old
samples: ci/samples
prerequisites: [ci/first.yaml, oci://registry.example.com/charts/first]
prepare: make manifests
releaseName: widgets
namespace: operators
cluster: kind
controller: real
helmVersion: 4
fromHelmVersion: 3.19
kubernetesVersion: 1.30
nodeImage: kindest/node:v1.30.13
kindConfig: ci/kind.yaml
images: [operator:dev]
timeout: 1m30s
failOn: never
allowInconclusive: true

modes:
  default:
  off: {values: {crds: {enabled: no}}, optional: true}
  external: {skipCrds: true, applyCrds: [crds], crdChart: ../crd-chart}

managers:
  helm:
    values: {replicas: 2}
    policies:
      careful:
        flags: [--wait]
        installFlags: [--skip-crds]
        upgradeFlags: [--reset-values]
        rollbackFlags: [--no-hooks]
        uninstallFlags: [--keep-history]
  flux:
    policies:
      old: {install: {crds: Skip}, upgrade: {crds: CreateReplace}, driftDetection: {mode: warn}, version: 2.6}
  crossplane:
    policies:
      forced: {managementPolicies: ['*'], deletionPolicy: Orphan, skipCRDs: true, takeOwnership: true, ssaForceConflicts: true}
  argocd:
    policies:
      manual:
        serverSideApply: true
        replace: true
        prune: false
        selfHeal: false
        skipCrds: true
        ignoreDifferences: [{group: apps, kind: Deployment, name: widgets, jsonPointers: [/spec/replicas]}]
  olm:

expect:
  - when: {mode: default, manager: helm, policy: careful, scenario: switch-mode, toMode: off}
    succeeded: true
    release: deployed
    crds: {widgets.example.com: deleted}
    samples: fields-lost
    path: spec.size
  - when: {manager: 'flux:old', scenario: drift}
    drift: left

accept:
  - rule: sample-damaged
    reason: Nobody set it.
    when: {scenario: handover, toManager: flux}
    crd: widgets.example.com
    path: [spec.colour]
    exact: true
    severity: warning
