import { releaseOf } from '../model/chart.ts';
import { canonical, groupBy, unique } from '../model/data.ts';
import { count, listOf } from '../model/words.ts';
import { upgradeFails } from '../scenarios/upgrade-fails.ts';
import type { Finding } from '../verdict/finding.ts';
import { policyIn, valuesIn } from './glossary.ts';
import { findingsByTrial } from './grid.ts';
import { raisedBy } from './harm.ts';
import { isCommonNote } from './notes.ts';
import { keyOf, type Report, type ReportStep, type ReportTrial, type ResourceChange } from './schema.ts';

export interface Advice {
  text: string;
  /** Empty where the sentence says it all, or no way round was found. */
  commands: string[];
}

/** What to tell the chart's users, worded for them. */
export interface Notice {
  paths: string[];
  groups: { managers: string; advice: Advice[] }[];
  /** How to read the commands, where there are any. */
  hint?: string;
}

export const NOTICE_TITLE = 'What to tell your users';

const HINT = 'Set RELEASE, CHART and NAMESPACE to your own, and pass your usual values to Helm.';

/** One step of one trial, as something that a user does. */
interface Sighting {
  step: ReportStep;
  leg: string | null;
  /** What the user does, and in which mode they start. */
  occasion: string;
  mode: string;
  /** Absent where nothing went wrong. */
  trouble?: { harm: string; commands: string[] };
}

const OCCASIONS: Record<string, string> = {
  reinstall: 'Installing again after an uninstall',
  'reinstall-renamed': 'Installing under another name after an uninstall',
  'second-release': 'Installing a second release',
  repeat: 'Upgrading with nothing changed',
};

/** None for the steps that are not about this release, or that follow a change by hand or another manager's. */
function occasionOf(report: Report, step: ReportStep, earlier: ReportStep | undefined): string | undefined {
  const { op, operation, chart, mode } = step;
  const version = earlier?.version ?? (report.from ? releaseOf(report.from) : 'the previous release');
  if (operation === upgradeFails.name) return op === 'goBack' ? 'Rolling back a failed upgrade' : undefined;
  if (op === 'goBack')
    return chart === 'previous'
      ? `Rolling back to ${step.version ?? 'the previous release'}`
      : 'Rolling back a change of values';
  if (chart !== 'current') return undefined;
  if (op === 'install') return OCCASIONS[operation] ?? 'Installing';
  if (op === 'uninstall') return operation === 'second-release' ? 'Uninstalling a second release' : 'Uninstalling';
  if (op !== 'upgrade' || !earlier) return undefined;
  const change = earlier.mode !== mode && `changing to ${valuesIn(report, mode) || 'the default values'}`;
  if (earlier.chart === 'current') return change ? `C${change.slice(1)}` : OCCASIONS.repeat;
  const reusing = operation === 'upgrade-reuse' ? ' with --reuse-values' : '';
  return `Upgrading from ${version}${reusing}${change ? ` while ${change}` : ''}`;
}

const HARMS: Record<ResourceChange['fate'], ((what: string) => string) | undefined> = {
  deleted: (what) => `deletes ${what}`,
  'deleted-with-crd': undefined,
  recreated: (what) => `deletes and recreates ${what}`,
  unreadable: (what) => `makes ${what} unreadable`,
  'fields-lost': (what) => `drops fields from ${what}`,
  'values-changed': (what) => `changes values in ${what}`,
  invalid: (what) => `can make ${what} invalid`,
  'secret-lost': (what) => `loses a generated value of ${what}`,
  'claims-deleted': (what) => `deletes the volume claims of ${what}`,
  'claims-abandoned': (what) => `leaves the volume claims of ${what} unused`,
};

function harmOf({ status, outcome, changes }: ReportStep): string {
  const crds = (states: string[], words: (names: string) => string): string[] => {
    const names = Object.entries(outcome?.crds ?? {}).flatMap(([name, state]) => (states.includes(state) ? name : []));
    return names.length > 0
      ? [
          words(
            names.length > 2 ? count(names.length, 'CRD') : `the CRD${names.length > 1 ? 's' : ''} ${listOf(names)}`,
          ),
        ]
      : [];
  };
  const namesOf = (resources: ResourceChange[]): string => {
    const kinds = unique(resources.flatMap(({ sample, kind }) => (sample ? kind : [])));
    const objects = resources.flatMap(({ sample, kind, name }) => (sample ? [] : `${kind} ${name}`));
    return listOf([...objects, ...(kinds.length > 0 ? [`${listOf(kinds)} resources`] : [])]);
  };
  return listOf(
    [
      ...(status === 'failed' || status === 'refused' ? ['fails'] : []),
      ...crds(['deleted', 'recreated', 'terminating'], (names) => `deletes ${names}, custom resources included`),
      ...[...groupBy(changes, ({ fate }) => fate).values()].flatMap(
        (alike) => HARMS[alike[0].fate]?.(namesOf(alike)) ?? [],
      ),
      ...crds(['stale'], (names) => `does not update ${names}`),
      ...crds(['missing'], (names) => `does not create ${names}`),
    ],
    10,
  );
}

