crds:
  # true ships the CRD in crds/, where Helm installs it once and never touches it again.
  immutable: false

image: registry.k8s.io/pause:3.10.1
