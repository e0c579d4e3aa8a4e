import * as z from 'zod';
import { CRD_STATES, type CrdChange, type Outcome, SAMPLE_STATES, SEVERITIES } from '../model/outcome.ts';
import { RULES } from '../verdict/rules.ts';
import type { LinkedFinding } from './links.ts';

const strings = z.array(z.string());
const maybe = z.string().optional();
const tried = z.object({ remedy: z.string(), worked: z.boolean() });
const commands = z.array(
  z.object({
    command: z.string(),
    output: z.string(),
    byHand: strings.optional().describe('For something that was done through the API: the commands that do the same.'),
  }),
);

const advice = z.object({
  text: z.string(),
  slot: z.object({ name: z.string(), list: z.enum(['files', 'names', 'words']), after: z.string() }).optional(),
  guess: z.boolean().optional(),
  asks: strings.optional(),
});

const place = z.object({
  trial: maybe,
  operation: maybe,
  during: maybe,
  crd: maybe,
  object: maybe,
  namespace: maybe,
  path: maybe,
  mode: maybe.describe('The mode that shows it, where no trial does.'),
  detail: maybe,
  versions: maybe,
  skips: z.boolean().optional().describe('The upgrade went straight from an old release, which from names.'),
  from: maybe.describe('The earlier release, where the step goes from one to another.'),
  hides: maybe.describe('For a failure with no way through, a digest of what the upgrade would have gone on to do.'),
  onlyBySkip: z.boolean().optional(),
  takes: strings.optional().describe('For a Namespace: what held data in it.'),
  removed: maybe.describe('What the change takes out of the repository, and this follows from. As accept names it.'),
  file: maybe,
  line: z.number().optional(),
  explanation: z.string(),
  remedy: z.string(),
  advice: z.array(advice).optional().describe('The remedy in pieces, by which merge joins it with others.'),
  tried: z.array(tried).optional(),
  notExecuted: strings.optional(),
});
const kind = {
  rule: z.enum(RULES),
  severity: z.enum(SEVERITIES),
  cause: z.string().describe('An id that stays when the wording changes. Empty where it was not recorded.'),
};

const finding: z.ZodType<LinkedFinding> = z.object({
  ...kind,
  release: maybe.describe('For check: the release that it is about.'),
  message: z.string(),
  remedy: z.string(),
  trials: strings,
  crds: strings,
  file: z.string().nullable().describe('Relative to the chart.'),
  line: z.number().nullable(),
  details: strings,
  tried: z.array(tried),
  notExecuted: strings.describe('Hooks that were marked complete without running.'),
  accepted: z.string().nullable().describe('The reason that an accept entry gives.'),
  command: z.string().nullable().describe('Runs its first trial again.'),
  ruleUrl: maybe.describe('Where its rule is explained. Only a report that the action wrote has it.'),
  hits: z.array(place).describe('Each trial, CRD and field that it hit.'),
});

const outcome: z.ZodType<Outcome> = z.object({
  succeeded: z.boolean(),
  release: z.string().nullable().describe("Helm's status, absent, or null where the manager keeps no release."),
  crds: z.record(z.string(), z.enum(CRD_STATES)),
  samples: z.record(z.string(), z.enum(SAMPLE_STATES)),
  drift: z.enum(['corrected', 'left']).nullable(),
});

const crdChange: z.ZodType<CrdChange> = z.object({
  crd: z.string(),
  version: z.string().nullable(),
  fromVersion: maybe.describe('Where resources move to that version from another, with no conversion.'),
  path: z.string().nullable(),
  change: z.string(),
  message: z.string(),
  breaking: z.boolean(),
});

const resourceChange = z.object({
  kind: z.string(),
  name: z.string(),
  namespace: maybe,
  crd: maybe,
  sample: z.boolean().describe('seatrial created it. Otherwise the chart did.'),
  fate: z.enum([
    'deleted',
    'deleted-with-crd',
    'recreated',
    'unreadable',
    'fields-lost',
    'values-changed',
    'invalid',
    'secret-lost',
    'claims-deleted',
    'claims-abandoned',
  ]),
  paths: strings.describe('The fields that were lost, changed or refused.'),
  diff: strings.describe('Lines that begin with - for before, + for after, ! for a refusal, or a space.'),
});