function troubleIn(step: ReportStep, findings: Finding[]): Sighting['trouble'] {
  const cure = step.remedies.find(({ worked }) => worked);
  // A finding that was accepted is one that users will meet.
  const matters = findings.some((finding) => finding.severity !== 'note' || finding.accepted !== null || cure);
  const harm = matters && step.status !== 'unknown' && harmOf(step);
  return harm ? { harm, commands: cure ? (cure.forUsers ?? [`# What worked: ${cure.remedy}.`]) : [] } : undefined;
}

function sightingsIn(report: Report, trial: ReportTrial, findings: Finding[]): Sighting[] {
  return trial.steps.flatMap((step, index) => {
    const earlier = trial.steps[index - 1];
    // That scenario's upgrade is made to fail.
    const staged = trial.scenario === upgradeFails.name && step.op === 'upgrade';
    const occasion = step.status === 'ignored' || staged ? undefined : occasionOf(report, step, earlier);
    if (!occasion) return [];
    const trouble = troubleIn(step, raisedBy(step, trial, findings));
    return { step, leg: trial.leg, occasion, mode: (earlier ?? step).mode, trouble };
  });
}

const policyOf = ({ step }: Sighting): string => `${step.manager}:${step.policy}`;

/** Says who meets a trouble, where others who did the same under that policy did not. */
function conditionOf(report: Report, sightings: Sighting[], all: Sighting[]): string {
  const some = (of: (sighting: Sighting) => string): string[] => {
    const names = unique(sightings.map(of));
    return names.length < unique(all.map(of)).length ? names : [];
  };
  const modes = unique(sightings.map(({ mode }) => mode));
  const values = modes.map((mode) => valuesIn(report, mode));
  const limited = some(({ mode }) => mode).length > 0 || !values.includes('');
  const legs = some(({ leg }) => leg ?? '');
  const parts = [
    limited &&
      `with ${unique(values)
        .map((text) => text || 'the default values')
        .join(', or with ')}`,
    legs.length > 0 && `on ${legs.join(' or ')}`,
  ].filter(Boolean);
  return parts.length > 0 ? ` (${parts.join('; ')})` : '';
}

/** Each manager by name, and by its settings too where only some of its policies are meant. */
function managersOf(report: Report, sightings: Sighting[], all: Sighting[]): string {
  const names = [...groupBy(sightings, ({ step }) => step.manager)].map(([manager, seen]) => {
    const policies = unique(seen.map(({ step }) => step.policy)).map((name) => policyIn(report, manager, name));
    const tried = unique(all.filter(({ step }) => step.manager === manager).map(policyOf));
    const settings = policies.map(({ values }) => values || 'default settings').join('; or ');
    return `${policies[0]?.title}${policies.length < tried.length ? ` (${settings})` : ''}`;
  });
  return listOf(names, 10);
}

function adviceOn(report: Report, all: Sighting[]): (Advice & { managers: string })[] {
  const byPolicy = groupBy(all, policyOf);
  const troubled = all.filter(({ trouble }) => trouble);
  const each = [...groupBy(troubled, (seen) => canonical([policyOf(seen), seen.trouble])).values()].map((sightings) => {
    const [{ occasion, trouble: { harm = '', commands = [] } = {} }] = sightings;
    const condition = conditionOf(report, sightings, byPolicy.get(policyOf(sightings[0])) ?? []);
    const text = `${occasion}${condition} ${harm}.`;
    if (commands.some((command) => !command.startsWith('#')))
      return { text: `${text} Do it this way instead:`, commands, sightings };
    return { text: [text, ...commands.map((remark) => remark.slice(2))].join(' '), commands: [], sightings };
  });
  return [...groupBy(each, ({ text, commands }) => canonical([text, commands])).values()].map((alike) => ({
    text: alike[0].text,
    commands: alike[0].commands,
    managers: managersOf(
      report,
      alike.flatMap(({ sightings }) => sightings),
      all,
    ),
  }));
}

function pathLines({ paths }: Report): string[] {
  const ways = groupBy(paths, ({ direct, judged, via }) => {
    if (direct) return 'you can upgrade directly';
    if (!judged) return 'the upgrade could not be tested';
    return via.length > 0 ? `upgrade to ${via.join(', then to ')} first` : 'a plain upgrade is not safe for everyone';
  });
  return [...ways].map(([way, paths]) => `From ${paths.map(({ from }) => from).join(', ')}: ${way}.`);
}

/** Nothing where users can simply upgrade. */
export function noticeOf(report: Report): Notice | undefined {
  const byTrial = findingsByTrial({ ...report, findings: report.findings.filter((finding) => !isCommonNote(finding)) });
  const sightings = report.trials.flatMap((trial) => sightingsIn(report, trial, byTrial.get(keyOf(trial)) ?? []));
  const advice = [...groupBy(sightings, ({ occasion }) => occasion).values()].flatMap((all) => adviceOn(report, all));
  if (advice.length === 0 && report.paths.every(({ direct, judged }) => direct || !judged)) return undefined;
  const groups = [...groupBy(advice, ({ managers }) => managers)].map(([managers, entries]) => ({
    managers,
    advice: entries.map(({ text, commands }) => ({ text, commands })),
  }));
  const usesVariables = advice.some(({ commands }) => commands.some((command) => command.includes('"$')));
  return { paths: pathLines(report), groups, hint: usesVariables ? HINT : undefined };
}
