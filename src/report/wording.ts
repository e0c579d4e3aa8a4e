import { releaseOf } from '../model/chart.ts';
import { groupBy, unique } from '../model/data.ts';
import { count, listOf } from '../model/words.ts';
import { comparedAllCrds, type Finding, type Hit } from '../verdict/finding.ts';
import { WORDS } from './glossary.ts';
import { type LinkedFinding, rulePlace } from './links.ts';
import { capital, routesOf } from './notice.ts';
import { keyOf, type Report, type ReportMode } from './schema.ts';

export interface Fact {
  label: string;
  text: string;
  /** To be shown as it is, for copying. */
  code?: boolean;
  /** It says what to do, and some of its lines may be commands to paste. */
  isRemedy?: boolean;
  /** The text as items that must not be broken, for a format that can give each a line. */
  lines?: string[];
  /** Where the text leads. A format without links shows this in its place. */
  url?: string;
}

export function placeOf({ file, line }: Pick<Finding, 'file' | 'line'>): string {
  return file ? `${file}${line ? `:${line}` : ''}` : '';
}

export function firstOf(items: string[], most: number): string[] {
  return items.length > most + 1 ? [...items.slice(0, most), `and ${items.length - most} more`] : items;
}

/** The operations that a finding is put down to, as `accept` names them. */
export function operationsIn(hits: Finding['hits']): string[] {
  return unique(hits.flatMap(({ operation }) => operation ?? []));
}

export function operationsOf({ hits }: Pick<Finding, 'hits'>): string {
  return listOf(operationsIn(hits), 10);
}

/** A hit's object, as `Kind namespace/name`. */
export function objectOf({ object, namespace }: Pick<Hit, 'object' | 'namespace'>): string | undefined {
  return object?.replace('/', namespace ? ` ${namespace}/` : ' ');
}

export function causeOf({ cause, severity }: Finding): string | false {
  return cause !== '' && severity !== 'note' && cause;
}

function docsOf(finding: LinkedFinding): Fact | false {
  return finding.severity !== 'note' && { label: 'Docs', text: rulePlace(finding), code: true, url: finding.ruleUrl };
}

/** What to do about a finding, and what was tried. */
export function adviceOf({ remedy, tried, notExecuted, accepted }: Finding): Fact[] {
  const facts: (Fact | false)[] = [
    accepted === null ? { label: 'Remedy', text: remedy, isRemedy: true } : { label: 'Accepted', text: accepted },
    tried.length > 0 && {
      label: 'Tried',
      text: tried.map((entry) => `${entry.remedy} (${entry.worked ? 'worked' : 'did not work'})`).join('; '),
    },
    notExecuted.length > 0 && { label: 'Not run', text: listOf(notExecuted) },
  ];
  return facts.filter((fact) => fact !== false);
}

/** More than this would bury the remedy in a log. report.html has them all. */
const NAMES_IN_TEXT = 20;

/** What the terminal and Markdown say of a finding, after its message and details. */
export function factsOf(finding: LinkedFinding): Fact[] {
  const { message, remedy, crds, trials, command, severity } = finding;
  const files = unique(finding.hits.flatMap(({ file }) => file || []));
  const cause = causeOf(finding);
  const facts: (Fact | false)[] = [
    ...adviceOf(finding),
    severity !== 'note' &&
      crds.some((crd) => !message.includes(crd.split('.')[0] ?? crd)) && {
        label: 'CRDs',
        text: listOf(crds, NAMES_IN_TEXT),
      },
    severity !== 'note' &&
      files.length > 1 &&
      files.some((file) => !remedy.includes(file)) && {
        label: 'Files',
        text: listOf(files, NAMES_IN_TEXT),
        lines: firstOf(files, NAMES_IN_TEXT),
      },
    trials.length > 0 && { label: 'Trials', text: listOf(trials, severity === 'note' ? 1 : 2) },
    cause !== false && { label: 'Cause', text: cause, code: true },
    docsOf(finding),
    command !== null && severity !== 'note' && { label: 'Again', text: command, code: true },
  ];
  return facts.filter((fact) => fact !== false);
}

