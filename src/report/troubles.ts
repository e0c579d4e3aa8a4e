// What a chart's users meet: each hit of a report, with what they were doing and what got them through.
import { releaseOf } from '../model/chart.ts';
import { canonical, groupBy } from '../model/data.ts';
import { listOf } from '../model/words.ts';
import { upgradeFails } from '../scenarios/upgrade-fails.ts';
import type { Hit } from '../verdict/finding.ts';
import { hitsIn } from '../verdict/findings.ts';
import type { RuleId } from '../verdict/rules.ts';
import { valuesIn } from './glossary.ts';
import { isCommonNote } from './notes.ts';
import { keyOf, type Report, type ReportStep, type ReportTrial } from './schema.ts';

export const OLD_CRDS = 'leaves CRDs out of date';
const BROKEN = 'leaves the release broken';

/** What each rule means to a user, worst first, or null if it is only for the maintainer. */
const HARMS: Record<RuleId, string | null> = {
  'crd-deleted': 'deletes CRDs and their resources',
  'data-lost': 'loses data',
  'sample-deleted': 'deletes custom resources',
  'resource-deleted': 'deletes custom resources',
  'resource-dropped': 'deletes custom resources',
  'sample-damaged': 'damages custom resources',
  'resource-damaged': 'damages custom resources',
  'crd-unusable': 'leaves CRDs unusable',
  'release-lost': BROKEN,
  'reference-broken': BROKEN,
  'upgrade-incomplete': BROKEN,
  'test-failed': "makes the chart's tests fail",
  'operation-failed': 'fails',
  'needs-manual-step': 'fails',
  'conversion-orphaned': 'leaves custom resources unreadable',
  'crd-stale': OLD_CRDS,
  'crd-missing': OLD_CRDS,
  'value-ignored': 'drops support for some values',
  'breaking-change': 'changes the API',
  'pod-restarted': 'makes containers restart',
  'unexpected-outcome': null,
  'raw-version': null,
  'not-deterministic': null,
  'hook-not-run': null,
  'pods-not-run': null,
  'no-previous-chart': null,
  untested: null,
  'not-checked': null,
  'single-release': null,
  'data-removed': null,
  'past-trouble': null,
  'drift-left': null,
  'never-settles': null,
  'release-left-out': null,
  unseeded: null,
  'old-image': null,
  'stand-in-crd': null,
  'mode-skipped': null,
  'no-crds': null,
  'unused-accept': null,
  'crd-dropped': null,
  'crd-moved': null,
  'crd-not-kept': null,
  'keep-value-unused': null,
  'release-too-large': null,
  'crd-too-large': null,
  'uses-hooks': null,
  'uses-lookup': null,
};

export const UPGRADING = 'upgrading';
export const SWITCHING = 'changing values';
export const UPGRADING_AND_SWITCHING = 'upgrading with changed values';

/** One step of one trial, as something that a user does. */
export interface Act {
  trial: ReportTrial;
  step: ReportStep;
  /** As a heading names it. */
  doing: string;
  /** The release that it upgrades from. */
  from?: string;
  /** What it does to the user's values. */
  change?: string;
  /** The mode that it starts in. */
  mode: string;
}

export interface Trouble {
  hit: Hit;
  harm: string;
  /** Absent where the charts' files show it, and so it holds for every upgrade. */
  act?: Act;
  /** The way through that was run. */
  cure?: ReportStep['remedies'][number];
}

const INSTALLS: Record<string, string> = {
  reinstall: 'installing again after an uninstall',
  'reinstall-renamed': 'installing under another name after an uninstall',
  'second-release': 'installing a second release',
};

/** A mode's values, one assignment each. */
export function settingsOf(report: Report, mode: string): string[] {
  return valuesIn(report, mode)
    .split(/, (?=[^\s,=]+=|--)/)
    .filter(Boolean);
}

function changeOf(report: Report, from: string, to: string): string {
  const [was, is] = [settingsOf(report, from), settingsOf(report, to)];
  const keyIn = (setting: string): string => setting.replace(/=.*/s, '');
  const added = is.filter((setting) => !was.includes(setting));
  const removed = was.filter((setting) => !is.map(keyIn).includes(keyIn(setting)));
  const parts = [
    added.length > 0 && `setting ${listOf(added)}`,
    removed.length > 0 && `removing ${listOf(removed)} from your values`,
  ];
  return parts.filter(Boolean).join(' while ') || 'changing how the CRDs are installed';
}

