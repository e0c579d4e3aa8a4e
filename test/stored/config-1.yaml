from: oci://ghcr.io/example/charts/my-operator
values: ci/values.yaml
failOn: warning

modes:
  default: {}
  mutable: { values: { crds: { immutable: false } } }
  external: { skipCrds: true, applyCrds: ../../config/crd }
  companion: { skipCrds: true, crdChart: ../my-operator-crds }

managers:
  helm: {}
  crossplane: { policies: { pinned: { managementPolicies: [Observe, Create] } } }

expect:
  - when: { mode: default, scenario: uninstall }
    crds: deleted
    samples: deleted

accept:
  - rule: crd-stale
    reason: The upgrade guide tells users to apply CRDs first.