/** Why trials have no answer, or were left out: each reason once, with its trials. */
export function reasonsOf(report: Report): { inconclusive: Fact[]; leftOut: Fact[] } {
  const join = (entries: { id: string; reason: string }[]): Fact[] =>
    [...groupBy(entries, ({ reason }) => reason)].map(([text, alike]) => ({
      label: listOf(
        alike.map(({ id }) => id),
        1,
      ),
      text,
    }));
  const unanswered = report.trials.flatMap((trial) =>
    trial.reason && trial.verdict !== 'skipped' ? { id: keyOf(trial), reason: trial.reason } : [],
  );
  return { inconclusive: join(unanswered), leftOut: join(report.leftOut) };
}

export function describeMode({ crds, job, crdChart, skipCrds, valuesFile }: ReportMode): string {
  const way = ({ placement, keep }: ReportMode['crds'][number]): string =>
    ({ crds: 'in crds/', hook: 'as hooks', template: `templated ${keep ? 'with' : 'without'} keep` })[placement];
  const parts = [...groupBy(crds, way)].map(([how, alike]) => `${count(alike.length, 'CRD')} ${how}`);
  if (job) parts.push('a Job that installs CRDs');
  return `${listOf(parts) || 'no CRD'}${crdChart ? `, from ${crdChart}` : skipCrds ? ', skipping crds/' : ''}${valuesFile ? `, with ${valuesFile}` : ''}`;
}

/** Where the previous chart came from, and why it was chosen. */
function originOf({ source, date, reason }: NonNullable<Report['from']>): string {
  return `${source}${date ? ` of ${date}` : ''}${reason ? `, ${reason}` : ''}`;
}

/** Where tags name the releases, the version in Chart.yaml means nothing to the reader. */
export function triedAsOf({ triedAs, release }: Report['chart']): string {
  return triedAs && !release ? ` (tried as ${triedAs})` : '';
}

/** How every command names the charts. */
export function headingOf(chart: Report['chart'], from: Report['from'] | undefined): string {
  return `${chart.name} ${releaseOf(chart)}${triedAsOf(chart)}${from ? `, from ${releaseOf(from)} (${originOf(from)})` : ''}`;
}

/** What was judged, and on what. */
export function provenanceOf({ findings, chart, from, trials, crdChanges, modes, remarks }: Report): string[] {
  const all = (of: (trial: Report['trials'][number]) => string | string[] | null): string =>
    listOf(unique(trials.flatMap((trial) => of(trial) ?? [])));
  const emulated = all(({ controller, manager, toManager }) =>
    controller === 'emulated' ? (manager === 'helm' ? toManager : manager) : null,
  );
  const same =
    from && comparedAllCrds(findings) && crdChanges.length === 0 && modes.some(({ crds }) => crds.length > 0);
  return [
    `Chart: ${chart.source} (${chart.digest.slice(0, 19)}).${from ? ` Previous chart: ${originOf(from)}.` : ''}`,
    ...(trials.some(({ cluster }) => cluster)
      ? [
          `Ran on ${all(({ cluster, alsoLocal }) => (cluster && alsoLocal ? [cluster, 'local'] : cluster))}, with Kubernetes ${all(({ kubernetesVersion }) => kubernetesVersion)} and Helm ${all(({ helmVersion }) => helmVersion)}.`,
        ]
      : []),
    ...(emulated ? [`Emulated: ${emulated}.`] : []),
    ...(same ? ['No CRD has a new schema, so a change of schema was not exercised.'] : []),
    ...new Set(trials.flatMap(({ caveats }) => caveats)),
    ...remarks,
  ];
}