/** Nothing for the steps that are not about this release. */
function occasionOf(report: Report, trial: ReportTrial, step: ReportStep): Omit<Act, 'trial' | 'step'> | undefined {
  const { op, operation, chart } = step;
  const earlier = trial.steps[trial.steps.indexOf(step) - 1];
  const { mode } = earlier ?? step;
  const previous = trial.path?.from ?? (report.from ? releaseOf(report.from) : 'the previous release');
  const as = (doing: string): Omit<Act, 'trial' | 'step'> => ({ doing, mode });
  if (operation === upgradeFails.name) return as('recovering from a failed upgrade');
  if (op === 'goBack') return as(chart === 'previous' ? `rolling back to ${previous}` : 'rolling back new values');
  if (chart !== 'current') return undefined;
  if (op === 'install') return as(INSTALLS[operation] ?? 'installing');
  if (op === 'uninstall') return as(operation === 'second-release' ? 'uninstalling a second release' : 'uninstalling');
  if (op !== 'upgrade' || !earlier) return undefined;
  const change = mode === step.mode ? undefined : changeOf(report, mode, step.mode);
  if (earlier.chart === 'current') return { ...as(change ? SWITCHING : 'deploying again'), change };
  if (change) return { ...as(UPGRADING_AND_SWITCHING), change, from: previous };
  return { ...as(operation === 'upgrade-reuse' ? 'upgrading with --reuse-values' : UPGRADING), from: previous };
}

export function actsIn(report: Report): Act[] {
  return report.trials.flatMap((trial) =>
    trial.steps.flatMap((step) => {
      const occasion = step.status !== 'ignored' && occasionOf(report, trial, step);
      return occasion ? { trial, step, ...occasion } : [];
    }),
  );
}

export const policyOf = ({ step }: Act): string => `${step.manager}:${step.policy}`;

/** A note counts where it has a cure that does more than bring new descriptions, or makes an upgrade unsafe. */
function matters({ from, crdChanges }: Report, { hit, act, cure }: Trouble): boolean {
  if (hit.severity !== 'note' || hit.accepted !== undefined) return true;
  if (hit.rule === 'crd-stale' && from && act?.from === releaseOf(from))
    return crdChanges.some(({ crd, change }) => crd === hit.crd && change !== 'description-changed');
  return cure !== undefined || act?.trial.path?.ways[0]?.safe === false;
}

/** Whether another trouble tells users all that this one would. */
function isToldBy({ hit, harm, act }: Trouble, other: Trouble): boolean {
  if (!act || !other.act) return false;
  // The way past the worse harm has to bring the CRDs up to date too.
  if (act.step === other.act.step) return harm === OLD_CRDS && other.hit.rule === 'crd-deleted';
  const isAlike = ({ rule, cause, crd }: Hit): boolean => rule === hit.rule && cause === hit.cause && crd === hit.crd;
  if (!isAlike(other.hit) || other.act.mode !== act.mode || act.trial.path || !act.from) return false;
  if (other.act.trial.path) return other.act.from === act.from;
  return other.act.doing === SWITCHING && other.act.change === act.change;
}

/** The worst first. What `accept` or `expect` keeps from the gate, users meet all the same. */
export function troublesIn(report: Report, acts: Act[]): Trouble[] {
  const byTrial = groupBy(acts, ({ trial }) => keyOf(trial));
  const hits = [...report.findings.filter((finding) => !isCommonNote(finding)).flatMap(hitsIn), ...report.silenced];
  const all = hits.flatMap((hit: Hit): Trouble[] => {
    const harm = hit.rule === 'crd-missing' && hit.severity === 'error' ? BROKEN : HARMS[hit.rule];
    if (!harm) return [];
    if (!hit.trial) return hit.rule === 'breaking-change' || hit.rule === 'value-ignored' ? [{ hit, harm }] : [];
    const act = byTrial.get(hit.trial)?.findLast(({ step }) => step.operation === (hit.during ?? hit.operation));
    const cure = hit.tried?.some(({ worked }) => worked) ? act?.step.remedies.find(({ worked }) => worked) : undefined;
    return act ? [{ hit, harm, act, cure }] : [];
  });
  const met = all.filter((trouble) => matters(report, trouble));
  const alike = groupBy(met, ({ act }) => canonical(act ? [policyOf(act), act.trial.leg, act.mode] : []));
  const rank = ({ harm }: Trouble): number => Object.values(HARMS).indexOf(harm);
  return [...alike.values()]
    .flatMap((own) => own.filter((trouble) => !own.some((other) => isToldBy(trouble, other))))
    .sort((a, b) => rank(a) - rank(b) || Number(b.act?.doing === UPGRADING) - Number(a.act?.doing === UPGRADING));
}