const step = z.object({
  op: z.string(),
  operation: z.string().describe('As expect and accept name it.'),
  manager: z.string(),
  policy: z.string(),
  chart: z.enum(['previous', 'current']).describe('previous stands for any earlier release.'),
  version: maybe,
  mode: z.string(),
  status: z.enum(['done', 'ignored', 'refused', 'failed', 'unknown']),
  error: z.string().nullable(),
  setup: strings.describe('Puts a chart that came from git where the commands expect it.'),
  commands,
  notExecuted: strings,
  outcome: outcome.nullable(),
  crdChanges: strings.describe('The first changes that the step made to live CRDs.'),
  changes: z.array(resourceChange).describe('What it did to the resources that were watched.'),
  raised: z
    .array(z.object({ rule: kind.rule, cause: z.string() }))
    .describe('What the rules found in it, before expect and accept.'),
  remedies: z.array(
    tried.extend({
      commands,
      forUsers: strings.optional().describe("Where it worked: what the chart's users would run."),
    }),
  ),
  seconds: z.number(),
});

const verdict = z.enum(['pass', 'warn', 'fail', 'inconclusive']);
const clusterKind = z.enum(['local', 'kind', 'existing']).nullable();

const way = z.object({ via: strings, safe: z.boolean(), problem: z.string().nullable() });

const upgradePath = z.object({
  from: z.string(),
  direct: z.boolean().describe('Upgrading straight from it gives no error. CRDs may still have to be applied by hand.'),
  via: strings.describe('Otherwise, the releases to pass through. Empty where no safe way was found.'),
  judged: z.boolean().describe('False where the upgrade could not be tried, or had no answer.'),
  problem: z.string().nullable().describe('What goes wrong on the direct way, or why that is not known.'),
  trial: z.string().nullable().describe('Where that was seen.'),
  unsafe: z.array(way.omit({ safe: true })).describe('Other ways that were run, and are not safe.'),
});

const coverage = z.object({
  crds: z
    .array(
      z.object({
        name: z.string().describe('Its file, where a template makes the name and no mode renders it.'),
        inMode: z.boolean().describe('Some mode renders it.'),
        seeded: z.boolean().describe('Some step was taken while it held a sample.'),
        fieldsHeld: z.number().describe('How many of its fields a sample held, where that share was smallest.'),
        fields: z.number(),
      }),
    )
    .describe("Every CRD in this chart's files, or in the previous chart's."),
  hooks: z.array(z.object({ name: z.string(), ran: z.boolean() })).describe('The hooks that need a pod.'),
  checks: z
    .array(z.object({ name: z.string(), result: z.enum(['passed', 'failed', 'not-run']) }))
    .optional()
    .describe(
      'before-upgrade, after-upgrade, and each test of the chart as "test NAME". One that failed anywhere has failed.',
    ),
  examples: strings.optional().describe("The repository's example files whose resources were watched."),
  volumes: strings.optional().describe('The claims and shares whose mounts were followed through a step.'),
  secrets: strings.optional().describe('The Secrets whose generated values were followed through a step.'),
  values: z
    .object({ followed: z.number(), notFollowed: z.number() })
    .optional()
    .describe("How many of the previous chart's values were tried on this one, and for how many there was no time."),
});

const trial = z.object({
  id: z.string(),
  position: z.number().describe('Its place in the plan before sharding.'),
  mode: z.string(),
  manager: z.string(),
  policy: z.string(),
  scenario: z.string(),
  toMode: z.string().nullable(),
  toManager: z.string().nullable(),
  controller: z.enum(['real', 'emulated']),
  cluster: clusterKind,
  alsoLocal: z
    .boolean()
    .optional()
    .describe('It also ran on a local control plane, where no operator refuses a sample.'),
  helmVersion: z.string(),
  kubernetesVersion: z.string(),
  lightSchemas: z
    .boolean()
    .optional()
    .describe(
      'Its CRDs had a schema of one field, since other trials had installed and upgraded the real ones without harm.',
    ),
  leg: z.string().nullable().describe('Set by merge where ids repeat. Findings then name ID@LEG.'),
  verdict: z.enum(['pass', 'warn', 'fail', 'inconclusive', 'skipped']),
  reason: z.string().nullable().describe('Why it is inconclusive or skipped.'),
  caveats: strings.describe('Where the real controller may do otherwise than its emulator.'),
  outcome: outcome.nullable().describe('After the step that the scenario is about, before any remedy.'),
  command: z.string().describe('Runs it again.'),
  steps: z.array(step),
  path: z
    .object({ from: z.string(), ways: z.array(way), unknown: maybe.describe('Why there is none.') })
    .nullable()
    .describe('For a plain upgrade: the ways that were run, the direct one first.'),
  earlierAttempts: z
    .array(z.object({ cluster: clusterKind, reason: z.string(), steps: z.array(step) }))
    .describe('Tries on another kind of cluster, which could not answer it. What they saw destroyed counts.'),
});