/** The table of upgrade paths: a release, and how to get from it to this one. */
export function pathsOf(report: Report): Fact[] {
  const { paths, untriedReleases } = report;
  const rows = routesOf(report).map(({ from, text }, index): Fact => {
    const { trial, problem } = paths[index] ?? {};
    return { label: from, text: `${capital(text)}${problem ? ` In ${trial}: ${problem}` : ''}` };
  });
  const untried = [...groupBy(untriedReleases, ({ reason }) => reason)].map(([reason, releases]) => ({
    label: releases.map(({ version }) => version).join(', '),
    text: `Not tried: ${reason}.`,
  }));
  return [...rows, ...untried];
}

export function lightFacts({ trials }: Report): Fact[] {
  const light = trials.filter(({ lightSchemas }) => lightSchemas);
  const text = `To save time, ${light.length} of ${trials.length} trials used CRDs of one field. Other trials installed and upgraded the real ones.`;
  return light.length > 0 ? [{ label: 'Schemas', text }] : [];
}

/** What was exercised, in a few lines. Before any trial, what there is to exercise. */
export function coverageFacts(coverage: Report['coverage'], tried = true): Fact[] {
  const { crds = [], hooks = [], checks = [], examples = [], volumes = [], secrets = [], values } = coverage ?? {};
  const except = (what: string, entries: { name: string }[]): string =>
    entries.length > 0
      ? ` ${what}: ${listOf(
          entries.map(({ name }) => name),
          4,
        )}.`
      : '';
  const [inMode, seeded] = [crds.filter((crd) => crd.inMode), crds.filter((crd) => crd.seeded)];
  const sum = (key: 'fields' | 'fieldsHeld'): string => inMode.reduce((n, crd) => n + crd[key], 0).toLocaleString('en');
  const idle = hooks.filter(({ ran }) => !ran);
  const unseeded = tried && seeded.length > 0 ? inMode.filter((crd) => !crd.seeded) : [];
  const went = (what: string, how: string): string =>
    except(
      what,
      checks.filter(({ result }) => result === how),
    );
  const facts: (Fact | false)[] = [
    crds.length > 0 && {
      label: 'CRDs',
      text: `${crds.length} in the chart's files, ${inMode.length} in a mode${tried ? `, and ${seeded.length} held a sample resource` : ''}.${except(
        'In no mode',
        crds.filter((crd) => !crd.inMode),
      )}${except('With no sample', unseeded)}`,
    },
    seeded.length > 0 && {
      label: 'Fields',
      text: `Samples held ${sum('fieldsHeld')} of their ${sum('fields')} fields. ${WORDS.sample}`,
    },
    examples.length > 0 && {
      label: 'Examples',
      text: `The repository's own were among the samples: ${listOf(examples, 4)}.`,
    },
    volumes.length > 0 && { label: 'Volumes', text: `Followed to the pods that mount them: ${listOf(volumes, 6)}.` },
    secrets.length > 0 && { label: 'Secrets', text: `Generated values were followed in ${listOf(secrets, 6)}.` },
    values !== undefined &&
      values.followed + values.notFollowed > 0 && {
        label: 'Values',
        text: `${count(values.followed, 'key')} that this chart may no longer read ${values.followed === 1 ? 'was' : 'were'} tried${values.notFollowed > 0 ? `, and there was no time for ${values.notFollowed} more` : ''}.`,
      },
    hooks.length > 0 && {
      label: 'Hooks',
      text: tried
        ? `${hooks.length - idle.length} of ${hooks.length} ran in a pod.${except('Not run', idle)}`
        : `${count(hooks.length, 'Job or Pod hook')}, which only a cluster with pods can run.`,
    },
    checks.length > 0 && {
      label: 'Your checks',
      text: `${went('Failed', 'failed')}${went('Passed', 'passed')}${went('Not run', 'not-run')}`.trim(),
    },
  ];
  return facts.filter((fact) => fact !== false);
}
