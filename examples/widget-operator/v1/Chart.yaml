apiVersion: v2
name: widget-operator
description: A small operator chart that ships its CRD in two ways
version: 1.0.0
dependencies:
  - name: crds
    version: 1.0.0
    condition: crds.immutable