const chart = z.object({
  name: z.string(),
  version: z.string(),
  release: maybe.describe("The tag's version, where the chart's own is a placeholder, never changes or lags behind."),
  triedAs: maybe.describe('The version that the trials gave it, where the previous chart has the same one.'),
  digest: z.string(),
  source: z.string(),
});
const previousChart = chart.extend({
  date: maybe.describe('The day of its tag or commit, where it was searched for in git.'),
  reason: maybe.describe('Why it was chosen, where it was searched for.'),
});

const mode = z.object({
  name: z.string(),
  id: maybe.describe('Stays when an edit to the templates changes the name.'),
  values: z.record(z.string(), z.unknown()),
  valuesFile: maybe.describe('The file in ci/ that gives it its values.'),
  skipCrds: z.boolean(),
  crdChart: z.string().nullable(),
  job: z.boolean().describe('A Job installs CRDs.'),
  crds: z.array(
    z.object({
      name: z.string(),
      placement: z.enum(['crds', 'template', 'hook']),
      keep: z.boolean(),
      file: z.string(),
    }),
  ),
});

const policy = z.object({
  manager: z.string(),
  name: z.string(),
  title: z.string().describe('The manager, as sentences name it.'),
  values: z.string().describe("The settings that differ from the manager's defaults."),
  explanation: z.string(),
});

/** What the reports of `run` and of `check` both have. */
const common = z.object({
  schemaVersion: z.literal(1),
  verdict,
  summary: z.string().describe('The verdict in one sentence.'),
  gate: z.object({
    failOn: z.enum(['error', 'warning', 'never']),
    allowInconclusive: z.boolean(),
    exitStatus: z.number(),
  }),
  shard: z.object({ index: z.number(), count: z.number() }).nullable(),
  merged: z.boolean().describe('merge wrote it.'),
  planDigest: z.string(),
  plannedTrials: z
    .number()
    .describe('How many trials the plan has in all its shards, or for check how many changed releases.'),
  wholePlan: z.boolean().describe('No filter narrowed the plan. Never so for check, which tries only what changed.'),
  environment: z.record(z.string(), z.string()).describe('The settings that tell one leg of a matrix from another.'),
  rerun: strings.describe('The command that gives this run again, without filters.'),
  problems: strings.describe('Why the run as a whole cannot pass.'),
  remarks: strings,
  allNotes: z.boolean().optional().describe('The notes that are true of most charts were asked for in full.'),
  findings: z.array(finding),
  silenced: z.array(place.extend(kind)).describe('What expect entries foresaw.'),
  accepts: z.array(z.object({ entry: z.string(), matched: z.boolean() })),
  trials: z.array(trial),
});

export const reportSchema = common
  .extend({
    chart,
    from: previousChart.nullable(),
    modes: z.array(mode),
    policies: z.array(policy).describe('Those that the trials ran under.'),
    crdChanges: z.array(crdChange),
    coverage: coverage.nullable().describe('What was exercised. Null in a report that did not record it.'),
    paths: z.array(upgradePath).describe('One for each earlier release that was tried.'),
    untriedReleases: z.array(z.object({ version: z.string(), reason: z.string() })),
    leftOut: z.array(z.object({ id: z.string(), reason: z.string() })),
  })
  .meta({ title: 'seatrial report' });

const chartEntry = z.object({
  chart: z.string().describe('As it was given, or as a pattern matched it.'),
  status: z
    .enum(['tried', 'unfinished', 'unchanged', 'removed', 'skipped'])
    .describe('unfinished: it had to be tried, and its run gave no report. skipped: a library chart, or no chart.'),
  reason: z.string().nullable().describe('Why it has that status.'),
  verdict: verdict.nullable().describe('Null for one that did not have to be tried.'),
  exitStatus: z.number().describe('What a run of this chart alone would have given.'),
  report: reportSchema.nullable(),
});

/** What `run` gives for several charts, a pattern or `changed-since`. */
export const chartsSchema = common
  .pick({ schemaVersion: true, verdict: true, summary: true, merged: true, problems: true })
  .extend({
    gate: z.object({ exitStatus: z.number() }).describe('Each chart has a gate of its own, and all must pass.'),
    base: z.string().nullable().describe('What changed-since compared with.'),
    charts: z.array(chartEntry),
  })
  .meta({ title: 'seatrial report of several charts' });

