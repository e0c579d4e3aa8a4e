// Written by "npm run bundle".

/** Runs the trials. A failed gate is a report, not an error. Files are written only where reportDir is given. */
export function run(options: SeveralCharts): Promise<ChartsReport>;
export function run(options: Options): Promise<Report>;
/** Finds a patch for a chart's folder, and proves it on a copy. The folder is edited only with write. */
export function fix(options: FixOptions): Promise<FixResult>;
/** Tries the releases that have changed in a GitOps repository. Files are written only where reportDir is given. */
export function check(options?: CheckOptions): Promise<CheckReport>;
/** Lists the trials. Needs no cluster. */
export function plan(options: PlanOptions): Promise<ChartPlan>;
/** Gives the modes, CRD changes and hazards. Needs no cluster. */
export function inspect(options: Options): Promise<Inspection>;

/** Something that was given is wrong. */
export class BadInput extends Error {}
/** Something other than the chart kept seatrial from beginning, such as a program that cannot be had. */
export class CouldNotTell extends Error {}

/** A list of charts, a pattern, or changedSince, which is a git ref or auto. */
export type SeveralCharts = Omit<Options, 'chart'> &
  ({ chart: string[] | `${string}*${string}`; changedSince?: string } | { chart: string; changedSince: string });

export interface Logger {
  info(line: string): void;
  warn(line: string): void;
}

declare global {
  // Merges with Node's or the DOM's, and stands in where a project has neither.
  interface AbortSignal {
    readonly aborted: boolean;
  }
}

export interface Options {
  /**
   * The chart to judge: a folder, or any other chart source.
   */
  chart: string;
  /**
   * Stops the work, and removes whatever it started.
   */
  signal?: AbortSignal;
  /**
   * Is given progress and warnings. Default: they are dropped.
   */
  log?: Logger;
  /**
   * The chart that users upgrade from: any chart source, tag:GLOB, none, or auto (the default), the last release in git.
   */
  from?: string;
  /**
   * The releases before from: auto (the default), none, a range such as >=1.8, or chart sources, oldest first.
   */
  history?: string[] | string;
  /**
   * Values files, for both charts.
   */
  values?: string[] | string;
  /**
   * Values as for helm --set, for both charts.
   */
  set?: string[] | string;
  /**
   * Values files for the previous chart, in place of values and set.
   */
  fromValues?: string[] | string;
  /**
   * Single values for the previous chart, in place of values and set.
   */
  fromSet?: string[] | string;
  /**
   * Files or folders of custom resources to watch, beside the generated ones.
   */
  samples?: string[] | string;
  /**
   * Manifests or charts to install first.
   */
  prerequisites?: string[] | string;
  /**
   * A shell command to run in the copy of each chart before it is packaged.
   */
  prepare?: string;
  /**
   * A shell command to run before Helm's upgrade in the default mode, as to write a row.
   */
  beforeUpgrade?: string;
  /**
   * A shell command to run after that upgrade, as to read the row back. Its failure is an error.
   */
  afterUpgrade?: string;
  /**
   * The release's name. Default: the chart's.
   */
  releaseName?: string;
  /**
   * The release's namespace. Default: seatrial.
   */
  namespace?: string;
  /**
   * auto (the default), kind, local or existing.
   */
  cluster?: 'auto' | 'kind' | 'local' | 'existing';
  /**
   * emulated (the default) or real, for Flux, Crossplane and Argo CD.
   */
  controller?: 'emulated' | 'real';
  /**
   * 3, 4 (the default), or an exact version.
   */
  helmVersion?: string | number;
  /**
   * The Helm that installs the previous chart. Default: helm-version.
   */
  fromHelmVersion?: string | number;
  /**
   * As 1.34 or 1.34.3. Default: node-image's, else 1.34.
   */
  kubernetesVersion?: string | number;
  /**
   * The image of kind's nodes.
   */
  nodeImage?: string;
  /**
   * A configuration file for kind.
   */
  kindConfig?: string;
  /**
   * Local images, or .tar archives of them, to load into kind.
   */
  images?: string[] | string;
  /**
   * For each wait in a step, written as for Helm. Default: 5m.
   */
  timeout?: string | number;
  /**
   * error (the default), warning or never.
   */
  failOn?: 'error' | 'warning' | 'never';
  /**
   * Let the gate pass although some trials have no answer.
   */
  allowInconclusive?: boolean;
  /**
   * Stop at the first finding that fails the gate. The reports are still written.
   */
  failFast?: boolean;
  /**
   * Print the notes too, and spell out those that are true of most charts, such as drift-left.
   */
  notes?: boolean;
  /**
   * The config file. Default: .seatrial.yaml in the chart folder, or for check at the top of the repository.
   */
  config?: string;
  /**
   * The kubeconfig of an existing cluster. The ambient one is never used.
   */
  kubeconfig?: string;
  /**
   * A context in that kubeconfig. Default: its current one.
   */
  context?: string;
  /**
   * Where run writes the reports. Default: it writes none.
   */
  reportDir?: string;
  /**
   * How many clusters to use at once. Default: one kind cluster, and a local control plane for each core, with one more if the CRDs are small.
   */
  jobs?: number;
  /**
   * Give each trial a new cluster. Slow; it checks that sharing steps changes nothing.
   */
  isolate?: boolean;
  /**
   * Run only the Ith of N parts of the plan, or for check of the changed releases.
   */
  shard?: string;
  /**
   * Only these modes.
   */
  mode?: string[] | string;
  /**
   * Only these managers or policies, as flux or flux:Skip; or all.
   */
  manager?: string[] | string;
  /**
   * These scenarios, under every manager in the plan; drift for all five drifts; or all.
   */
  scenario?: string[] | string;
  /**
   * Only these trials.
   */
  trial?: string[] | string;
}

export interface FixOptions {
  /**
   * The chart to judge: a folder, or any other chart source.
   */
  chart: string;
  /**
   * Stops the work, and removes whatever it started.
   */
  signal?: AbortSignal;
  /**
   * Is given progress and warnings. Default: they are dropped.
   */
  log?: Logger;
  /**
   * The chart that users upgrade from: any chart source, tag:GLOB, none, or auto (the default), the last release in git.
   */
  from?: string;
  /**
   * The releases before from: auto (the default), none, a range such as >=1.8, or chart sources, oldest first.
   */
  history?: string[] | string;
  /**
   * Values files, for both charts.
   */
  values?: string[] | string;
  /**
   * Values as for helm --set, for both charts.
   */
  set?: string[] | string;
  /**
   * Values files for the previous chart, in place of values and set.
   */
  fromValues?: string[] | string;
  /**
   * Single values for the previous chart, in place of values and set.
   */
  fromSet?: string[] | string;
  /**
   * Files or folders of custom resources to watch, beside the generated ones.
   */
  samples?: string[] | string;
  /**
   * Manifests or charts to install first.
   */
  prerequisites?: string[] | string;
  /**
   * A shell command to run in the copy of each chart before it is packaged.
   */
  prepare?: string;
  /**
   * A shell command to run before Helm's upgrade in the default mode, as to write a row.
   */
  beforeUpgrade?: string;
  /**
   * A shell command to run after that upgrade, as to read the row back. Its failure is an error.
   */
  afterUpgrade?: string;
  /**
   * The release's name. Default: the chart's.
   */
  releaseName?: string;
  /**
   * The release's namespace. Default: seatrial.
   */
  namespace?: string;
  /**
   * auto (the default), kind, local or existing.
   */
  cluster?: 'auto' | 'kind' | 'local' | 'existing';
  /**
   * emulated (the default) or real, for Flux, Crossplane and Argo CD.
   */
  controller?: 'emulated' | 'real';
  /**
   * 3, 4 (the default), or an exact version.
   */
  helmVersion?: string | number;
  /**
   * The Helm that installs the previous chart. Default: helm-version.
   */
  fromHelmVersion?: string | number;
  /**
   * As 1.34 or 1.34.3. Default: node-image's, else 1.34.
   */
  kubernetesVersion?: string | number;
  /**
   * The image of kind's nodes.
   */
  nodeImage?: string;
  /**
   * A configuration file for kind.
   */
  kindConfig?: string;
  /**
   * Local images, or .tar archives of them, to load into kind.
   */
  images?: string[] | string;
  /**
   * For each wait in a step, written as for Helm. Default: 5m.
   */
  timeout?: string | number;
  /**
   * error (the default), warning or never.
   */
  failOn?: 'error' | 'warning' | 'never';
  /**
   * Let the gate pass although some trials have no answer.
   */
  allowInconclusive?: boolean;
  /**
   * Stop at the first finding that fails the gate. The reports are still written.
   */
  failFast?: boolean;
  /**
   * Print the notes too, and spell out those that are true of most charts, such as drift-left.
   */
  notes?: boolean;
  /**
   * The config file. Default: .seatrial.yaml in the chart folder, or for check at the top of the repository.
   */
  config?: string;
  /**
   * The kubeconfig of an existing cluster. The ambient one is never used.
   */
  kubeconfig?: string;
  /**
   * A context in that kubeconfig. Default: its current one.
   */
  context?: string;
  /**
   * Where run writes the reports. Default: it writes none.
   */
  reportDir?: string;
  /**
   * How many clusters to use at once. Default: one kind cluster, and a local control plane for each core, with one more if the CRDs are small.
   */
  jobs?: number;
  /**
   * Give each trial a new cluster. Slow; it checks that sharing steps changes nothing.
   */
  isolate?: boolean;
  /**
   * Run only the Ith of N parts of the plan, or for check of the changed releases.
   */
  shard?: string;
  /**
   * Only these modes.
   */
  mode?: string[] | string;
  /**
   * Only these managers or policies, as flux or flux:Skip; or all.
   */
  manager?: string[] | string;
  /**
   * These scenarios, under every manager in the plan; drift for all five drifts; or all.
   */
  scenario?: string[] | string;
  /**
   * Only these trials.
   */
  trial?: string[] | string;
  /**
   * For fix: apply the patch to the chart's files.
   */
  write?: boolean;
}

export interface CheckOptions {
  /**
   * Only the releases in these. Default: the whole repository around the working folder.
   */
  paths?: string[];
  /**
   * Stops the work, and removes whatever it started.
   */
  signal?: AbortSignal;
  /**
   * Is given progress and warnings. Default: they are dropped.
   */
  log?: Logger;
  /**
   * Manifests or charts to install first.
   */
  prerequisites?: string[] | string;
  /**
   * auto (the default), kind, local or existing.
   */
  cluster?: 'auto' | 'kind' | 'local' | 'existing';
  /**
   * emulated (the default) or real, for Flux, Crossplane and Argo CD.
   */
  controller?: 'emulated' | 'real';
  /**
   * 3, 4 (the default), or an exact version.
   */
  helmVersion?: string | number;
  /**
   * As 1.34 or 1.34.3. Default: node-image's, else 1.34.
   */
  kubernetesVersion?: string | number;
  /**
   * The image of kind's nodes.
   */
  nodeImage?: string;
  /**
   * A configuration file for kind.
   */
  kindConfig?: string;
  /**
   * Local images, or .tar archives of them, to load into kind.
   */
  images?: string[] | string;
  /**
   * For each wait in a step, written as for Helm. Default: 5m.
   */
  timeout?: string | number;
  /**
   * error (the default), warning or never.
   */
  failOn?: 'error' | 'warning' | 'never';
  /**
   * Let the gate pass although some trials have no answer.
   */
  allowInconclusive?: boolean;
  /**
   * Stop at the first finding that fails the gate. The reports are still written.
   */
  failFast?: boolean;
  /**
   * The config file. Default: .seatrial.yaml in the chart folder, or for check at the top of the repository.
   */
  config?: string;
  /**
   * The kubeconfig of an existing cluster. The ambient one is never used.
   */
  kubeconfig?: string;
  /**
   * A context in that kubeconfig. Default: its current one.
   */
  context?: string;
  /**
   * Where run writes the reports. Default: it writes none.
   */
  reportDir?: string;
  /**
   * How many clusters to use at once. Default: one kind cluster, and a local control plane for each core, with one more if the CRDs are small.
   */
  jobs?: number;
  /**
   * Run only the Ith of N parts of the plan, or for check of the changed releases.
   */
  shard?: string;
  /**
   * For check: the git ref, or the folder of manifests, to compare with. Default: what the workflow's event names, else where the branch left main.
   */
  base?: string;
}

export interface PlanOptions {
  /**
   * The chart to judge: a folder, or any other chart source.
   */
  chart: string;
  /**
   * Stops the work, and removes whatever it started.
   */
  signal?: AbortSignal;
  /**
   * Is given progress and warnings. Default: they are dropped.
   */
  log?: Logger;
  /**
   * The chart that users upgrade from: any chart source, tag:GLOB, none, or auto (the default), the last release in git.
   */
  from?: string;
  /**
   * The releases before from: auto (the default), none, a range such as >=1.8, or chart sources, oldest first.
   */
  history?: string[] | string;
  /**
   * Values files, for both charts.
   */
  values?: string[] | string;
  /**
   * Values as for helm --set, for both charts.
   */
  set?: string[] | string;
  /**
   * Values files for the previous chart, in place of values and set.
   */
  fromValues?: string[] | string;
  /**
   * Single values for the previous chart, in place of values and set.
   */
  fromSet?: string[] | string;
  /**
   * Files or folders of custom resources to watch, beside the generated ones.
   */
  samples?: string[] | string;
  /**
   * Manifests or charts to install first.
   */
  prerequisites?: string[] | string;
  /**
   * A shell command to run in the copy of each chart before it is packaged.
   */
  prepare?: string;
  /**
   * A shell command to run before Helm's upgrade in the default mode, as to write a row.
   */
  beforeUpgrade?: string;
  /**
   * A shell command to run after that upgrade, as to read the row back. Its failure is an error.
   */
  afterUpgrade?: string;
  /**
   * The release's name. Default: the chart's.
   */
  releaseName?: string;
  /**
   * The release's namespace. Default: seatrial.
   */
  namespace?: string;
  /**
   * auto (the default), kind, local or existing.
   */
  cluster?: 'auto' | 'kind' | 'local' | 'existing';
  /**
   * emulated (the default) or real, for Flux, Crossplane and Argo CD.
   */
  controller?: 'emulated' | 'real';
  /**
   * 3, 4 (the default), or an exact version.
   */
  helmVersion?: string | number;
  /**
   * The Helm that installs the previous chart. Default: helm-version.
   */
  fromHelmVersion?: string | number;
  /**
   * As 1.34 or 1.34.3. Default: node-image's, else 1.34.
   */
  kubernetesVersion?: string | number;
  /**
   * The image of kind's nodes.
   */
  nodeImage?: string;
  /**
   * A configuration file for kind.
   */
  kindConfig?: string;
  /**
   * Local images, or .tar archives of them, to load into kind.
   */
  images?: string[] | string;
  /**
   * For each wait in a step, written as for Helm. Default: 5m.
   */
  timeout?: string | number;
  /**
   * error (the default), warning or never.
   */
  failOn?: 'error' | 'warning' | 'never';
  /**
   * Let the gate pass although some trials have no answer.
   */
  allowInconclusive?: boolean;
  /**
   * Stop at the first finding that fails the gate. The reports are still written.
   */
  failFast?: boolean;
  /**
   * Print the notes too, and spell out those that are true of most charts, such as drift-left.
   */
  notes?: boolean;
  /**
   * The config file. Default: .seatrial.yaml in the chart folder, or for check at the top of the repository.
   */
  config?: string;
  /**
   * The kubeconfig of an existing cluster. The ambient one is never used.
   */
  kubeconfig?: string;
  /**
   * A context in that kubeconfig. Default: its current one.
   */
  context?: string;
  /**
   * Where run writes the reports. Default: it writes none.
   */
  reportDir?: string;
  /**
   * How many clusters to use at once. Default: one kind cluster, and a local control plane for each core, with one more if the CRDs are small.
   */
  jobs?: number;
  /**
   * Give each trial a new cluster. Slow; it checks that sharing steps changes nothing.
   */
  isolate?: boolean;
  /**
   * Run only the Ith of N parts of the plan, or for check of the changed releases.
   */
  shard?: string;
  /**
   * Only these modes.
   */
  mode?: string[] | string;
  /**
   * Only these managers or policies, as flux or flux:Skip; or all.
   */
  manager?: string[] | string;
  /**
   * These scenarios, under every manager in the plan; drift for all five drifts; or all.
   */
  scenario?: string[] | string;
  /**
   * Only these trials.
   */
  trial?: string[] | string;
  /**
   * For plan: how many legs of the matrix each chart gets. Default: 1.
   */
  shards?: number;
}

