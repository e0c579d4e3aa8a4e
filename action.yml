# Written by "npm run bundle". No setting has a default here, since an input overrides .seatrial.yaml.
name: seatrial
description: Checks on a real cluster that a Helm chart's CRDs, custom resources and release survive upgrade and removal.
branding:
  icon: anchor
  color: blue
inputs:
  chart:
    description: >-
      The chart to judge: a folder, a .tgz, git:REF[:PATH], oci://… or https://REPO/NAME[@VERSION]. For run and plan,
      also several, one a line, or a pattern such as charts/*.
  command:
    description: run (the default), fix, check, plan, inspect, init, merge or clean.
  reports:
    description: 'For merge: the folders that hold the reports, one a line.'
  path:
    description: 'For check: only the releases in these files or folders, one a line. Default: the whole repository.'
  from:
    description: >-
      The chart that users upgrade from: any chart source, tag:GLOB, none, or auto (the default), the last release in
      git.
  history:
    description: >-
      The releases before from: auto (the default), none, a range such as >=1.8, or chart sources, oldest first. One a
      line.
  values:
    description: Values files, for both charts. One a line.
  set:
    description: Values as for helm --set, for both charts. One a line.
  from-values:
    description: Values files for the previous chart, in place of values and set. One a line.
  from-set:
    description: Single values for the previous chart, in place of values and set. One a line.
  samples:
    description: Files or folders of custom resources to watch, beside the generated ones. One a line.
  prerequisites:
    description: Manifests or charts to install first. One a line.
  prepare:
    description: A shell command to run in the copy of each chart before it is packaged.
  before-upgrade:
    description: A shell command to run before Helm's upgrade in the default mode, as to write a row.
  after-upgrade:
    description: A shell command to run after that upgrade, as to read the row back. Its failure is an error.
  release-name:
    description: 'The release''s name. Default: the chart''s.'
  namespace:
    description: 'The release''s namespace. Default: seatrial.'
  cluster:
    description: auto (the default), kind, local or existing.
  controller:
    description: emulated (the default) or real, for Flux, Crossplane and Argo CD.
  helm-version:
    description: 3, 4 (the default), or an exact version.
  from-helm-version:
    description: 'The Helm that installs the previous chart. Default: helm-version.'
  kubernetes-version:
    description: 'As 1.34 or 1.34.3. Default: node-image''s, else 1.34.'
  node-image:
    description: The image of kind's nodes.
  kind-config:
    description: A configuration file for kind.
  images:
    description: Local images, or .tar archives of them, to load into kind. One a line.
  timeout:
    description: 'For each wait in a step, written as for Helm. Default: 5m.'
  fail-on:
    description: error (the default), warning or never.
  allow-inconclusive:
    description: Let the gate pass although some trials have no answer. true or false.
  fail-fast:
    description: Stop at the first finding that fails the gate. The reports are still written. true or false.
  notes:
    description: Print the notes too, and spell out those that are true of most charts, such as drift-left. true or false.
  verbose:
    description: >-
      Print a line for each trial, and the whole report: the grid, upgrade paths and every finding in full. true or
      false.
  config:
    description: 'The config file. Default: .seatrial.yaml in the chart folder, or for check at the top of the repository.'
  kubeconfig:
    description: The kubeconfig of an existing cluster. The ambient one is never used.
  context:
    description: 'A context in that kubeconfig. Default: its current one.'
  report-dir:
    description: 'Where to write the reports. Default: seatrial-report.'
  jobs:
    description: >-
      How many clusters to use at once. Default: one kind cluster, and a local control plane for each core, with one
      more if the CRDs are small.
  isolate:
    description: Give each trial a new cluster. Slow; it checks that sharing steps changes nothing. true or false.
  shard:
    description: Run only the Ith of N parts of the plan, or for check of the changed releases.
  mode:
    description: Only these modes. One a line.
  manager:
    description: Only these managers or policies, as flux or flux:Skip; or all. One a line.
  scenario:
    description: These scenarios, under every manager in the plan; drift for all five drifts; or all. One a line.
  trial:
    description: Only these trials. One a line.
  format:
    description: 'What to print: text (the default), json, or for plan, github-matrix.'
  shards:
    description: 'For plan: how many legs of the matrix each chart gets. Default: 1.'
  changed-since:
    description: 'For run and plan: only the charts that have changed since this git ref. auto takes it from the workflow''s event.'
  matrix:
    description: 'For merge: the matrix that plan gave. Each chart in it must have a report.'
  base:
    description: >-
      For check: the git ref, or the folder of manifests, to compare with. Default: what the workflow's event names,
      else where the branch left main.
  write:
    description: 'For fix: apply the patch to the chart''s files. true or false.'
  accept:
    description: 'For init: record this report''s errors and warnings as accepted.'
  comment:
    description: >-
      For run, fix, check and merge: put the report in a comment on the pull request, and edit it on later runs. true or
      false.
  comment-key:
    description: 'What tells this comment from those of the job''s other legs. Default: the values of the matrix.'
    default: ${{ toJSON(matrix) }}
  github-token:
    description: 'The token that comments. It needs pull-requests: write. Default: the workflow''s.'
    default: ${{ github.token }}
outputs:
  gate:
    description: passed on exit status 0, else failed.
  verdict:
    description: pass, warn, fail or inconclusive.
  errors:
    description: How many findings are errors.
  warnings:
    description: How many findings are warnings.
  report-dir:
    description: The folder that holds report.json, report.md, report.html, junit.xml and, except for check, upgrade-notes.md.
  matrix:
    description: 'From plan: the legs, for strategy.matrix. Each has a name, a chart and a shard.'
  count:
    description: 'From plan: how many legs the matrix has.'
runs:
  using: node24
  main: dist/action.js
  post: dist/post.js