const side = z.object({
  chart: z.string().describe('Where it comes from.'),
  version: z
    .string()
    .nullable()
    .describe('As the repository writes it, which may be a range. For an umbrella, its dependencies.'),
  resolved: z.string().nullable().describe("The chart's own version, where it was fetched."),
  release: z.string().describe("Helm's namespace and name for it."),
  manager: z.string(),
  title: z.string().describe('The manager, as sentences name it.'),
  policy: z.string().describe("The settings that differ from the manager's defaults."),
});

const release = z.object({
  name: z.string().describe('As accept names it.'),
  kind: z.string(),
  file: z.string(),
  line: z.number(),
  status: z.enum(['unchanged', 'added', 'changed', 'removed']),
  differences: strings,
  before: side.nullable(),
  after: side.nullable(),
  verdict: verdict.nullable().describe('Null for one that is unchanged or new.'),
  unresolved: z.string().nullable().describe('Why it could not be read, or has no answer.'),
  untried: z.string().nullable().describe('Why it needed no cluster.'),
  standIns: strings.describe('The values that could not be known.'),
  plain: z.boolean().describe('It is a set of plain manifests, and no release of a chart.'),
  beside: strings.describe('The other deployments whose objects it was tried with.'),
  exercised: z
    .object({ crds: z.number(), resources: z.number().describe("The repository's own, of those CRDs.") })
    .nullable(),
});

export const checkSchema = common
  .extend({
    command: z.literal('check'),
    base: z.string(),
    destroyed: z
      .object({
        crds: strings,
        resources: strings.describe("The repository's own that are deleted."),
        data: strings.describe('Volumes, namespaces and generated secrets.'),
        damaged: strings.describe("The repository's own that lose a field or can no longer be applied."),
      })
      .describe('Accepted findings count too.'),
    files: z
      .array(
        z.object({
          file: z.string(),
          outcome: z
            .enum(['checked', 'not-checked', 'unused'])
            .describe('unused: nothing that is deployed depends on it.'),
          deployments: strings.describe('Those in releases that it adds, changes or removes.'),
        }),
      )
      .describe('Every file that changed.'),
    settings: strings.describe("The controllers' own objects that change, with no effect on what they deploy."),
    releases: z.array(release).describe('Those that change, and the unchanged ones that had to be read.'),
    findings: z.array(z.intersection(finding, z.object({ release: z.string() }))),
    trials: z.array(trial.extend({ release: z.string() })),
  })
  .meta({ title: 'seatrial check report' });

/** What `plan` says of one chart. */
export const planSchema = reportSchema
  .pick({ chart: true, from: true, modes: true, planDigest: true, leftOut: true, untriedReleases: true })
  .extend({
    trials: z.array(
      trial.pick({
        id: true,
        mode: true,
        manager: true,
        policy: true,
        scenario: true,
        toMode: true,
        toManager: true,
        controller: true,
      }),
    ),
    shards: z.number().describe('How many shards get any trial, at most as many as were asked for.'),
  });

/** What `inspect` says of a chart. */
export const inspectionSchema = reportSchema
  .pick({ chart: true, from: true, modes: true, findings: true, crdChanges: true, gate: true })
  .extend({ coverage, searchRenders: z.number().describe('How many renders finding the modes took.') });

export type ChartPlan = z.infer<typeof planSchema>;
export type Inspection = z.infer<typeof inspectionSchema>;
export type Report = z.infer<typeof reportSchema>;
export type CheckReport = z.infer<typeof checkSchema>;
export type AnyReport = Report | CheckReport;
export type ChartsReport = z.infer<typeof chartsSchema>;
export type ChartEntry = z.infer<typeof chartEntry>;
/** Whatever report.json may hold. */
export type WholeReport = AnyReport | ChartsReport;
export type CommonReport = z.infer<typeof common>;
export type CheckedRelease = CheckReport['releases'][number];
export type ReportTrial = Report['trials'][number];
export type ReportStep = ReportTrial['steps'][number];
export type ReportMode = Report['modes'][number];
export type ReportPolicy = z.infer<typeof policy>;
export type ResourceChange = z.infer<typeof resourceChange>;

/** How findings name a trial. */
export function keyOf({ id, leg }: ReportTrial): string {
  return leg ? `${id}@${leg}` : id;
}

export function isCheck(report: AnyReport): report is CheckReport {
  return 'command' in report;
}

export function isCharts(report: WholeReport): report is ChartsReport {
  return 'charts' in report;
}