export interface Report {
  schemaVersion: 1;
  verdict: 'pass' | 'warn' | 'fail' | 'inconclusive';
  /**
   * The verdict in one sentence.
   */
  summary: string;
  gate: {
    failOn: 'error' | 'warning' | 'never';
    allowInconclusive: boolean;
    exitStatus: number;
  };
  shard: {
    index: number;
    count: number;
  } | null;
  /**
   * merge wrote it.
   */
  merged: boolean;
  planDigest: string;
  /**
   * How many trials the plan has in all its shards, or for check how many changed releases.
   */
  plannedTrials: number;
  /**
   * No filter narrowed the plan. Never so for check, which tries only what changed.
   */
  wholePlan: boolean;
  /**
   * The settings that tell one leg of a matrix from another.
   */
  environment: {
    [k: string]: string;
  };
  /**
   * The command that gives this run again, without filters.
   */
  rerun: string[];
  /**
   * Why the run as a whole cannot pass.
   */
  problems: string[];
  remarks: string[];
  /**
   * The notes that are true of most charts were asked for in full.
   */
  allNotes?: boolean;
  findings: {
    rule:
      | 'crd-deleted'
      | 'data-lost'
      | 'resource-dropped'
      | 'data-removed'
      | 'resource-deleted'
      | 'resource-damaged'
      | 'sample-deleted'
      | 'sample-damaged'
      | 'breaking-change'
      | 'crd-unusable'
      | 'release-lost'
      | 'operation-failed'
      | 'needs-manual-step'
      | 'single-release'
      | 'hook-not-run'
      | 'reference-broken'
      | 'upgrade-incomplete'
      | 'test-failed'
      | 'pod-restarted'
      | 'old-image'
      | 'crd-stale'
      | 'crd-missing'
      | 'conversion-orphaned'
      | 'raw-version'
      | 'not-deterministic'
      | 'drift-left'
      | 'never-settles'
      | 'unseeded'
      | 'no-previous-chart'
      | 'untested'
      | 'mode-skipped'
      | 'no-crds'
      | 'value-ignored'
      | 'crd-dropped'
      | 'crd-moved'
      | 'crd-not-kept'
      | 'keep-value-unused'
      | 'release-too-large'
      | 'crd-too-large'
      | 'uses-hooks'
      | 'uses-lookup'
      | 'unexpected-outcome'
      | 'not-checked'
      | 'pods-not-run'
      | 'release-left-out'
      | 'stand-in-crd'
      | 'past-trouble'
      | 'unused-accept';
    severity: 'error' | 'warning' | 'note';
    /**
     * An id that stays when the wording changes. Empty where it was not recorded.
     */
    cause: string;
    /**
     * For check: the release that it is about.
     */
    release?: string;
    message: string;
    remedy: string;
    trials: string[];
    crds: string[];
    /**
     * Relative to the chart.
     */
    file: string | null;
    line: number | null;
    details: string[];
    tried: {
      remedy: string;
      worked: boolean;
    }[];
    /**
     * Hooks that were marked complete without running.
     */
    notExecuted: string[];
    /**
     * The reason that an accept entry gives.
     */
    accepted: string | null;
    /**
     * Runs its first trial again.
     */
    command: string | null;
    /**
     * Where its rule is explained. Only a report that the action wrote has it.
     */
    ruleUrl?: string;
    /**
     * Each trial, CRD and field that it hit.
     */
    hits: {
      trial?: string;
      operation?: string;
      during?: string;
      crd?: string;
      object?: string;
      namespace?: string;
      path?: string;
      /**
       * The mode that shows it, where no trial does.
       */
      mode?: string;
      detail?: string;
      versions?: string;
      /**
       * The upgrade went straight from an old release, which from names.
       */
      skips?: boolean;
      /**
       * The earlier release, where the step goes from one to another.
       */
      from?: string;
      /**
       * For a failure with no way through, a digest of what the upgrade would have gone on to do.
       */
      hides?: string;
      onlyBySkip?: boolean;
      /**
       * For a Namespace: what held data in it.
       */
      takes?: string[];
      /**
       * What the change takes out of the repository, and this follows from. As accept names it.
       */
      removed?: string;
      file?: string;
      line?: number;
      explanation: string;
      remedy: string;
      /**
       * The remedy in pieces, by which merge joins it with others.
       */
      advice?: {
        text: string;
        slot?: {
          name: string;
          list: 'files' | 'names' | 'words';
          after: string;
        };
        guess?: boolean;
        asks?: string[];
      }[];
      tried?: {
        remedy: string;
        worked: boolean;
      }[];
      notExecuted?: string[];
    }[];
  }[];
  /**
   * What expect entries foresaw.
   */
  silenced: {
    trial?: string;
    operation?: string;
    during?: string;
    crd?: string;
    object?: string;
    namespace?: string;
    path?: string;
    /**
     * The mode that shows it, where no trial does.
     */
    mode?: string;
    detail?: string;
    versions?: string;
    /**
     * The upgrade went straight from an old release, which from names.
     */
    skips?: boolean;
    /**
     * The earlier release, where the step goes from one to another.
     */
    from?: string;
    /**
     * For a failure with no way through, a digest of what the upgrade would have gone on to do.
     */
    hides?: string;
    onlyBySkip?: boolean;
    /**
     * For a Namespace: what held data in it.
     */
    takes?: string[];
    /**
     * What the change takes out of the repository, and this follows from. As accept names it.
     */
    removed?: string;
    file?: string;
    line?: number;
    explanation: string;
    remedy: string;
    /**
     * The remedy in pieces, by which merge joins it with others.
     */
    advice?: {
      text: string;
      slot?: {
        name: string;
        list: 'files' | 'names' | 'words';
        after: string;
      };
      guess?: boolean;
      asks?: string[];
    }[];
    tried?: {
      remedy: string;
      worked: boolean;
    }[];
    notExecuted?: string[];
    rule:
      | 'crd-deleted'
      | 'data-lost'
      | 'resource-dropped'
      | 'data-removed'
      | 'resource-deleted'
      | 'resource-damaged'
      | 'sample-deleted'
      | 'sample-damaged'
      | 'breaking-change'
      | 'crd-unusable'
      | 'release-lost'
      | 'operation-failed'
      | 'needs-manual-step'
      | 'single-release'
      | 'hook-not-run'
      | 'reference-broken'
      | 'upgrade-incomplete'
      | 'test-failed'
      | 'pod-restarted'
      | 'old-image'
      | 'crd-stale'
      | 'crd-missing'
      | 'conversion-orphaned'
      | 'raw-version'
      | 'not-deterministic'
      | 'drift-left'
      | 'never-settles'
      | 'unseeded'
      | 'no-previous-chart'
      | 'untested'
      | 'mode-skipped'
      | 'no-crds'
      | 'value-ignored'
      | 'crd-dropped'
      | 'crd-moved'
      | 'crd-not-kept'
      | 'keep-value-unused'
      | 'release-too-large'
      | 'crd-too-large'
      | 'uses-hooks'
      | 'uses-lookup'
      | 'unexpected-outcome'
      | 'not-checked'
      | 'pods-not-run'
      | 'release-left-out'
      | 'stand-in-crd'
      | 'past-trouble'
      | 'unused-accept';
    severity: 'error' | 'warning' | 'note';
    /**
     * An id that stays when the wording changes. Empty where it was not recorded.
     */
    cause: string;
  }[];
  accepts: {
    entry: string;
    matched: boolean;
  }[];
  trials: {
    id: string;
    /**
     * Its place in the plan before sharding.
     */
    position: number;
    mode: string;
    manager: string;
    policy: string;
    scenario: string;
    toMode: string | null;
    toManager: string | null;
    controller: 'real' | 'emulated';
    cluster: ('local' | 'kind' | 'existing') | null;
    /**
     * It also ran on a local control plane, where no operator refuses a sample.
     */
    alsoLocal?: boolean;
    helmVersion: string;
    kubernetesVersion: string;
    /**
     * Its CRDs had a schema of one field, since other trials had installed and upgraded the real ones without harm.
     */
    lightSchemas?: boolean;
    /**
     * Set by merge where ids repeat. Findings then name ID@LEG.
     */
    leg: string | null;
    verdict: 'pass' | 'warn' | 'fail' | 'inconclusive' | 'skipped';
    /**
     * Why it is inconclusive or skipped.
     */
    reason: string | null;
    /**
     * Where the real controller may do otherwise than its emulator.
     */
    caveats: string[];
    /**
     * After the step that the scenario is about, before any remedy.
     */
    outcome: {
      succeeded: boolean;
      /**
       * Helm's status, absent, or null where the manager keeps no release.
       */
      release: string | null;
      crds: {
        [k: string]:
          'created' | 'unchanged' | 'updated' | 'stale' | 'missing' | 'recreated' | 'terminating' | 'deleted';
      };
      samples: {
        [k: string]: 'deleted' | 'unreadable' | 'fields-lost' | 'unwritable' | 'intact' | 'unseeded';
      };
      drift: ('corrected' | 'left') | null;
    } | null;
    /**
     * Runs it again.
     */
    command: string;
    steps: {
      op: string;
      /**
       * As expect and accept name it.
       */
      operation: string;
      manager: string;
      policy: string;
      /**
       * previous stands for any earlier release.
       */
      chart: 'previous' | 'current';
      version?: string;
      mode: string;
      status: 'done' | 'ignored' | 'refused' | 'failed' | 'unknown';
      error: string | null;
      /**
       * Puts a chart that came from git where the commands expect it.
       */
      setup: string[];
      commands: {
        command: string;
        output: string;
        /**
         * For something that was done through the API: the commands that do the same.
         */
        byHand?: string[];
      }[];
      notExecuted: string[];
      outcome: {
        succeeded: boolean;
        /**
         * Helm's status, absent, or null where the manager keeps no release.
         */
        release: string | null;
        crds: {
          [k: string]:
            'created' | 'unchanged' | 'updated' | 'stale' | 'missing' | 'recreated' | 'terminating' | 'deleted';
        };
        samples: {
          [k: string]: 'deleted' | 'unreadable' | 'fields-lost' | 'unwritable' | 'intact' | 'unseeded';
        };
        drift: ('corrected' | 'left') | null;
      } | null;
      /**
       * The first changes that the step made to live CRDs.
       */
      crdChanges: string[];
      /**
       * What it did to the resources that were watched.
       */
      changes: {
        kind: string;
        name: string;
        namespace?: string;
        crd?: string;
        /**
         * seatrial created it. Otherwise the chart did.
         */
        sample: boolean;
        fate:
          | 'deleted'
          | 'deleted-with-crd'
          | 'recreated'
          | 'unreadable'
          | 'fields-lost'
          | 'values-changed'
          | 'invalid'
          | 'secret-lost'
          | 'claims-deleted'
          | 'claims-abandoned';
        /**
         * The fields that were lost, changed or refused.
         */
        paths: string[];
        /**
         * Lines that begin with - for before, + for after, ! for a refusal, or a space.
         */
        diff: string[];
      }[];
      /**
       * What the rules found in it, before expect and accept.
       */
      raised: {
        rule:
          | 'crd-deleted'
          | 'data-lost'
          | 'resource-dropped'
          | 'data-removed'
          | 'resource-deleted'
          | 'resource-damaged'
          | 'sample-deleted'
          | 'sample-damaged'
          | 'breaking-change'
          | 'crd-unusable'
          | 'release-lost'
          | 'operation-failed'
          | 'needs-manual-step'
          | 'single-release'
          | 'hook-not-run'
          | 'reference-broken'
          | 'upgrade-incomplete'
          | 'test-failed'
          | 'pod-restarted'
          | 'old-image'
          | 'crd-stale'
          | 'crd-missing'
          | 'conversion-orphaned'
          | 'raw-version'
          | 'not-deterministic'
          | 'drift-left'
          | 'never-settles'
          | 'unseeded'
          | 'no-previous-chart'
          | 'untested'
          | 'mode-skipped'
          | 'no-crds'
          | 'value-ignored'
          | 'crd-dropped'
          | 'crd-moved'
          | 'crd-not-kept'
          | 'keep-value-unused'
          | 'release-too-large'
          | 'crd-too-large'
          | 'uses-hooks'
          | 'uses-lookup'
          | 'unexpected-outcome'
          | 'not-checked'
          | 'pods-not-run'
          | 'release-left-out'
          | 'stand-in-crd'
          | 'past-trouble'
          | 'unused-accept';
        cause: string;
      }[];
      remedies: {
        remedy: string;
        worked: boolean;
        commands: {
          command: string;
          output: string;
          /**
           * For something that was done through the API: the commands that do the same.
           */
          byHand?: string[];
        }[];
        /**
         * Where it worked: what the chart's users would run.
         */
        forUsers?: string[];
      }[];
      seconds: number;
    }[];
    /**
     * For a plain upgrade: the ways that were run, the direct one first.
     */
    path: {
      from: string;
      ways: {
        via: string[];
        safe: boolean;
        problem: string | null;
      }[];
      /**
       * Why there is none.
       */
      unknown?: string;
    } | null;
    /**
     * Tries on another kind of cluster, which could not answer it. What they saw destroyed counts.
     */
    earlierAttempts: {
      cluster: ('local' | 'kind' | 'existing') | null;
      reason: string;
      steps: {
        op: string;
        /**
         * As expect and accept name it.
         */
        operation: string;
        manager: string;
        policy: string;
        /**
         * previous stands for any earlier release.
         */
        chart: 'previous' | 'current';
        version?: string;
        mode: string;
        status: 'done' | 'ignored' | 'refused' | 'failed' | 'unknown';
        error: string | null;
        /**
         * Puts a chart that came from git where the commands expect it.
         */
        setup: string[];
        commands: {
          command: string;
          output: string;
          /**
           * For something that was done through the API: the commands that do the same.
           */
          byHand?: string[];
        }[];
        notExecuted: string[];
        outcome: {
          succeeded: boolean;
          /**
           * Helm's status, absent, or null where the manager keeps no release.
           */
          release: string | null;
          crds: {
            [k: string]:
              'created' | 'unchanged' | 'updated' | 'stale' | 'missing' | 'recreated' | 'terminating' | 'deleted';
          };
          samples: {
            [k: string]: 'deleted' | 'unreadable' | 'fields-lost' | 'unwritable' | 'intact' | 'unseeded';
          };
          drift: ('corrected' | 'left') | null;
        } | null;
        /**
         * The first changes that the step made to live CRDs.
         */
        crdChanges: string[];
        /**
         * What it did to the resources that were watched.
         */
        changes: {
          kind: string;
          name: string;
          namespace?: string;
          crd?: string;
          /**
           * seatrial created it. Otherwise the chart did.
           */
          sample: boolean;
          fate:
            | 'deleted'
            | 'deleted-with-crd'
            | 'recreated'
            | 'unreadable'
            | 'fields-lost'
            | 'values-changed'
            | 'invalid'
            | 'secret-lost'
            | 'claims-deleted'
            | 'claims-abandoned';
          /**
           * The fields that were lost, changed or refused.
           */
          paths: string[];
          /**
           * Lines that begin with - for before, + for after, ! for a refusal, or a space.
           */
          diff: string[];
        }[];
        /**
         * What the rules found in it, before expect and accept.
         */
        raised: {
          rule:
            | 'crd-deleted'
            | 'data-lost'
            | 'resource-dropped'
            | 'data-removed'
            | 'resource-deleted'
            | 'resource-damaged'
            | 'sample-deleted'
            | 'sample-damaged'
            | 'breaking-change'
            | 'crd-unusable'
            | 'release-lost'
            | 'operation-failed'
            | 'needs-manual-step'
            | 'single-release'
            | 'hook-not-run'
            | 'reference-broken'
            | 'upgrade-incomplete'
            | 'test-failed'
            | 'pod-restarted'
            | 'old-image'
            | 'crd-stale'
            | 'crd-missing'
            | 'conversion-orphaned'
            | 'raw-version'
            | 'not-deterministic'
            | 'drift-left'
            | 'never-settles'
            | 'unseeded'
            | 'no-previous-chart'
            | 'untested'
            | 'mode-skipped'
            | 'no-crds'
            | 'value-ignored'
            | 'crd-dropped'
            | 'crd-moved'
            | 'crd-not-kept'
            | 'keep-value-unused'
            | 'release-too-large'
            | 'crd-too-large'
            | 'uses-hooks'
            | 'uses-lookup'
            | 'unexpected-outcome'
            | 'not-checked'
            | 'pods-not-run'
            | 'release-left-out'
            | 'stand-in-crd'
            | 'past-trouble'
            | 'unused-accept';
          cause: string;
        }[];
        remedies: {
          remedy: string;
          worked: boolean;
          commands: {
            command: string;
            output: string;
            /**
             * For something that was done through the API: the commands that do the same.
             */
            byHand?: string[];
          }[];
          /**
           * Where it worked: what the chart's users would run.
           */
          forUsers?: string[];
        }[];
        seconds: number;
      }[];
    }[];
  }[];
  chart: {
    name: string;
    version: string;
    /**
     * The tag's version, where the chart's own is a placeholder, never changes or lags behind.
     */
    release?: string;
    /**
     * The version that the trials gave it, where the previous chart has the same one.
     */
    triedAs?: string;
    digest: string;
    source: string;
  };
  from: {
    name: string;
    version: string;
    /**
     * The tag's version, where the chart's own is a placeholder, never changes or lags behind.
     */
    release?: string;
    /**
     * The version that the trials gave it, where the previous chart has the same one.
     */
    triedAs?: string;
    digest: string;
    source: string;
    /**
     * The day of its tag or commit, where it was searched for in git.
     */
    date?: string;
    /**
     * Why it was chosen, where it was searched for.
     */
    reason?: string;
  } | null;
  modes: {
    name: string;
    /**
     * Stays when an edit to the templates changes the name.
     */
    id?: string;
    values: {
      [k: string]: unknown;
    };
    /**
     * The file in ci/ that gives it its values.
     */
    valuesFile?: string;
    skipCrds: boolean;
    crdChart: string | null;
    /**
     * A Job installs CRDs.
     */
    job: boolean;
    crds: {
      name: string;
      placement: 'crds' | 'template' | 'hook';
      keep: boolean;
      file: string;
    }[];
  }[];
  /**
   * Those that the trials ran under.
   */
  policies: {
    manager: string;
    name: string;
    /**
     * The manager, as sentences name it.
     */
    title: string;
    /**
     * The settings that differ from the manager's defaults.
     */
    values: string;
    explanation: string;
  }[];
  crdChanges: {
    crd: string;
    version: string | null;
    /**
     * Where resources move to that version from another, with no conversion.
     */
    fromVersion?: string;
    path: string | null;
    change: string;
    message: string;
    breaking: boolean;
  }[];
  /**
   * What was exercised. Null in a report that did not record it.
   */
  coverage: {
    /**
     * Every CRD in this chart's files, or in the previous chart's.
     */
    crds: {
      /**
       * Its file, where a template makes the name and no mode renders it.
       */
      name: string;
      /**
       * Some mode renders it.
       */
      inMode: boolean;
      /**
       * Some step was taken while it held a sample.
       */
      seeded: boolean;
      /**
       * How many of its fields a sample held, where that share was smallest.
       */
      fieldsHeld: number;
      fields: number;
    }[];
    /**
     * The hooks that need a pod.
     */
    hooks: {
      name: string;
      ran: boolean;
    }[];
    /**
     * before-upgrade, after-upgrade, and each test of the chart as "test NAME". One that failed anywhere has failed.
     */
    checks?: {
      name: string;
      result: 'passed' | 'failed' | 'not-run';
    }[];
    /**
     * The repository's example files whose resources were watched.
     */
    examples?: string[];
    /**
     * The claims and shares whose mounts were followed through a step.
     */
    volumes?: string[];
    /**
     * The Secrets whose generated values were followed through a step.
     */
    secrets?: string[];
    /**
     * How many of the previous chart's values were tried on this one, and for how many there was no time.
     */
    values?: {
      followed: number;
      notFollowed: number;
    };
  } | null;
  /**
   * One for each earlier release that was tried.
   */
  paths: {
    from: string;
    /**
     * Upgrading straight from it gives no error. CRDs may still have to be applied by hand.
     */
    direct: boolean;
    /**
     * Otherwise, the releases to pass through. Empty where no safe way was found.
     */
    via: string[];
    /**
     * False where the upgrade could not be tried, or had no answer.
     */
    judged: boolean;
    /**
     * What goes wrong on the direct way, or why that is not known.
     */
    problem: string | null;
    /**
     * Where that was seen.
     */
    trial: string | null;
    /**
     * Other ways that were run, and are not safe.
     */
    unsafe: {
      via: string[];
      problem: string | null;
    }[];
  }[];
  untriedReleases: {
    version: string;
    reason: string;
  }[];
  leftOut: {
    id: string;
    reason: string;
  }[];
}

