apiVersion: v2
name: backup-operator
description: The chart of the tutorial. Version 1.1.0 moves its CRD to crds/, which is a mistake
version: 1.1.0
