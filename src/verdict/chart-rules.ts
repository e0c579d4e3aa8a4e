import { compareCrds, NAME_CHANGE } from '../crd/compare.ts';
import {
  type Age,
  allCrds,
  type ChartUnderTest,
  CURRENT,
  hasCrdJob,
  PREVIOUS,
  shippedCrds,
  variantOf,
} from '../model/chart.ts';
import { canonical, groupBy, isWithin, uniqueBy } from '../model/data.ts';
import { type CrdChange, type Hit, PREVIOUS_CRDS_UNKNOWN } from '../model/finding.ts';
import type { Crd } from '../model/kube.ts';
import { upgrade } from '../scenarios/upgrade.ts';
import { modeHits } from './mode-rules.ts';
import { STRICTER_SCHEMA } from './rules/samples.ts';

function crdsOf(underTest: ChartUnderTest, age: Age, mode: string): Crd[] {
  const variant = variantOf(underTest, age, mode);
  // What an administrator merely borrows from another mode is compared in that mode.
  const own = variant.mode.applyCrds.length > 0 || variant.mode.skipCrds ? variant.externalCrds : [];
  return [...own, ...shippedCrds(variant).map(({ object }) => object)];
}

/** How the CRDs changed since the previous chart, in any mode. */
export function crdChangesOf(underTest: ChartUnderTest): CrdChange[] {
  if (!underTest.versions[1]) return [];
  const anywhere = (age: Age): Set<string> =>
    new Set(underTest.modes.flatMap(({ name }) => crdsOf(underTest, age, name)).map(({ metadata }) => metadata.name));
  const [before, after] = [anywhere(PREVIOUS), anywhere(CURRENT)];
  const byJob = underTest.modes.some(({ name }) => variantOf(underTest, CURRENT, name).crdJobs.length > 0);
  const comparable = underTest.modes.filter(({ name }) => !variantOf(underTest, PREVIOUS, name).unknownCrds);
  const changes = comparable.flatMap(({ name }) =>
    compareCrds(crdsOf(underTest, PREVIOUS, name), crdsOf(underTest, CURRENT, name)),
  );
  // A CRD that only moved to another mode, or into a Job, has neither come nor gone.
  const isReal = ({ change, crd }: CrdChange): boolean =>
    change === 'crd-removed' ? !after.has(crd) && !byJob : change !== 'crd-added' || !before.has(crd);
  return uniqueBy(changes.filter(isReal), canonical);
}

const NAME_REMOVED = {
  cause: 'name-removed',
  explanation: 'a name that people give to kubectl is removed, so commands and scripts that use it break.',
  remedy: 'Keep the name, or say so in the release notes and accept this finding.',
};

const CRD_REMOVED = {
  ...STRICTER_SCHEMA,
  explanation: 'the chart drops a CRD, so new installs lack it, and no upgrade updates it again.',
  remedy: 'Say in the release notes where users get the CRD from now on, and accept this finding.',
};

const DEFAULT_CHANGED = {
  cause: 'default-changed',
  explanation: 'defaults change, and with them the meaning of resources that leave those fields out.',
  remedy: 'Keep the old default, or say so in the release notes and accept this finding.',
};

function wordingOf(change: string): Pick<Hit, 'cause' | 'explanation' | 'remedy'> {
  if (change.startsWith('default-')) return DEFAULT_CHANGED;
  if (NAME_CHANGE.test(change)) return NAME_REMOVED;
  return change === 'crd-removed' ? CRD_REMOVED : STRICTER_SCHEMA;
}

function breakingChange(underTest: ChartUnderTest, { crd, path, change, message }: CrdChange): Hit {
  const current = Object.values(underTest.variants).filter(({ age }) => age === CURRENT);
  const file = current.flatMap(({ crds }) => crds).find(({ object }) => object.metadata.name === crd)?.file;
  return {
    rule: 'breaking-change',
    severity: 'warning',
    ...wordingOf(change),
    crd,
    path: path ?? undefined,
    detail: message,
    file,
    operation: upgrade.name,
  };
}

function noCrds({ absentCrds }: ChartUnderTest): Hit {
  if (absentCrds)
    return {
      rule: 'no-crds',
      severity: 'warning',
      cause: 'not-generated',
      explanation: `The chart has no CRD here, so none was exercised, but it seems meant to: ${absentCrds}.`,
      remedy: 'If a release step generates the CRDs, give its command as prepare, or try the packaged chart.',
    };
  return {
    rule: 'no-crds',
    severity: 'note',
    cause: 'none-rendered',
    explanation: 'No mode of the chart has a CRD, so none was exercised.',
    remedy: 'If the chart has CRDs, name the values that turn them on under modes.',
  };
}

/** What can be said of the chart without any trial. */
export function chartHits(underTest: ChartUnderTest, changes: CrdChange[]): Hit[] {
  const hits = changes.filter(({ breaking }) => breaking).map((change) => breakingChange(underTest, change));
  if (underTest.noPrevious) {
    const remedy = 'Name one with from, or set from: none for a first release.';
    hits.push({
      rule: 'no-previous-chart',
      severity: 'warning',
      cause: 'none-found',
      explanation: `No upgrade was tried, since ${underTest.noPrevious}.`,
      remedy,
    });
  }
  for (const { age, mode, unknownCrds } of Object.values(underTest.variants)) {
    if (age !== PREVIOUS || !unknownCrds) continue;
    hits.push({
      rule: 'no-previous-chart',
      severity: 'warning',
      cause: PREVIOUS_CRDS_UNKNOWN,
      explanation: `Whether the CRDs of mode ${mode.name} have changed is not known: ${unknownCrds}.`,
      remedy:
        'Name the previous CRDs with fromCrdChart or fromApplyCrds. Until then, no upgrade in that mode is tried.',
    });
  }
  if (allCrds(underTest).length === 0 && !hasCrdJob(underTest)) hits.push(noCrds(underTest));
  return [...hits, ...modeHits(underTest)];
}

const SHOWS_A_CHANGE = new Set(['sample-damaged', 'breaking-change']);

/** Whether a trial showed a change to a CRD as a whole: the CRD went, or the server refused the change. */
function showsWholeChange({ rule, cause }: Hit): boolean {
  const refused = /^(stored-version|immutable|manifest-version-unserved)/.test(cause);
  return rule === 'crd-deleted' || (rule === 'operation-failed' && refused);
}

/** Drops the warnings about schema changes whose effect some trial has shown. */
export function withoutShownChanges(hits: Hit[], silenced: Hit[]): Hit[] {
  const byCrd = groupBy(
    [...hits, ...silenced].filter(({ trial, crd, operation }) => trial && crd && operation === upgrade.name),
    ({ crd = '' }) => crd,
  );
  const isShown = ({ crd = '', path }: Hit): boolean =>
    (byCrd.get(crd) ?? []).some((seen) =>
      path
        ? SHOWS_A_CHANGE.has(seen.rule) &&
          (seen.path === path || (seen.rule === 'sample-damaged' && isWithin(seen.path, path)))
        : showsWholeChange(seen),
    );
  return hits.filter((hit) => hit.trial !== undefined || hit.rule !== 'breaking-change' || !isShown(hit));
}