export interface ChartsReport {
  schemaVersion: 1;
  verdict: 'pass' | 'warn' | 'fail' | 'inconclusive';
  /**
   * The verdict in one sentence.
   */
  summary: string;
  /**
   * merge wrote it.
   */
  merged: boolean;
  /**
   * Why the run as a whole cannot pass.
   */
  problems: string[];
  /**
   * Each chart has a gate of its own, and all must pass.
   */
  gate: {
    exitStatus: number;
  };
  /**
   * What changed-since compared with.
   */
  base: string | null;
  charts: {
    /**
     * As it was given, or as a pattern matched it.
     */
    chart: string;
    /**
     * unfinished: it had to be tried, and its run gave no report. skipped: a library chart, or no chart.
     */
    status: 'tried' | 'unfinished' | 'unchanged' | 'removed' | 'skipped';
    /**
     * Why it has that status.
     */
    reason: string | null;
    /**
     * Null for one that did not have to be tried.
     */
    verdict: ('pass' | 'warn' | 'fail' | 'inconclusive') | null;
    /**
     * What a run of this chart alone would have given.
     */
    exitStatus: number;
    report: SeatrialReport | null;
  }[];
}
export interface SeatrialReport {
  schemaVersion: 1;
  verdict: 'pass' | 'warn' | 'fail' | 'inconclusive';
  /**
   * The verdict in one sentence.
   */
  summary: string;
  gate: {
    failOn: 'error' | 'warning' | 'never';
    allowInconclusive: boolean;
    exitStatus: number;
  };
  shard: {
    index: number;
    count: number;
  } | null;
  /**
   * merge wrote it.
   */
  merged: boolean;
  planDigest: string;
  /**
   * How many trials the plan has in all its shards, or for check how many changed releases.
   */
  plannedTrials: number;
  /**
   * No filter narrowed the plan. Never so for check, which tries only what changed.
   */
  wholePlan: boolean;
  /**
   * The settings that tell one leg of a matrix from another.
   */
  environment: {
    [k: string]: string;
  };
  /**
   * The command that gives this run again, without filters.
   */
  rerun: string[];
  /**
   * Why the run as a whole cannot pass.
   */
  problems: string[];
  remarks: string[];
  /**
   * The notes that are true of most charts were asked for in full.
   */
  allNotes?: boolean;
  findings: {
    rule:
      | 'crd-deleted'
      | 'data-lost'
      | 'resource-dropped'
      | 'data-removed'
      | 'resource-deleted'
      | 'resource-damaged'
      | 'sample-deleted'
      | 'sample-damaged'
      | 'breaking-change'
      | 'crd-unusable'
      | 'release-lost'
      | 'operation-failed'
      | 'needs-manual-step'
      | 'single-release'
      | 'hook-not-run'
      | 'reference-broken'
      | 'upgrade-incomplete'
      | 'test-failed'
      | 'pod-restarted'
      | 'old-image'
      | 'crd-stale'
      | 'crd-missing'
      | 'conversion-orphaned'
      | 'raw-version'
      | 'not-deterministic'
      | 'drift-left'
      | 'never-settles'
      | 'unseeded'
      | 'no-previous-chart'
      | 'untested'
      | 'mode-skipped'
      | 'no-crds'
      | 'value-ignored'
      | 'crd-dropped'
      | 'crd-moved'
      | 'crd-not-kept'
      | 'keep-value-unused'
      | 'release-too-large'
      | 'crd-too-large'
      | 'uses-hooks'
      | 'uses-lookup'
      | 'unexpected-outcome'
      | 'not-checked'
      | 'pods-not-run'
      | 'release-left-out'
      | 'stand-in-crd'
      | 'past-trouble'
      | 'unused-accept';
    severity: 'error' | 'warning' | 'note';
    /**
     * An id that stays when the wording changes. Empty where it was not recorded.
     */
    cause: string;
    /**
     * For check: the release that it is about.
     */
    release?: string;
    message: string;
    remedy: string;
    trials: string[];
    crds: string[];
    /**
     * Relative to the chart.
     */
    file: string | null;
    line: number | null;
    details: string[];
    tried: {
      remedy: string;
      worked: boolean;
    }[];
    /**
     * Hooks that were marked complete without running.
     */
    notExecuted: string[];
    /**
     * The reason that an accept entry gives.
     */
    accepted: string | null;
    /**
     * Runs its first trial again.
     */
    command: string | null;
    /**
     * Where its rule is explained. Only a report that the action wrote has it.
     */
    ruleUrl?: string;
    /**
     * Each trial, CRD and field that it hit.
     */
    hits: {
      trial?: string;
      operation?: string;
      during?: string;
      crd?: string;
      object?: string;
      namespace?: string;
      path?: string;
      /**
       * The mode that shows it, where no trial does.
       */
      mode?: string;
      detail?: string;
      versions?: string;
      /**
       * The upgrade went straight from an old release, which from names.
       */
      skips?: boolean;
      /**
       * The earlier release, where the step goes from one to another.
       */
      from?: string;
      /**
       * For a failure with no way through, a digest of what the upgrade would have gone on to do.
       */
      hides?: string;
      onlyBySkip?: boolean;
      /**
       * For a Namespace: what held data in it.
       */
      takes?: string[];
      /**
       * What the change takes out of the repository, and this follows from. As accept names it.
       */
      removed?: string;
      file?: string;
      line?: number;
      explanation: string;
      remedy: string;
      /**
       * The remedy in pieces, by which merge joins it with others.
       */
      advice?: {
        text: string;
        slot?: {
          name: string;
          list: 'files' | 'names' | 'words';
          after: string;
        };
        guess?: boolean;
        asks?: string[];
      }[];
      tried?: {
        remedy: string;
        worked: boolean;
      }[];
      notExecuted?: string[];
    }[];
  }[];
  /**
   * What expect entries foresaw.
   */
  silenced: {
    trial?: string;
    operation?: string;
    during?: string;
    crd?: string;
    object?: string;
    namespace?: string;
    path?: string;
    /**
     * The mode that shows it, where no trial does.
     */
    mode?: string;
    detail?: string;
    versions?: string;
    /**
     * The upgrade went straight from an old release, which from names.
     */
    skips?: boolean;
    /**
     * The earlier release, where the step goes from one to another.
     */
    from?: string;
    /**
     * For a failure with no way through, a digest of what the upgrade would have gone on to do.
     */
    hides?: string;
    onlyBySkip?: boolean;
    /**
     * For a Namespace: what held data in it.
     */
    takes?: string[];
    /**
     * What the change takes out of the repository, and this follows from. As accept names it.
     */
    removed?: string;
    file?: string;
    line?: number;
    explanation: string;
    remedy: string;
    /**
     * The remedy in pieces, by which merge joins it with others.
     */
    advice?: {
      text: string;
      slot?: {
        name: string;
        list: 'files' | 'names' | 'words';
        after: string;
      };
      guess?: boolean;
      asks?: string[];
    }[];
    tried?: {
      remedy: string;
      worked: boolean;
    }[];
    notExecuted?: string[];
    rule:
      | 'crd-deleted'
      | 'data-lost'
      | 'resource-dropped'
      | 'data-removed'
      | 'resource-deleted'
      | 'resource-damaged'
      | 'sample-deleted'
      | 'sample-damaged'
      | 'breaking-change'
      | 'crd-unusable'
      | 'release-lost'
      | 'operation-failed'
      | 'needs-manual-step'
      | 'single-release'
      | 'hook-not-run'
      | 'reference-broken'
      | 'upgrade-incomplete'
      | 'test-failed'
      | 'pod-restarted'
      | 'old-image'
      | 'crd-stale'
      | 'crd-missing'
      | 'conversion-orphaned'
      | 'raw-version'
      | 'not-deterministic'
      | 'drift-left'
      | 'never-settles'
      | 'unseeded'
      | 'no-previous-chart'
      | 'untested'
      | 'mode-skipped'
      | 'no-crds'
      | 'value-ignored'
      | 'crd-dropped'
      | 'crd-moved'
      | 'crd-not-kept'
      | 'keep-value-unused'
      | 'release-too-large'
      | 'crd-too-large'
      | 'uses-hooks'
      | 'uses-lookup'
      | 'unexpected-outcome'
      | 'not-checked'
      | 'pods-not-run'
      | 'release-left-out'
      | 'stand-in-crd'
      | 'past-trouble'
      | 'unused-accept';
    severity: 'error' | 'warning' | 'note';
    /**
     * An id that stays when the wording changes. Empty where it was not recorded.
     */
    cause: string;
  }[];
  accepts: {
    entry: string;
    matched: boolean;
  }[];
  trials: {
    id: string;
    /**
     * Its place in the plan before sharding.
     */
    position: number;
    mode: string;
    manager: string;
    policy: string;
    scenario: string;
    toMode: string | null;
    toManager: string | null;
    controller: 'real' | 'emulated';
    cluster: ('local' | 'kind' | 'existing') | null;
    /**
     * It also ran on a local control plane, where no operator refuses a sample.
     */
    alsoLocal?: boolean;
    helmVersion: string;
    kubernetesVersion: string;
    /**
     * Its CRDs had a schema of one field, since other trials had installed and upgraded the real ones without harm.
     */
    lightSchemas?: boolean;
    /**
     * Set by merge where ids repeat. Findings then name ID@LEG.
     */
    leg: string | null;
    verdict: 'pass' | 'warn' | 'fail' | 'inconclusive' | 'skipped';
    /**
     * Why it is inconclusive or skipped.
     */
    reason: string | null;
    /**
     * Where the real controller may do otherwise than its emulator.
     */
    caveats: string[];
    /**
     * After the step that the scenario is about, before any remedy.
     */
    outcome: {
      succeeded: boolean;
      /**
       * Helm's status, absent, or null where the manager keeps no release.
       */
      release: string | null;
      crds: {
        [k: string]:
          'created' | 'unchanged' | 'updated' | 'stale' | 'missing' | 'recreated' | 'terminating' | 'deleted';
      };
      samples: {
        [k: string]: 'deleted' | 'unreadable' | 'fields-lost' | 'unwritable' | 'intact' | 'unseeded';
      };
      drift: ('corrected' | 'left') | null;
    } | null;
    /**
     * Runs it again.
     */
    command: string;
    steps: {
      op: string;
      /**
       * As expect and accept name it.
       */
      operation: string;
      manager: string;
      policy: string;
      /**
       * previous stands for any earlier release.
       */
      chart: 'previous' | 'current';
      version?: string;
      mode: string;
      status: 'done' | 'ignored' | 'refused' | 'failed' | 'unknown';
      error: string | null;
      /**
       * Puts a chart that came from git where the commands expect it.
       */
      setup: string[];
      commands: {
        command: string;
        output: string;
        /**
         * For something that was done through the API: the commands that do the same.
         */
        byHand?: string[];
      }[];
      notExecuted: string[];
      outcome: {
        succeeded: boolean;
        /**
         * Helm's status, absent, or null where the manager keeps no release.
         */
        release: string | null;
        crds: {
          [k: string]:
            'created' | 'unchanged' | 'updated' | 'stale' | 'missing' | 'recreated' | 'terminating' | 'deleted';
        };
        samples: {
          [k: string]: 'deleted' | 'unreadable' | 'fields-lost' | 'unwritable' | 'intact' | 'unseeded';
        };
        drift: ('corrected' | 'left') | null;
      } | null;
      /**
       * The first changes that the step made to live CRDs.
       */
      crdChanges: string[];
      /**
       * What it did to the resources that were watched.
       */
      changes: {
        kind: string;
        name: string;
        namespace?: string;
        crd?: string;
        /**
         * seatrial created it. Otherwise the chart did.
         */
        sample: boolean;
        fate:
          | 'deleted'
          | 'deleted-with-crd'
          | 'recreated'
          | 'unreadable'
          | 'fields-lost'
          | 'values-changed'
          | 'invalid'
          | 'secret-lost'
          | 'claims-deleted'
          | 'claims-abandoned';
        /**
         * The fields that were lost, changed or refused.
         */
        paths: string[];
        /**
         * Lines that begin with - for before, + for after, ! for a refusal, or a space.
         */
        diff: string[];
      }[];
      /**
       * What the rules found in it, before expect and accept.
       */
      raised: {
        rule:
          | 'crd-deleted'
          | 'data-lost'
          | 'resource-dropped'
          | 'data-removed'
          | 'resource-deleted'
          | 'resource-damaged'
          | 'sample-deleted'
          | 'sample-damaged'
          | 'breaking-change'
          | 'crd-unusable'
          | 'release-lost'
          | 'operation-failed'
          | 'needs-manual-step'
          | 'single-release'
          | 'hook-not-run'
          | 'reference-broken'
          | 'upgrade-incomplete'
          | 'test-failed'
          | 'pod-restarted'
          | 'old-image'
          | 'crd-stale'
          | 'crd-missing'
          | 'conversion-orphaned'
          | 'raw-version'
          | 'not-deterministic'
          | 'drift-left'
          | 'never-settles'
          | 'unseeded'
          | 'no-previous-chart'
          | 'untested'
          | 'mode-skipped'
          | 'no-crds'
          | 'value-ignored'
          | 'crd-dropped'
          | 'crd-moved'
          | 'crd-not-kept'
          | 'keep-value-unused'
          | 'release-too-large'
          | 'crd-too-large'
          | 'uses-hooks'
          | 'uses-lookup'
          | 'unexpected-outcome'
          | 'not-checked'
          | 'pods-not-run'
          | 'release-left-out'
          | 'stand-in-crd'
          | 'past-trouble'
          | 'unused-accept';
        cause: string;
      }[];
      remedies: {
        remedy: string;
        worked: boolean;
        commands: {
          command: string;
          output: string;
          /**
           * For something that was done through the API: the commands that do the same.
           */
          byHand?: string[];
        }[];
        /**
         * Where it worked: what the chart's users would run.
         */
        forUsers?: string[];
      }[];
      seconds: number;
    }[];
    /**
     * For a plain upgrade: the ways that were run, the direct one first.
     */
    path: {
      from: string;
      ways: {
        via: string[];
        safe: boolean;
        problem: string | null;
      }[];
      /**
       * Why there is none.
       */
      unknown?: string;
    } | null;
    /**
     * Tries on another kind of cluster, which could not answer it. What they saw destroyed counts.
     */
    earlierAttempts: {
      cluster: ('local' | 'kind' | 'existing') | null;
      reason: string;
      steps: {
        op: string;
        /**
         * As expect and accept name it.
         */
        operation: string;
        manager: string;
        policy: string;
        /**
         * previous stands for any earlier release.
         */
        chart: 'previous' | 'current';
        version?: string;
        mode: string;
        status: 'done' | 'ignored' | 'refused' | 'failed' | 'unknown';
        error: string | null;
        /**
         * Puts a chart that came from git where the commands expect it.
         */
        setup: string[];
        commands: {
          command: string;
          output: string;
          /**
           * For something that was done through the API: the commands that do the same.
           */
          byHand?: string[];
        }[];
        notExecuted: string[];
        outcome: {
          succeeded: boolean;
          /**
           * Helm's status, absent, or null where the manager keeps no release.
           */
          release: string | null;
          crds: {
            [k: string]:
              'created' | 'unchanged' | 'updated' | 'stale' | 'missing' | 'recreated' | 'terminating' | 'deleted';
          };
          samples: {
            [k: string]: 'deleted' | 'unreadable' | 'fields-lost' | 'unwritable' | 'intact' | 'unseeded';
          };
          drift: ('corrected' | 'left') | null;
        } | null;
        /**
         * The first changes that the step made to live CRDs.
         */
        crdChanges: string[];
        /**
         * What it did to the resources that were watched.
         */
        changes: {
          kind: string;
          name: string;
          namespace?: string;
          crd?: string;
          /**
           * seatrial created it. Otherwise the chart did.
           */
          sample: boolean;
          fate:
            | 'deleted'
            | 'deleted-with-crd'
            | 'recreated'
            | 'unreadable'
            | 'fields-lost'
            | 'values-changed'
            | 'invalid'
            | 'secret-lost'
            | 'claims-deleted'
            | 'claims-abandoned';
          /**
           * The fields that were lost, changed or refused.
           */
          paths: string[];
          /**
           * Lines that begin with - for before, + for after, ! for a refusal, or a space.
           */
          diff: string[];
        }[];
        /**
         * What the rules found in it, before expect and accept.
         */
        raised: {
          rule:
            | 'crd-deleted'
            | 'data-lost'
            | 'resource-dropped'
            | 'data-removed'
            | 'resource-deleted'
            | 'resource-damaged'
            | 'sample-deleted'
            | 'sample-damaged'
            | 'breaking-change'
            | 'crd-unusable'
            | 'release-lost'
            | 'operation-failed'
            | 'needs-manual-step'
            | 'single-release'
            | 'hook-not-run'
            | 'reference-broken'
            | 'upgrade-incomplete'
            | 'test-failed'
            | 'pod-restarted'
            | 'old-image'
            | 'crd-stale'
            | 'crd-missing'
            | 'conversion-orphaned'
            | 'raw-version'
            | 'not-deterministic'
            | 'drift-left'
            | 'never-settles'
            | 'unseeded'
            | 'no-previous-chart'
            | 'untested'
            | 'mode-skipped'
            | 'no-crds'
            | 'value-ignored'
            | 'crd-dropped'
            | 'crd-moved'
            | 'crd-not-kept'
            | 'keep-value-unused'
            | 'release-too-large'
            | 'crd-too-large'
            | 'uses-hooks'
            | 'uses-lookup'
            | 'unexpected-outcome'
            | 'not-checked'
            | 'pods-not-run'
            | 'release-left-out'
            | 'stand-in-crd'
            | 'past-trouble'
            | 'unused-accept';
          cause: string;
        }[];
        remedies: {
          remedy: string;
          worked: boolean;
          commands: {
            command: string;
            output: string;
            /**
             * For something that was done through the API: the commands that do the same.
             */
            byHand?: string[];
          }[];
          /**
           * Where it worked: what the chart's users would run.
           */
          forUsers?: string[];
        }[];
        seconds: number;
      }[];
    }[];
  }[];
  chart: {
    name: string;
    version: string;
    /**
     * The tag's version, where the chart's own is a placeholder, never changes or lags behind.
     */
    release?: string;
    /**
     * The version that the trials gave it, where the previous chart has the same one.
     */
    triedAs?: string;
    digest: string;
    source: string;
  };
  from: {
    name: string;
    version: string;
    /**
     * The tag's version, where the chart's own is a placeholder, never changes or lags behind.
     */
    release?: string;
    /**
     * The version that the trials gave it, where the previous chart has the same one.
     */
    triedAs?: string;
    digest: string;
    source: string;
    /**
     * The day of its tag or commit, where it was searched for in git.
     */
    date?: string;
    /**
     * Why it was chosen, where it was searched for.
     */
    reason?: string;
  } | null;
  modes: {
    name: string;
    /**
     * Stays when an edit to the templates changes the name.
     */
    id?: string;
    values: {
      [k: string]: unknown;
    };
    /**
     * The file in ci/ that gives it its values.
     */
    valuesFile?: string;
    skipCrds: boolean;
    crdChart: string | null;
    /**
     * A Job installs CRDs.
     */
    job: boolean;
    crds: {
      name: string;
      placement: 'crds' | 'template' | 'hook';
      keep: boolean;
      file: string;
    }[];
  }[];
  /**
   * Those that the trials ran under.
   */
  policies: {
    manager: string;
    name: string;
    /**
     * The manager, as sentences name it.
     */
    title: string;
    /**
     * The settings that differ from the manager's defaults.
     */
    values: string;
    explanation: string;
  }[];
  crdChanges: {
    crd: string;
    version: string | null;
    /**
     * Where resources move to that version from another, with no conversion.
     */
    fromVersion?: string;
    path: string | null;
    change: string;
    message: string;
    breaking: boolean;
  }[];
  /**
   * What was exercised. Null in a report that did not record it.
   */
  coverage: {
    /**
     * Every CRD in this chart's files, or in the previous chart's.
     */
    crds: {
      /**
       * Its file, where a template makes the name and no mode renders it.
       */
      name: string;
      /**
       * Some mode renders it.
       */
      inMode: boolean;
      /**
       * Some step was taken while it held a sample.
       */
      seeded: boolean;
      /**
       * How many of its fields a sample held, where that share was smallest.
       */
      fieldsHeld: number;
      fields: number;
    }[];
    /**
     * The hooks that need a pod.
     */
    hooks: {
      name: string;
      ran: boolean;
    }[];
    /**
     * before-upgrade, after-upgrade, and each test of the chart as "test NAME". One that failed anywhere has failed.
     */
    checks?: {
      name: string;
      result: 'passed' | 'failed' | 'not-run';
    }[];
    /**
     * The repository's example files whose resources were watched.
     */
    examples?: string[];
    /**
     * The claims and shares whose mounts were followed through a step.
     */
    volumes?: string[];
    /**
     * The Secrets whose generated values were followed through a step.
     */
    secrets?: string[];
    /**
     * How many of the previous chart's values were tried on this one, and for how many there was no time.
     */
    values?: {
      followed: number;
      notFollowed: number;
    };
  } | null;
  /**
   * One for each earlier release that was tried.
   */
  paths: {
    from: string;
    /**
     * Upgrading straight from it gives no error. CRDs may still have to be applied by hand.
     */
    direct: boolean;
    /**
     * Otherwise, the releases to pass through. Empty where no safe way was found.
     */
    via: string[];
    /**
     * False where the upgrade could not be tried, or had no answer.
     */
    judged: boolean;
    /**
     * What goes wrong on the direct way, or why that is not known.
     */
    problem: string | null;
    /**
     * Where that was seen.
     */
    trial: string | null;
    /**
     * Other ways that were run, and are not safe.
     */
    unsafe: {
      via: string[];
      problem: string | null;
    }[];
  }[];
  untriedReleases: {
    version: string;
    reason: string;
  }[];
  leftOut: {
    id: string;
    reason: string;
  }[];
}

export interface ChartPlan {
  chart: {
    name: string;
    version: string;
    /**
     * The tag's version, where the chart's own is a placeholder, never changes or lags behind.
     */
    release?: string;
    /**
     * The version that the trials gave it, where the previous chart has the same one.
     */
    triedAs?: string;
    digest: string;
    source: string;
  };
  from: {
    name: string;
    version: string;
    /**
     * The tag's version, where the chart's own is a placeholder, never changes or lags behind.
     */
    release?: string;
    /**
     * The version that the trials gave it, where the previous chart has the same one.
     */
    triedAs?: string;
    digest: string;
    source: string;
    /**
     * The day of its tag or commit, where it was searched for in git.
     */
    date?: string;
    /**
     * Why it was chosen, where it was searched for.
     */
    reason?: string;
  } | null;
  modes: {
    name: string;
    /**
     * Stays when an edit to the templates changes the name.
     */
    id?: string;
    values: {
      [k: string]: unknown;
    };
    /**
     * The file in ci/ that gives it its values.
     */
    valuesFile?: string;
    skipCrds: boolean;
    crdChart: string | null;
    /**
     * A Job installs CRDs.
     */
    job: boolean;
    crds: {
      name: string;
      placement: 'crds' | 'template' | 'hook';
      keep: boolean;
      file: string;
    }[];
  }[];
  planDigest: string;
  leftOut: {
    id: string;
    reason: string;
  }[];
  untriedReleases: {
    version: string;
    reason: string;
  }[];
  trials: {
    id: string;
    mode: string;
    manager: string;
    policy: string;
    scenario: string;
    toMode: string | null;
    toManager: string | null;
    controller: 'real' | 'emulated';
  }[];
  /**
   * How many shards get any trial, at most as many as were asked for.
   */
  shards: number;
}

export interface Inspection {
  chart: {
    name: string;
    version: string;
    /**
     * The tag's version, where the chart's own is a placeholder, never changes or lags behind.
     */
    release?: string;
    /**
     * The version that the trials gave it, where the previous chart has the same one.
     */
    triedAs?: string;
    digest: string;
    source: string;
  };
  from: {
    name: string;
    version: string;
    /**
     * The tag's version, where the chart's own is a placeholder, never changes or lags behind.
     */
    release?: string;
    /**
     * The version that the trials gave it, where the previous chart has the same one.
     */
    triedAs?: string;
    digest: string;
    source: string;
    /**
     * The day of its tag or commit, where it was searched for in git.
     */
    date?: string;
    /**
     * Why it was chosen, where it was searched for.
     */
    reason?: string;
  } | null;
  modes: {
    name: string;
    /**
     * Stays when an edit to the templates changes the name.
     */
    id?: string;
    values: {
      [k: string]: unknown;
    };
    /**
     * The file in ci/ that gives it its values.
     */
    valuesFile?: string;
    skipCrds: boolean;
    crdChart: string | null;
    /**
     * A Job installs CRDs.
     */
    job: boolean;
    crds: {
      name: string;
      placement: 'crds' | 'template' | 'hook';
      keep: boolean;
      file: string;
    }[];
  }[];
  findings: {
    rule:
      | 'crd-deleted'
      | 'data-lost'
      | 'resource-dropped'
      | 'data-removed'
      | 'resource-deleted'
      | 'resource-damaged'
      | 'sample-deleted'
      | 'sample-damaged'
      | 'breaking-change'
      | 'crd-unusable'
      | 'release-lost'
      | 'operation-failed'
      | 'needs-manual-step'
      | 'single-release'
      | 'hook-not-run'
      | 'reference-broken'
      | 'upgrade-incomplete'
      | 'test-failed'
      | 'pod-restarted'
      | 'old-image'
      | 'crd-stale'
      | 'crd-missing'
      | 'conversion-orphaned'
      | 'raw-version'
      | 'not-deterministic'
      | 'drift-left'
      | 'never-settles'
      | 'unseeded'
      | 'no-previous-chart'
      | 'untested'
      | 'mode-skipped'
      | 'no-crds'
      | 'value-ignored'
      | 'crd-dropped'
      | 'crd-moved'
      | 'crd-not-kept'
      | 'keep-value-unused'
      | 'release-too-large'
      | 'crd-too-large'
      | 'uses-hooks'
      | 'uses-lookup'
      | 'unexpected-outcome'
      | 'not-checked'
      | 'pods-not-run'
      | 'release-left-out'
      | 'stand-in-crd'
      | 'past-trouble'
      | 'unused-accept';
    severity: 'error' | 'warning' | 'note';
    /**
     * An id that stays when the wording changes. Empty where it was not recorded.
     */
    cause: string;
    /**
     * For check: the release that it is about.
     */
    release?: string;
    message: string;
    remedy: string;
    trials: string[];
    crds: string[];
    /**
     * Relative to the chart.
     */
    file: string | null;
    line: number | null;
    details: string[];
    tried: {
      remedy: string;
      worked: boolean;
    }[];
    /**
     * Hooks that were marked complete without running.
     */
    notExecuted: string[];
    /**
     * The reason that an accept entry gives.
     */
    accepted: string | null;
    /**
     * Runs its first trial again.
     */
    command: string | null;
    /**
     * Where its rule is explained. Only a report that the action wrote has it.
     */
    ruleUrl?: string;
    /**
     * Each trial, CRD and field that it hit.
     */
    hits: {
      trial?: string;
      operation?: string;
      during?: string;
      crd?: string;
      object?: string;
      namespace?: string;
      path?: string;
      /**
       * The mode that shows it, where no trial does.
       */
      mode?: string;
      detail?: string;
      versions?: string;
      /**
       * The upgrade went straight from an old release, which from names.
       */
      skips?: boolean;
      /**
       * The earlier release, where the step goes from one to another.
       */
      from?: string;
      /**
       * For a failure with no way through, a digest of what the upgrade would have gone on to do.
       */
      hides?: string;
      onlyBySkip?: boolean;
      /**
       * For a Namespace: what held data in it.
       */
      takes?: string[];
      /**
       * What the change takes out of the repository, and this follows from. As accept names it.
       */
      removed?: string;
      file?: string;
      line?: number;
      explanation: string;
      remedy: string;
      /**
       * The remedy in pieces, by which merge joins it with others.
       */
      advice?: {
        text: string;
        slot?: {
          name: string;
          list: 'files' | 'names' | 'words';
          after: string;
        };
        guess?: boolean;
        asks?: string[];
      }[];
      tried?: {
        remedy: string;
        worked: boolean;
      }[];
      notExecuted?: string[];
    }[];
  }[];
  crdChanges: {
    crd: string;
    version: string | null;
    /**
     * Where resources move to that version from another, with no conversion.
     */
    fromVersion?: string;
    path: string | null;
    change: string;
    message: string;
    breaking: boolean;
  }[];
  gate: {
    failOn: 'error' | 'warning' | 'never';
    allowInconclusive: boolean;
    exitStatus: number;
  };
  coverage: {
    /**
     * Every CRD in this chart's files, or in the previous chart's.
     */
    crds: {
      /**
       * Its file, where a template makes the name and no mode renders it.
       */
      name: string;
      /**
       * Some mode renders it.
       */
      inMode: boolean;
      /**
       * Some step was taken while it held a sample.
       */
      seeded: boolean;
      /**
       * How many of its fields a sample held, where that share was smallest.
       */
      fieldsHeld: number;
      fields: number;
    }[];
    /**
     * The hooks that need a pod.
     */
    hooks: {
      name: string;
      ran: boolean;
    }[];
    /**
     * before-upgrade, after-upgrade, and each test of the chart as "test NAME". One that failed anywhere has failed.
     */
    checks?: {
      name: string;
      result: 'passed' | 'failed' | 'not-run';
    }[];
    /**
     * The repository's example files whose resources were watched.
     */
    examples?: string[];
    /**
     * The claims and shares whose mounts were followed through a step.
     */
    volumes?: string[];
    /**
     * The Secrets whose generated values were followed through a step.
     */
    secrets?: string[];
    /**
     * How many of the previous chart's values were tried on this one, and for how many there was no time.
     */
    values?: {
      followed: number;
      notFollowed: number;
    };
  };
  /**
   * How many renders finding the modes took.
   */
  searchRenders: number;
}

export interface FixResult {
  /**
   * 0 where no error is left with the patch, 1 where one is, 3 where that is not known.
   */
  exitStatus: number;
  /**
   * For git apply. Empty where there is nothing to change.
   */
  patch: string;
  /**
   * The folder from which the patch's paths start.
   */
  root: string;
  /**
   * The patch has been applied.
   */
  written: boolean;
  fixes: {
    title: string;
    files: string[];
    cures: {
      rule:
        | 'crd-deleted'
        | 'data-lost'
        | 'resource-dropped'
        | 'data-removed'
        | 'resource-deleted'
        | 'resource-damaged'
        | 'sample-deleted'
        | 'sample-damaged'
        | 'breaking-change'
        | 'crd-unusable'
        | 'release-lost'
        | 'operation-failed'
        | 'needs-manual-step'
        | 'single-release'
        | 'hook-not-run'
        | 'reference-broken'
        | 'upgrade-incomplete'
        | 'test-failed'
        | 'pod-restarted'
        | 'old-image'
        | 'crd-stale'
        | 'crd-missing'
        | 'conversion-orphaned'
        | 'raw-version'
        | 'not-deterministic'
        | 'drift-left'
        | 'never-settles'
        | 'unseeded'
        | 'no-previous-chart'
        | 'untested'
        | 'mode-skipped'
        | 'no-crds'
        | 'value-ignored'
        | 'crd-dropped'
        | 'crd-moved'
        | 'crd-not-kept'
        | 'keep-value-unused'
        | 'release-too-large'
        | 'crd-too-large'
        | 'uses-hooks'
        | 'uses-lookup'
        | 'unexpected-outcome'
        | 'not-checked'
        | 'pods-not-run'
        | 'release-left-out'
        | 'stand-in-crd'
        | 'past-trouble'
        | 'unused-accept';
      severity: 'error' | 'warning' | 'note';
      /**
       * An id that stays when the wording changes. Empty where it was not recorded.
       */
      cause: string;
      /**
       * For check: the release that it is about.
       */
      release?: string;
      message: string;
      remedy: string;
      trials: string[];
      crds: string[];
      /**
       * Relative to the chart.
       */
      file: string | null;
      line: number | null;
      details: string[];
      tried: {
        remedy: string;
        worked: boolean;
      }[];
      /**
       * Hooks that were marked complete without running.
       */
      notExecuted: string[];
      /**
       * The reason that an accept entry gives.
       */
      accepted: string | null;
      /**
       * Runs its first trial again.
       */
      command: string | null;
      /**
       * Where its rule is explained. Only a report that the action wrote has it.
       */
      ruleUrl?: string;
      /**
       * Each trial, CRD and field that it hit.
       */
      hits: {
        trial?: string;
        operation?: string;
        during?: string;
        crd?: string;
        object?: string;
        namespace?: string;
        path?: string;
        /**
         * The mode that shows it, where no trial does.
         */
        mode?: string;
        detail?: string;
        versions?: string;
        /**
         * The upgrade went straight from an old release, which from names.
         */
        skips?: boolean;
        /**
         * The earlier release, where the step goes from one to another.
         */
        from?: string;
        /**
         * For a failure with no way through, a digest of what the upgrade would have gone on to do.
         */
        hides?: string;
        onlyBySkip?: boolean;
        /**
         * For a Namespace: what held data in it.
         */
        takes?: string[];
        /**
         * What the change takes out of the repository, and this follows from. As accept names it.
         */
        removed?: string;
        file?: string;
        line?: number;
        explanation: string;
        remedy: string;
        /**
         * The remedy in pieces, by which merge joins it with others.
         */
        advice?: {
          text: string;
          slot?: {
            name: string;
            list: 'files' | 'names' | 'words';
            after: string;
          };
          guess?: boolean;
          asks?: string[];
        }[];
        tried?: {
          remedy: string;
          worked: boolean;
        }[];
        notExecuted?: string[];
      }[];
    }[];
    /**
     * What the release after this one does, where it takes two.
     */
    nextRelease: string | null;
    /**
     * What to change besides, where a generator would undo the edit.
     */
    generated: string | null;
  }[];
  /**
   * The errors and warnings that the patch leaves.
   */
  left: {
    finding: {
      rule:
        | 'crd-deleted'
        | 'data-lost'
        | 'resource-dropped'
        | 'data-removed'
        | 'resource-deleted'
        | 'resource-damaged'
        | 'sample-deleted'
        | 'sample-damaged'
        | 'breaking-change'
        | 'crd-unusable'
        | 'release-lost'
        | 'operation-failed'
        | 'needs-manual-step'
        | 'single-release'
        | 'hook-not-run'
        | 'reference-broken'
        | 'upgrade-incomplete'
        | 'test-failed'
        | 'pod-restarted'
        | 'old-image'
        | 'crd-stale'
        | 'crd-missing'
        | 'conversion-orphaned'
        | 'raw-version'
        | 'not-deterministic'
        | 'drift-left'
        | 'never-settles'
        | 'unseeded'
        | 'no-previous-chart'
        | 'untested'
        | 'mode-skipped'
        | 'no-crds'
        | 'value-ignored'
        | 'crd-dropped'
        | 'crd-moved'
        | 'crd-not-kept'
        | 'keep-value-unused'
        | 'release-too-large'
        | 'crd-too-large'
        | 'uses-hooks'
        | 'uses-lookup'
        | 'unexpected-outcome'
        | 'not-checked'
        | 'pods-not-run'
        | 'release-left-out'
        | 'stand-in-crd'
        | 'past-trouble'
        | 'unused-accept';
      severity: 'error' | 'warning' | 'note';
      /**
       * An id that stays when the wording changes. Empty where it was not recorded.
       */
      cause: string;
      /**
       * For check: the release that it is about.
       */
      release?: string;
      message: string;
      remedy: string;
      trials: string[];
      crds: string[];
      /**
       * Relative to the chart.
       */
      file: string | null;
      line: number | null;
      details: string[];
      tried: {
        remedy: string;
        worked: boolean;
      }[];
      /**
       * Hooks that were marked complete without running.
       */
      notExecuted: string[];
      /**
       * The reason that an accept entry gives.
       */
      accepted: string | null;
      /**
       * Runs its first trial again.
       */
      command: string | null;
      /**
       * Where its rule is explained. Only a report that the action wrote has it.
       */
      ruleUrl?: string;
      /**
       * Each trial, CRD and field that it hit.
       */
      hits: {
        trial?: string;
        operation?: string;
        during?: string;
        crd?: string;
        object?: string;
        namespace?: string;
        path?: string;
        /**
         * The mode that shows it, where no trial does.
         */
        mode?: string;
        detail?: string;
        versions?: string;
        /**
         * The upgrade went straight from an old release, which from names.
         */
        skips?: boolean;
        /**
         * The earlier release, where the step goes from one to another.
         */
        from?: string;
        /**
         * For a failure with no way through, a digest of what the upgrade would have gone on to do.
         */
        hides?: string;
        onlyBySkip?: boolean;
        /**
         * For a Namespace: what held data in it.
         */
        takes?: string[];
        /**
         * What the change takes out of the repository, and this follows from. As accept names it.
         */
        removed?: string;
        file?: string;
        line?: number;
        explanation: string;
        remedy: string;
        /**
         * The remedy in pieces, by which merge joins it with others.
         */
        advice?: {
          text: string;
          slot?: {
            name: string;
            list: 'files' | 'names' | 'words';
            after: string;
          };
          guess?: boolean;
          asks?: string[];
        }[];
        tried?: {
          remedy: string;
          worked: boolean;
        }[];
        notExecuted?: string[];
      }[];
    };
    why: string;
  }[];
  /**
   * Errors in Helm's whole plan that the filters leave out, with or without the patch.
   */
  elsewhere: {
    rule:
      | 'crd-deleted'
      | 'data-lost'
      | 'resource-dropped'
      | 'data-removed'
      | 'resource-deleted'
      | 'resource-damaged'
      | 'sample-deleted'
      | 'sample-damaged'
      | 'breaking-change'
      | 'crd-unusable'
      | 'release-lost'
      | 'operation-failed'
      | 'needs-manual-step'
      | 'single-release'
      | 'hook-not-run'
      | 'reference-broken'
      | 'upgrade-incomplete'
      | 'test-failed'
      | 'pod-restarted'
      | 'old-image'
      | 'crd-stale'
      | 'crd-missing'
      | 'conversion-orphaned'
      | 'raw-version'
      | 'not-deterministic'
      | 'drift-left'
      | 'never-settles'
      | 'unseeded'
      | 'no-previous-chart'
      | 'untested'
      | 'mode-skipped'
      | 'no-crds'
      | 'value-ignored'
      | 'crd-dropped'
      | 'crd-moved'
      | 'crd-not-kept'
      | 'keep-value-unused'
      | 'release-too-large'
      | 'crd-too-large'
      | 'uses-hooks'
      | 'uses-lookup'
      | 'unexpected-outcome'
      | 'not-checked'
      | 'pods-not-run'
      | 'release-left-out'
      | 'stand-in-crd'
      | 'past-trouble'
      | 'unused-accept';
    severity: 'error' | 'warning' | 'note';
    /**
     * An id that stays when the wording changes. Empty where it was not recorded.
     */
    cause: string;
    /**
     * For check: the release that it is about.
     */
    release?: string;
    message: string;
    remedy: string;
    trials: string[];
    crds: string[];
    /**
     * Relative to the chart.
     */
    file: string | null;
    line: number | null;
    details: string[];
    tried: {
      remedy: string;
      worked: boolean;
    }[];
    /**
     * Hooks that were marked complete without running.
     */
    notExecuted: string[];
    /**
     * The reason that an accept entry gives.
     */
    accepted: string | null;
    /**
     * Runs its first trial again.
     */
    command: string | null;
    /**
     * Where its rule is explained. Only a report that the action wrote has it.
     */
    ruleUrl?: string;
    /**
     * Each trial, CRD and field that it hit.
     */
    hits: {
      trial?: string;
      operation?: string;
      during?: string;
      crd?: string;
      object?: string;
      namespace?: string;
      path?: string;
      /**
       * The mode that shows it, where no trial does.
       */
      mode?: string;
      detail?: string;
      versions?: string;
      /**
       * The upgrade went straight from an old release, which from names.
       */
      skips?: boolean;
      /**
       * The earlier release, where the step goes from one to another.
       */
      from?: string;
      /**
       * For a failure with no way through, a digest of what the upgrade would have gone on to do.
       */
      hides?: string;
      onlyBySkip?: boolean;
      /**
       * For a Namespace: what held data in it.
       */
      takes?: string[];
      /**
       * What the change takes out of the repository, and this follows from. As accept names it.
       */
      removed?: string;
      file?: string;
      line?: number;
      explanation: string;
      remedy: string;
      /**
       * The remedy in pieces, by which merge joins it with others.
       */
      advice?: {
        text: string;
        slot?: {
          name: string;
          list: 'files' | 'names' | 'words';
          after: string;
        };
        guess?: boolean;
        asks?: string[];
      }[];
      tried?: {
        remedy: string;
        worked: boolean;
      }[];
      notExecuted?: string[];
    }[];
  }[];
  report: SeatrialReport;
}
/**
 * Of the chart as it is on disk: with the patch only where that was written.
 */
export interface SeatrialReport {
  schemaVersion: 1;
  verdict: 'pass' | 'warn' | 'fail' | 'inconclusive';
  /**
   * The verdict in one sentence.
   */
  summary: string;
  gate: {
    failOn: 'error' | 'warning' | 'never';
    allowInconclusive: boolean;
    exitStatus: number;
  };
  shard: {
    index: number;
    count: number;
  } | null;
  /**
   * merge wrote it.
   */
  merged: boolean;
  planDigest: string;
  /**
   * How many trials the plan has in all its shards, or for check how many changed releases.
   */
  plannedTrials: number;
  /**
   * No filter narrowed the plan. Never so for check, which tries only what changed.
   */
  wholePlan: boolean;
  /**
   * The settings that tell one leg of a matrix from another.
   */
  environment: {
    [k: string]: string;
  };
  /**
   * The command that gives this run again, without filters.
   */
  rerun: string[];
  /**
   * Why the run as a whole cannot pass.
   */
  problems: string[];
  remarks: string[];
  /**
   * The notes that are true of most charts were asked for in full.
   */
  allNotes?: boolean;
  findings: {
    rule:
      | 'crd-deleted'
      | 'data-lost'
      | 'resource-dropped'
      | 'data-removed'
      | 'resource-deleted'
      | 'resource-damaged'
      | 'sample-deleted'
      | 'sample-damaged'
      | 'breaking-change'
      | 'crd-unusable'
      | 'release-lost'
      | 'operation-failed'
      | 'needs-manual-step'
      | 'single-release'
      | 'hook-not-run'
      | 'reference-broken'
      | 'upgrade-incomplete'
      | 'test-failed'
      | 'pod-restarted'
      | 'old-image'
      | 'crd-stale'
      | 'crd-missing'
      | 'conversion-orphaned'
      | 'raw-version'
      | 'not-deterministic'
      | 'drift-left'
      | 'never-settles'
      | 'unseeded'
      | 'no-previous-chart'
      | 'untested'
      | 'mode-skipped'
      | 'no-crds'
      | 'value-ignored'
      | 'crd-dropped'
      | 'crd-moved'
      | 'crd-not-kept'
      | 'keep-value-unused'
      | 'release-too-large'
      | 'crd-too-large'
      | 'uses-hooks'
      | 'uses-lookup'
      | 'unexpected-outcome'
      | 'not-checked'
      | 'pods-not-run'
      | 'release-left-out'
      | 'stand-in-crd'
      | 'past-trouble'
      | 'unused-accept';
    severity: 'error' | 'warning' | 'note';
    /**
     * An id that stays when the wording changes. Empty where it was not recorded.
     */
    cause: string;
    /**
     * For check: the release that it is about.
     */
    release?: string;
    message: string;
    remedy: string;
    trials: string[];
    crds: string[];
    /**
     * Relative to the chart.
     */
    file: string | null;
    line: number | null;
    details: string[];
    tried: {
      remedy: string;
      worked: boolean;
    }[];
    /**
     * Hooks that were marked complete without running.
     */
    notExecuted: string[];
    /**
     * The reason that an accept entry gives.
     */
    accepted: string | null;
    /**
     * Runs its first trial again.
     */
    command: string | null;
    /**
     * Where its rule is explained. Only a report that the action wrote has it.
     */
    ruleUrl?: string;
    /**
     * Each trial, CRD and field that it hit.
     */
    hits: {
      trial?: string;
      operation?: string;
      during?: string;
      crd?: string;
      object?: string;
      namespace?: string;
      path?: string;
      /**
       * The mode that shows it, where no trial does.
       */
      mode?: string;
      detail?: string;
      versions?: string;
      /**
       * The upgrade went straight from an old release, which from names.
       */
      skips?: boolean;
      /**
       * The earlier release, where the step goes from one to another.
       */
      from?: string;
      /**
       * For a failure with no way through, a digest of what the upgrade would have gone on to do.
       */
      hides?: string;
      onlyBySkip?: boolean;
      /**
       * For a Namespace: what held data in it.
       */
      takes?: string[];
      /**
       * What the change takes out of the repository, and this follows from. As accept names it.
       */
      removed?: string;
      file?: string;
      line?: number;
      explanation: string;
      remedy: string;
      /**
       * The remedy in pieces, by which merge joins it with others.
       */
      advice?: {
        text: string;
        slot?: {
          name: string;
          list: 'files' | 'names' | 'words';
          after: string;
        };
        guess?: boolean;
        asks?: string[];
      }[];
      tried?: {
        remedy: string;
        worked: boolean;
      }[];
      notExecuted?: string[];
    }[];
  }[];
  /**
   * What expect entries foresaw.
   */
  silenced: {
    trial?: string;
    operation?: string;
    during?: string;
    crd?: string;
    object?: string;
    namespace?: string;
    path?: string;
    /**
     * The mode that shows it, where no trial does.
     */
    mode?: string;
    detail?: string;
    versions?: string;
    /**
     * The upgrade went straight from an old release, which from names.
     */
    skips?: boolean;
    /**
     * The earlier release, where the step goes from one to another.
     */
    from?: string;
    /**
     * For a failure with no way through, a digest of what the upgrade would have gone on to do.
     */
    hides?: string;
    onlyBySkip?: boolean;
    /**
     * For a Namespace: what held data in it.
     */
    takes?: string[];
    /**
     * What the change takes out of the repository, and this follows from. As accept names it.
     */
    removed?: string;
    file?: string;
    line?: number;
    explanation: string;
    remedy: string;
    /**
     * The remedy in pieces, by which merge joins it with others.
     */
    advice?: {
      text: string;
      slot?: {
        name: string;
        list: 'files' | 'names' | 'words';
        after: string;
      };
      guess?: boolean;
      asks?: string[];
    }[];
    tried?: {
      remedy: string;
      worked: boolean;
    }[];
    notExecuted?: string[];
    rule:
      | 'crd-deleted'
      | 'data-lost'
      | 'resource-dropped'
      | 'data-removed'
      | 'resource-deleted'
      | 'resource-damaged'
      | 'sample-deleted'
      | 'sample-damaged'
      | 'breaking-change'
      | 'crd-unusable'
      | 'release-lost'
      | 'operation-failed'
      | 'needs-manual-step'
      | 'single-release'
      | 'hook-not-run'
      | 'reference-broken'
      | 'upgrade-incomplete'
      | 'test-failed'
      | 'pod-restarted'
      | 'old-image'
      | 'crd-stale'
      | 'crd-missing'
      | 'conversion-orphaned'
      | 'raw-version'
      | 'not-deterministic'
      | 'drift-left'
      | 'never-settles'
      | 'unseeded'
      | 'no-previous-chart'
      | 'untested'
      | 'mode-skipped'
      | 'no-crds'
      | 'value-ignored'
      | 'crd-dropped'
      | 'crd-moved'
      | 'crd-not-kept'
      | 'keep-value-unused'
      | 'release-too-large'
      | 'crd-too-large'
      | 'uses-hooks'
      | 'uses-lookup'
      | 'unexpected-outcome'
      | 'not-checked'
      | 'pods-not-run'
      | 'release-left-out'
      | 'stand-in-crd'
      | 'past-trouble'
      | 'unused-accept';
    severity: 'error' | 'warning' | 'note';
    /**
     * An id that stays when the wording changes. Empty where it was not recorded.
     */
    cause: string;
  }[];
  accepts: {
    entry: string;
    matched: boolean;
  }[];
  trials: {
    id: string;
    /**
     * Its place in the plan before sharding.
     */
    position: number;
    mode: string;
    manager: string;
    policy: string;
    scenario: string;
    toMode: string | null;
    toManager: string | null;
    controller: 'real' | 'emulated';
    cluster: ('local' | 'kind' | 'existing') | null;
    /**
     * It also ran on a local control plane, where no operator refuses a sample.
     */
    alsoLocal?: boolean;
    helmVersion: string;
    kubernetesVersion: string;
    /**
     * Its CRDs had a schema of one field, since other trials had installed and upgraded the real ones without harm.
     */
    lightSchemas?: boolean;
    /**
     * Set by merge where ids repeat. Findings then name ID@LEG.
     */
    leg: string | null;
    verdict: 'pass' | 'warn' | 'fail' | 'inconclusive' | 'skipped';
    /**
     * Why it is inconclusive or skipped.
     */
    reason: string | null;
    /**
     * Where the real controller may do otherwise than its emulator.
     */
    caveats: string[];
    /**
     * After the step that the scenario is about, before any remedy.
     */
    outcome: {
      succeeded: boolean;
      /**
       * Helm's status, absent, or null where the manager keeps no release.
       */
      release: string | null;
      crds: {
        [k: string]:
          'created' | 'unchanged' | 'updated' | 'stale' | 'missing' | 'recreated' | 'terminating' | 'deleted';
      };
      samples: {
        [k: string]: 'deleted' | 'unreadable' | 'fields-lost' | 'unwritable' | 'intact' | 'unseeded';
      };
      drift: ('corrected' | 'left') | null;
    } | null;
    /**
     * Runs it again.
     */
    command: string;
    steps: {
      op: string;
      /**
       * As expect and accept name it.
       */
      operation: string;
      manager: string;
      policy: string;
      /**
       * previous stands for any earlier release.
       */
      chart: 'previous' | 'current';
      version?: string;
      mode: string;
      status: 'done' | 'ignored' | 'refused' | 'failed' | 'unknown';
      error: string | null;
      /**
       * Puts a chart that came from git where the commands expect it.
       */
      setup: string[];
      commands: {
        command: string;
        output: string;
        /**
         * For something that was done through the API: the commands that do the same.
         */
        byHand?: string[];
      }[];
      notExecuted: string[];
      outcome: {
        succeeded: boolean;
        /**
         * Helm's status, absent, or null where the manager keeps no release.
         */
        release: string | null;
        crds: {
          [k: string]:
            'created' | 'unchanged' | 'updated' | 'stale' | 'missing' | 'recreated' | 'terminating' | 'deleted';
        };
        samples: {
          [k: string]: 'deleted' | 'unreadable' | 'fields-lost' | 'unwritable' | 'intact' | 'unseeded';
        };
        drift: ('corrected' | 'left') | null;
      } | null;
      /**
       * The first changes that the step made to live CRDs.
       */
      crdChanges: string[];
      /**
       * What it did to the resources that were watched.
       */
      changes: {
        kind: string;
        name: string;
        namespace?: string;
        crd?: string;
        /**
         * seatrial created it. Otherwise the chart did.
         */
        sample: boolean;
        fate:
          | 'deleted'
          | 'deleted-with-crd'
          | 'recreated'
          | 'unreadable'
          | 'fields-lost'
          | 'values-changed'
          | 'invalid'
          | 'secret-lost'
          | 'claims-deleted'
          | 'claims-abandoned';
        /**
         * The fields that were lost, changed or refused.
         */
        paths: string[];
        /**
         * Lines that begin with - for before, + for after, ! for a refusal, or a space.
         */
        diff: string[];
      }[];
      /**
       * What the rules found in it, before expect and accept.
       */
      raised: {
        rule:
          | 'crd-deleted'
          | 'data-lost'
          | 'resource-dropped'
          | 'data-removed'
          | 'resource-deleted'
          | 'resource-damaged'
          | 'sample-deleted'
          | 'sample-damaged'
          | 'breaking-change'
          | 'crd-unusable'
          | 'release-lost'
          | 'operation-failed'
          | 'needs-manual-step'
          | 'single-release'
          | 'hook-not-run'
          | 'reference-broken'
          | 'upgrade-incomplete'
          | 'test-failed'
          | 'pod-restarted'
          | 'old-image'
          | 'crd-stale'
          | 'crd-missing'
          | 'conversion-orphaned'
          | 'raw-version'
          | 'not-deterministic'
          | 'drift-left'
          | 'never-settles'
          | 'unseeded'
          | 'no-previous-chart'
          | 'untested'
          | 'mode-skipped'
          | 'no-crds'
          | 'value-ignored'
          | 'crd-dropped'
          | 'crd-moved'
          | 'crd-not-kept'
          | 'keep-value-unused'
          | 'release-too-large'
          | 'crd-too-large'
          | 'uses-hooks'
          | 'uses-lookup'
          | 'unexpected-outcome'
          | 'not-checked'
          | 'pods-not-run'
          | 'release-left-out'
          | 'stand-in-crd'
          | 'past-trouble'
          | 'unused-accept';
        cause: string;
      }[];
      remedies: {
        remedy: string;
        worked: boolean;
        commands: {
          command: string;
          output: string;
          /**
           * For something that was done through the API: the commands that do the same.
           */
          byHand?: string[];
        }[];
        /**
         * Where it worked: what the chart's users would run.
         */
        forUsers?: string[];
      }[];
      seconds: number;
    }[];
    /**
     * For a plain upgrade: the ways that were run, the direct one first.
     */
    path: {
      from: string;
      ways: {
        via: string[];
        safe: boolean;
        problem: string | null;
      }[];
      /**
       * Why there is none.
       */
      unknown?: string;
    } | null;
    /**
     * Tries on another kind of cluster, which could not answer it. What they saw destroyed counts.
     */
    earlierAttempts: {
      cluster: ('local' | 'kind' | 'existing') | null;
      reason: string;
      steps: {
        op: string;
        /**
         * As expect and accept name it.
         */
        operation: string;
        manager: string;
        policy: string;
        /**
         * previous stands for any earlier release.
         */
        chart: 'previous' | 'current';
        version?: string;
        mode: string;
        status: 'done' | 'ignored' | 'refused' | 'failed' | 'unknown';
        error: string | null;
        /**
         * Puts a chart that came from git where the commands expect it.
         */
        setup: string[];
        commands: {
          command: string;
          output: string;
          /**
           * For something that was done through the API: the commands that do the same.
           */
          byHand?: string[];
        }[];
        notExecuted: string[];
        outcome: {
          succeeded: boolean;
          /**
           * Helm's status, absent, or null where the manager keeps no release.
           */
          release: string | null;
          crds: {
            [k: string]:
              'created' | 'unchanged' | 'updated' | 'stale' | 'missing' | 'recreated' | 'terminating' | 'deleted';
          };
          samples: {
            [k: string]: 'deleted' | 'unreadable' | 'fields-lost' | 'unwritable' | 'intact' | 'unseeded';
          };
          drift: ('corrected' | 'left') | null;
        } | null;
        /**
         * The first changes that the step made to live CRDs.
         */
        crdChanges: string[];
        /**
         * What it did to the resources that were watched.
         */
        changes: {
          kind: string;
          name: string;
          namespace?: string;
          crd?: string;
          /**
           * seatrial created it. Otherwise the chart did.
           */
          sample: boolean;
          fate:
            | 'deleted'
            | 'deleted-with-crd'
            | 'recreated'
            | 'unreadable'
            | 'fields-lost'
            | 'values-changed'
            | 'invalid'
            | 'secret-lost'
            | 'claims-deleted'
            | 'claims-abandoned';
          /**
           * The fields that were lost, changed or refused.
           */
          paths: string[];
          /**
           * Lines that begin with - for before, + for after, ! for a refusal, or a space.
           */
          diff: string[];
        }[];
        /**
         * What the rules found in it, before expect and accept.
         */
        raised: {
          rule:
            | 'crd-deleted'
            | 'data-lost'
            | 'resource-dropped'
            | 'data-removed'
            | 'resource-deleted'
            | 'resource-damaged'
            | 'sample-deleted'
            | 'sample-damaged'
            | 'breaking-change'
            | 'crd-unusable'
            | 'release-lost'
            | 'operation-failed'
            | 'needs-manual-step'
            | 'single-release'
            | 'hook-not-run'
            | 'reference-broken'
            | 'upgrade-incomplete'
            | 'test-failed'
            | 'pod-restarted'
            | 'old-image'
            | 'crd-stale'
            | 'crd-missing'
            | 'conversion-orphaned'
            | 'raw-version'
            | 'not-deterministic'
            | 'drift-left'
            | 'never-settles'
            | 'unseeded'
            | 'no-previous-chart'
            | 'untested'
            | 'mode-skipped'
            | 'no-crds'
            | 'value-ignored'
            | 'crd-dropped'
            | 'crd-moved'
            | 'crd-not-kept'
            | 'keep-value-unused'
            | 'release-too-large'
            | 'crd-too-large'
            | 'uses-hooks'
            | 'uses-lookup'
            | 'unexpected-outcome'
            | 'not-checked'
            | 'pods-not-run'
            | 'release-left-out'
            | 'stand-in-crd'
            | 'past-trouble'
            | 'unused-accept';
          cause: string;
        }[];
        remedies: {
          remedy: string;
          worked: boolean;
          commands: {
            command: string;
            output: string;
            /**
             * For something that was done through the API: the commands that do the same.
             */
            byHand?: string[];
          }[];
          /**
           * Where it worked: what the chart's users would run.
           */
          forUsers?: string[];
        }[];
        seconds: number;
      }[];
    }[];
  }[];
  chart: {
    name: string;
    version: string;
    /**
     * The tag's version, where the chart's own is a placeholder, never changes or lags behind.
     */
    release?: string;
    /**
     * The version that the trials gave it, where the previous chart has the same one.
     */
    triedAs?: string;
    digest: string;
    source: string;
  };
  from: {
    name: string;
    version: string;
    /**
     * The tag's version, where the chart's own is a placeholder, never changes or lags behind.
     */
    release?: string;
    /**
     * The version that the trials gave it, where the previous chart has the same one.
     */
    triedAs?: string;
    digest: string;
    source: string;
    /**
     * The day of its tag or commit, where it was searched for in git.
     */
    date?: string;
    /**
     * Why it was chosen, where it was searched for.
     */
    reason?: string;
  } | null;
  modes: {
    name: string;
    /**
     * Stays when an edit to the templates changes the name.
     */
    id?: string;
    values: {
      [k: string]: unknown;
    };
    /**
     * The file in ci/ that gives it its values.
     */
    valuesFile?: string;
    skipCrds: boolean;
    crdChart: string | null;
    /**
     * A Job installs CRDs.
     */
    job: boolean;
    crds: {
      name: string;
      placement: 'crds' | 'template' | 'hook';
      keep: boolean;
      file: string;
    }[];
  }[];
  /**
   * Those that the trials ran under.
   */
  policies: {
    manager: string;
    name: string;
    /**
     * The manager, as sentences name it.
     */
    title: string;
    /**
     * The settings that differ from the manager's defaults.
     */
    values: string;
    explanation: string;
  }[];
  crdChanges: {
    crd: string;
    version: string | null;
    /**
     * Where resources move to that version from another, with no conversion.
     */
    fromVersion?: string;
    path: string | null;
    change: string;
    message: string;
    breaking: boolean;
  }[];
  /**
   * What was exercised. Null in a report that did not record it.
   */
  coverage: {
    /**
     * Every CRD in this chart's files, or in the previous chart's.
     */
    crds: {
      /**
       * Its file, where a template makes the name and no mode renders it.
       */
      name: string;
      /**
       * Some mode renders it.
       */
      inMode: boolean;
      /**
       * Some step was taken while it held a sample.
       */
      seeded: boolean;
      /**
       * How many of its fields a sample held, where that share was smallest.
       */
      fieldsHeld: number;
      fields: number;
    }[];
    /**
     * The hooks that need a pod.
     */
    hooks: {
      name: string;
      ran: boolean;
    }[];
    /**
     * before-upgrade, after-upgrade, and each test of the chart as "test NAME". One that failed anywhere has failed.
     */
    checks?: {
      name: string;
      result: 'passed' | 'failed' | 'not-run';
    }[];
    /**
     * The repository's example files whose resources were watched.
     */
    examples?: string[];
    /**
     * The claims and shares whose mounts were followed through a step.
     */
    volumes?: string[];
    /**
     * The Secrets whose generated values were followed through a step.
     */
    secrets?: string[];
    /**
     * How many of the previous chart's values were tried on this one, and for how many there was no time.
     */
    values?: {
      followed: number;
      notFollowed: number;
    };
  } | null;
  /**
   * One for each earlier release that was tried.
   */
  paths: {
    from: string;
    /**
     * Upgrading straight from it gives no error. CRDs may still have to be applied by hand.
     */
    direct: boolean;
    /**
     * Otherwise, the releases to pass through. Empty where no safe way was found.
     */
    via: string[];
    /**
     * False where the upgrade could not be tried, or had no answer.
     */
    judged: boolean;
    /**
     * What goes wrong on the direct way, or why that is not known.
     */
    problem: string | null;
    /**
     * Where that was seen.
     */
    trial: string | null;
    /**
     * Other ways that were run, and are not safe.
     */
    unsafe: {
      via: string[];
      problem: string | null;
    }[];
  }[];
  untriedReleases: {
    version: string;
    reason: string;
  }[];
  leftOut: {
    id: string;
    reason: string;
  }[];
}

export interface CheckReport {
  schemaVersion: 1;
  verdict: 'pass' | 'warn' | 'fail' | 'inconclusive';
  /**
   * The verdict in one sentence.
   */
  summary: string;
  gate: {
    failOn: 'error' | 'warning' | 'never';
    allowInconclusive: boolean;
    exitStatus: number;
  };
  shard: {
    index: number;
    count: number;
  } | null;
  /**
   * merge wrote it.
   */
  merged: boolean;
  planDigest: string;
  /**
   * How many trials the plan has in all its shards, or for check how many changed releases.
   */
  plannedTrials: number;
  /**
   * No filter narrowed the plan. Never so for check, which tries only what changed.
   */
  wholePlan: boolean;
  /**
   * The settings that tell one leg of a matrix from another.
   */
  environment: {
    [k: string]: string;
  };
  /**
   * The command that gives this run again, without filters.
   */
  rerun: string[];
  /**
   * Why the run as a whole cannot pass.
   */
  problems: string[];
  remarks: string[];
  /**
   * The notes that are true of most charts were asked for in full.
   */
  allNotes?: boolean;
  findings: {
    rule:
      | 'crd-deleted'
      | 'data-lost'
      | 'resource-dropped'
      | 'data-removed'
      | 'resource-deleted'
      | 'resource-damaged'
      | 'sample-deleted'
      | 'sample-damaged'
      | 'breaking-change'
      | 'crd-unusable'
      | 'release-lost'
      | 'operation-failed'
      | 'needs-manual-step'
      | 'single-release'
      | 'hook-not-run'
      | 'reference-broken'
      | 'upgrade-incomplete'
      | 'test-failed'
      | 'pod-restarted'
      | 'old-image'
      | 'crd-stale'
      | 'crd-missing'
      | 'conversion-orphaned'
      | 'raw-version'
      | 'not-deterministic'
      | 'drift-left'
      | 'never-settles'
      | 'unseeded'
      | 'no-previous-chart'
      | 'untested'
      | 'mode-skipped'
      | 'no-crds'
      | 'value-ignored'
      | 'crd-dropped'
      | 'crd-moved'
      | 'crd-not-kept'
      | 'keep-value-unused'
      | 'release-too-large'
      | 'crd-too-large'
      | 'uses-hooks'
      | 'uses-lookup'
      | 'unexpected-outcome'
      | 'not-checked'
      | 'pods-not-run'
      | 'release-left-out'
      | 'stand-in-crd'
      | 'past-trouble'
      | 'unused-accept';
    severity: 'error' | 'warning' | 'note';
    /**
     * An id that stays when the wording changes. Empty where it was not recorded.
     */
    cause: string;
    release: string;
    message: string;
    remedy: string;
    trials: string[];
    crds: string[];
    /**
     * Relative to the chart.
     */
    file: string | null;
    line: number | null;
    details: string[];
    tried: {
      remedy: string;
      worked: boolean;
    }[];
    /**
     * Hooks that were marked complete without running.
     */
    notExecuted: string[];
    /**
     * The reason that an accept entry gives.
     */
    accepted: string | null;
    /**
     * Runs its first trial again.
     */
    command: string | null;
    /**
     * Where its rule is explained. Only a report that the action wrote has it.
     */
    ruleUrl?: string;
    /**
     * Each trial, CRD and field that it hit.
     */
    hits: {
      trial?: string;
      operation?: string;
      during?: string;
      crd?: string;
      object?: string;
      namespace?: string;
      path?: string;
      /**
       * The mode that shows it, where no trial does.
       */
      mode?: string;
      detail?: string;
      versions?: string;
      /**
       * The upgrade went straight from an old release, which from names.
       */
      skips?: boolean;
      /**
       * The earlier release, where the step goes from one to another.
       */
      from?: string;
      /**
       * For a failure with no way through, a digest of what the upgrade would have gone on to do.
       */
      hides?: string;
      onlyBySkip?: boolean;
      /**
       * For a Namespace: what held data in it.
       */
      takes?: string[];
      /**
       * What the change takes out of the repository, and this follows from. As accept names it.
       */
      removed?: string;
      file?: string;
      line?: number;
      explanation: string;
      remedy: string;
      /**
       * The remedy in pieces, by which merge joins it with others.
       */
      advice?: {
        text: string;
        slot?: {
          name: string;
          list: 'files' | 'names' | 'words';
          after: string;
        };
        guess?: boolean;
        asks?: string[];
      }[];
      tried?: {
        remedy: string;
        worked: boolean;
      }[];
      notExecuted?: string[];
    }[];
  }[];
  /**
   * What expect entries foresaw.
   */
  silenced: {
    trial?: string;
    operation?: string;
    during?: string;
    crd?: string;
    object?: string;
    namespace?: string;
    path?: string;
    /**
     * The mode that shows it, where no trial does.
     */
    mode?: string;
    detail?: string;
    versions?: string;
    /**
     * The upgrade went straight from an old release, which from names.
     */
    skips?: boolean;
    /**
     * The earlier release, where the step goes from one to another.
     */
    from?: string;
    /**
     * For a failure with no way through, a digest of what the upgrade would have gone on to do.
     */
    hides?: string;
    onlyBySkip?: boolean;
    /**
     * For a Namespace: what held data in it.
     */
    takes?: string[];
    /**
     * What the change takes out of the repository, and this follows from. As accept names it.
     */
    removed?: string;
    file?: string;
    line?: number;
    explanation: string;
    remedy: string;
    /**
     * The remedy in pieces, by which merge joins it with others.
     */
    advice?: {
      text: string;
      slot?: {
        name: string;
        list: 'files' | 'names' | 'words';
        after: string;
      };
      guess?: boolean;
      asks?: string[];
    }[];
    tried?: {
      remedy: string;
      worked: boolean;
    }[];
    notExecuted?: string[];
    rule:
      | 'crd-deleted'
      | 'data-lost'
      | 'resource-dropped'
      | 'data-removed'
      | 'resource-deleted'
      | 'resource-damaged'
      | 'sample-deleted'
      | 'sample-damaged'
      | 'breaking-change'
      | 'crd-unusable'
      | 'release-lost'
      | 'operation-failed'
      | 'needs-manual-step'
      | 'single-release'
      | 'hook-not-run'
      | 'reference-broken'
      | 'upgrade-incomplete'
      | 'test-failed'
      | 'pod-restarted'
      | 'old-image'
      | 'crd-stale'
      | 'crd-missing'
      | 'conversion-orphaned'
      | 'raw-version'
      | 'not-deterministic'
      | 'drift-left'
      | 'never-settles'
      | 'unseeded'
      | 'no-previous-chart'
      | 'untested'
      | 'mode-skipped'
      | 'no-crds'
      | 'value-ignored'
      | 'crd-dropped'
      | 'crd-moved'
      | 'crd-not-kept'
      | 'keep-value-unused'
      | 'release-too-large'
      | 'crd-too-large'
      | 'uses-hooks'
      | 'uses-lookup'
      | 'unexpected-outcome'
      | 'not-checked'
      | 'pods-not-run'
      | 'release-left-out'
      | 'stand-in-crd'
      | 'past-trouble'
      | 'unused-accept';
    severity: 'error' | 'warning' | 'note';
    /**
     * An id that stays when the wording changes. Empty where it was not recorded.
     */
    cause: string;
  }[];
  accepts: {
    entry: string;
    matched: boolean;
  }[];
  trials: {
    id: string;
    /**
     * Its place in the plan before sharding.
     */
    position: number;
    mode: string;
    manager: string;
    policy: string;
    scenario: string;
    toMode: string | null;
    toManager: string | null;
    controller: 'real' | 'emulated';
    cluster: ('local' | 'kind' | 'existing') | null;
    /**
     * It also ran on a local control plane, where no operator refuses a sample.
     */
    alsoLocal?: boolean;
    helmVersion: string;
    kubernetesVersion: string;
    /**
     * Its CRDs had a schema of one field, since other trials had installed and upgraded the real ones without harm.
     */
    lightSchemas?: boolean;
    /**
     * Set by merge where ids repeat. Findings then name ID@LEG.
     */
    leg: string | null;
    verdict: 'pass' | 'warn' | 'fail' | 'inconclusive' | 'skipped';
    /**
     * Why it is inconclusive or skipped.
     */
    reason: string | null;
    /**
     * Where the real controller may do otherwise than its emulator.
     */
    caveats: string[];
    /**
     * After the step that the scenario is about, before any remedy.
     */
    outcome: {
      succeeded: boolean;
      /**
       * Helm's status, absent, or null where the manager keeps no release.
       */
      release: string | null;
      crds: {
        [k: string]:
          'created' | 'unchanged' | 'updated' | 'stale' | 'missing' | 'recreated' | 'terminating' | 'deleted';
      };
      samples: {
        [k: string]: 'deleted' | 'unreadable' | 'fields-lost' | 'unwritable' | 'intact' | 'unseeded';
      };
      drift: ('corrected' | 'left') | null;
    } | null;
    /**
     * Runs it again.
     */
    command: string;
    steps: {
      op: string;
      /**
       * As expect and accept name it.
       */
      operation: string;
      manager: string;
      policy: string;
      /**
       * previous stands for any earlier release.
       */
      chart: 'previous' | 'current';
      version?: string;
      mode: string;
      status: 'done' | 'ignored' | 'refused' | 'failed' | 'unknown';
      error: string | null;
      /**
       * Puts a chart that came from git where the commands expect it.
       */
      setup: string[];
      commands: {
        command: string;
        output: string;
        /**
         * For something that was done through the API: the commands that do the same.
         */
        byHand?: string[];
      }[];
      notExecuted: string[];
      outcome: {
        succeeded: boolean;
        /**
         * Helm's status, absent, or null where the manager keeps no release.
         */
        release: string | null;
        crds: {
          [k: string]:
            'created' | 'unchanged' | 'updated' | 'stale' | 'missing' | 'recreated' | 'terminating' | 'deleted';
        };
        samples: {
          [k: string]: 'deleted' | 'unreadable' | 'fields-lost' | 'unwritable' | 'intact' | 'unseeded';
        };
        drift: ('corrected' | 'left') | null;
      } | null;
      /**
       * The first changes that the step made to live CRDs.
       */
      crdChanges: string[];
      /**
       * What it did to the resources that were watched.
       */
      changes: {
        kind: string;
        name: string;
        namespace?: string;
        crd?: string;
        /**
         * seatrial created it. Otherwise the chart did.
         */
        sample: boolean;
        fate:
          | 'deleted'
          | 'deleted-with-crd'
          | 'recreated'
          | 'unreadable'
          | 'fields-lost'
          | 'values-changed'
          | 'invalid'
          | 'secret-lost'
          | 'claims-deleted'
          | 'claims-abandoned';
        /**
         * The fields that were lost, changed or refused.
         */
        paths: string[];
        /**
         * Lines that begin with - for before, + for after, ! for a refusal, or a space.
         */
        diff: string[];
      }[];
      /**
       * What the rules found in it, before expect and accept.
       */
      raised: {
        rule:
          | 'crd-deleted'
          | 'data-lost'
          | 'resource-dropped'
          | 'data-removed'
          | 'resource-deleted'
          | 'resource-damaged'
          | 'sample-deleted'
          | 'sample-damaged'
          | 'breaking-change'
          | 'crd-unusable'
          | 'release-lost'
          | 'operation-failed'
          | 'needs-manual-step'
          | 'single-release'
          | 'hook-not-run'
          | 'reference-broken'
          | 'upgrade-incomplete'
          | 'test-failed'
          | 'pod-restarted'
          | 'old-image'
          | 'crd-stale'
          | 'crd-missing'
          | 'conversion-orphaned'
          | 'raw-version'
          | 'not-deterministic'
          | 'drift-left'
          | 'never-settles'
          | 'unseeded'
          | 'no-previous-chart'
          | 'untested'
          | 'mode-skipped'
          | 'no-crds'
          | 'value-ignored'
          | 'crd-dropped'
          | 'crd-moved'
          | 'crd-not-kept'
          | 'keep-value-unused'
          | 'release-too-large'
          | 'crd-too-large'
          | 'uses-hooks'
          | 'uses-lookup'
          | 'unexpected-outcome'
          | 'not-checked'
          | 'pods-not-run'
          | 'release-left-out'
          | 'stand-in-crd'
          | 'past-trouble'
          | 'unused-accept';
        cause: string;
      }[];
      remedies: {
        remedy: string;
        worked: boolean;
        commands: {
          command: string;
          output: string;
          /**
           * For something that was done through the API: the commands that do the same.
           */
          byHand?: string[];
        }[];
        /**
         * Where it worked: what the chart's users would run.
         */
        forUsers?: string[];
      }[];
      seconds: number;
    }[];
    /**
     * For a plain upgrade: the ways that were run, the direct one first.
     */
    path: {
      from: string;
      ways: {
        via: string[];
        safe: boolean;
        problem: string | null;
      }[];
      /**
       * Why there is none.
       */
      unknown?: string;
    } | null;
    /**
     * Tries on another kind of cluster, which could not answer it. What they saw destroyed counts.
     */
    earlierAttempts: {
      cluster: ('local' | 'kind' | 'existing') | null;
      reason: string;
      steps: {
        op: string;
        /**
         * As expect and accept name it.
         */
        operation: string;
        manager: string;
        policy: string;
        /**
         * previous stands for any earlier release.
         */
        chart: 'previous' | 'current';
        version?: string;
        mode: string;
        status: 'done' | 'ignored' | 'refused' | 'failed' | 'unknown';
        error: string | null;
        /**
         * Puts a chart that came from git where the commands expect it.
         */
        setup: string[];
        commands: {
          command: string;
          output: string;
          /**
           * For something that was done through the API: the commands that do the same.
           */
          byHand?: string[];
        }[];
        notExecuted: string[];
        outcome: {
          succeeded: boolean;
          /**
           * Helm's status, absent, or null where the manager keeps no release.
           */
          release: string | null;
          crds: {
            [k: string]:
              'created' | 'unchanged' | 'updated' | 'stale' | 'missing' | 'recreated' | 'terminating' | 'deleted';
          };
          samples: {
            [k: string]: 'deleted' | 'unreadable' | 'fields-lost' | 'unwritable' | 'intact' | 'unseeded';
          };
          drift: ('corrected' | 'left') | null;
        } | null;
        /**
         * The first changes that the step made to live CRDs.
         */
        crdChanges: string[];
        /**
         * What it did to the resources that were watched.
         */
        changes: {
          kind: string;
          name: string;
          namespace?: string;
          crd?: string;
          /**
           * seatrial created it. Otherwise the chart did.
           */
          sample: boolean;
          fate:
            | 'deleted'
            | 'deleted-with-crd'
            | 'recreated'
            | 'unreadable'
            | 'fields-lost'
            | 'values-changed'
            | 'invalid'
            | 'secret-lost'
            | 'claims-deleted'
            | 'claims-abandoned';
          /**
           * The fields that were lost, changed or refused.
           */
          paths: string[];
          /**
           * Lines that begin with - for before, + for after, ! for a refusal, or a space.
           */
          diff: string[];
        }[];
        /**
         * What the rules found in it, before expect and accept.
         */
        raised: {
          rule:
            | 'crd-deleted'
            | 'data-lost'
            | 'resource-dropped'
            | 'data-removed'
            | 'resource-deleted'
            | 'resource-damaged'
            | 'sample-deleted'
            | 'sample-damaged'
            | 'breaking-change'
            | 'crd-unusable'
            | 'release-lost'
            | 'operation-failed'
            | 'needs-manual-step'
            | 'single-release'
            | 'hook-not-run'
            | 'reference-broken'
            | 'upgrade-incomplete'
            | 'test-failed'
            | 'pod-restarted'
            | 'old-image'
            | 'crd-stale'
            | 'crd-missing'
            | 'conversion-orphaned'
            | 'raw-version'
            | 'not-deterministic'
            | 'drift-left'
            | 'never-settles'
            | 'unseeded'
            | 'no-previous-chart'
            | 'untested'
            | 'mode-skipped'
            | 'no-crds'
            | 'value-ignored'
            | 'crd-dropped'
            | 'crd-moved'
            | 'crd-not-kept'
            | 'keep-value-unused'
            | 'release-too-large'
            | 'crd-too-large'
            | 'uses-hooks'
            | 'uses-lookup'
            | 'unexpected-outcome'
            | 'not-checked'
            | 'pods-not-run'
            | 'release-left-out'
            | 'stand-in-crd'
            | 'past-trouble'
            | 'unused-accept';
          cause: string;
        }[];
        remedies: {
          remedy: string;
          worked: boolean;
          commands: {
            command: string;
            output: string;
            /**
             * For something that was done through the API: the commands that do the same.
             */
            byHand?: string[];
          }[];
          /**
           * Where it worked: what the chart's users would run.
           */
          forUsers?: string[];
        }[];
        seconds: number;
      }[];
    }[];
    release: string;
  }[];
  command: 'check';
  base: string;
  /**
   * Accepted findings count too.
   */
  destroyed: {
    crds: string[];
    /**
     * The repository's own that are deleted.
     */
    resources: string[];
    /**
     * Volumes, namespaces and generated secrets.
     */
    data: string[];
    /**
     * The repository's own that lose a field or can no longer be applied.
     */
    damaged: string[];
  };
  /**
   * Every file that changed.
   */
  files: {
    file: string;
    /**
     * unused: nothing that is deployed depends on it.
     */
    outcome: 'checked' | 'not-checked' | 'unused';
    /**
     * Those in releases that it adds, changes or removes.
     */
    deployments: string[];
  }[];
  /**
   * The controllers' own objects that change, with no effect on what they deploy.
   */
  settings: string[];
  /**
   * Those that change, and the unchanged ones that had to be read.
   */
  releases: {
    /**
     * As accept names it.
     */
    name: string;
    kind: string;
    file: string;
    line: number;
    status: 'unchanged' | 'added' | 'changed' | 'removed';
    differences: string[];
    before: {
      /**
       * Where it comes from.
       */
      chart: string;
      /**
       * As the repository writes it, which may be a range. For an umbrella, its dependencies.
       */
      version: string | null;
      /**
       * The chart's own version, where it was fetched.
       */
      resolved: string | null;
      /**
       * Helm's namespace and name for it.
       */
      release: string;
      manager: string;
      /**
       * The manager, as sentences name it.
       */
      title: string;
      /**
       * The settings that differ from the manager's defaults.
       */
      policy: string;
    } | null;
    after: {
      /**
       * Where it comes from.
       */
      chart: string;
      /**
       * As the repository writes it, which may be a range. For an umbrella, its dependencies.
       */
      version: string | null;
      /**
       * The chart's own version, where it was fetched.
       */
      resolved: string | null;
      /**
       * Helm's namespace and name for it.
       */
      release: string;
      manager: string;
      /**
       * The manager, as sentences name it.
       */
      title: string;
      /**
       * The settings that differ from the manager's defaults.
       */
      policy: string;
    } | null;
    /**
     * Null for one that is unchanged or new.
     */
    verdict: ('pass' | 'warn' | 'fail' | 'inconclusive') | null;
    /**
     * Why it could not be read, or has no answer.
     */
    unresolved: string | null;
    /**
     * Why it needed no cluster.
     */
    untried: string | null;
    /**
     * The values that could not be known.
     */
    standIns: string[];
    /**
     * It is a set of plain manifests, and no release of a chart.
     */
    plain: boolean;
    /**
     * The other deployments whose objects it was tried with.
     */
    beside: string[];
    exercised: {
      crds: number;
      /**
       * The repository's own, of those CRDs.
       */
      resources: number;
    } | null;
  }[];
}
