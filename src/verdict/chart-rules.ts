import { compareCrds } from '../crd/compare.ts';
import { allCrds, hasCrdJob, type Side, type Subject, shippedCrds, variantOf } from '../model/chart.ts';
import { canonical, groupBy, uniqueBy } from '../model/data.ts';
import type { CrdChange, Hit } from '../model/finding.ts';
import type { Crd } from '../model/kube.ts';
import { isWithin } from './paths.ts';
import { STRICTER_SCHEMA } from './rules/samples.ts';

function crdsOf(subject: Subject, side: Side, mode: string): Crd[] {
  const variant = variantOf(subject, side, mode);
  return [...variant.externalCrds, ...shippedCrds(variant).map(({ object }) => object)];
}

/** How the CRDs changed since the previous chart, in any mode. */
export function crdChangesOf(subject: Subject): CrdChange[] {
  if (!subject.previous) return [];
  const anywhere = (side: Side): Set<string> =>
    new Set(subject.modes.flatMap(({ name }) => crdsOf(subject, side, name)).map(({ metadata }) => metadata.name));
  const [before, after] = [anywhere('previous'), anywhere('current')];
  const byJob = subject.modes.some(({ name }) => variantOf(subject, 'current', name).crdJobs.length > 0);
  const changes = subject.modes.flatMap(({ name }) =>
    compareCrds(crdsOf(subject, 'previous', name), crdsOf(subject, 'current', name)),
  );
  // A CRD that only moved to another mode, or into a Job, has neither come nor gone.
  const isReal = ({ change, crd }: CrdChange): boolean =>
    change === 'crd-removed' ? !after.has(crd) && !byJob : change !== 'crd-added' || !before.has(crd);
  return uniqueBy(changes.filter(isReal), canonical);
}

function breakingChange(subject: Subject, { crd, path, change, message }: CrdChange): Hit {
  const current = [...subject.variants.values()].filter(({ side }) => side === 'current');
  const words = change.startsWith('default-')
    ? {
        cause: 'defaults change, and with them the meaning of resources that leave those fields out.',
        remedy: 'Keep the old default, or say so in the release notes and accept this finding.',
      }
    : STRICTER_SCHEMA;
  const file = current.flatMap(({ crds }) => crds).find(({ object }) => object.metadata.name === crd)?.file;
  return {
    rule: 'breaking-change',
    severity: 'warning',
    ...words,
    crd,
    path: path ?? undefined,
    detail: message,
    file,
    operation: 'upgrade',
  };
}

/** What can be said of the chart without any trial. */
export function chartHits(subject: Subject, changes: CrdChange[]): Hit[] {
  const hits = changes.filter(({ breaking }) => breaking).map((change) => breakingChange(subject, change));
  if (subject.noPrevious) {
    const remedy = 'Name one with from, or set from: none for a first release.';
    hits.push({
      rule: 'no-previous-chart',
      severity: 'warning',
      cause: `No upgrade was tried, since ${subject.noPrevious}.`,
      remedy,
    });
  }
  if (allCrds(subject).length === 0 && !hasCrdJob(subject)) {
    const remedy = 'If the chart has CRDs, name the values that turn them on under modes.';
    hits.push({
      rule: 'no-crds',
      severity: 'note',
      cause: 'No mode of the chart has a CRD, so none was exercised.',
      remedy,
    });
  }
  return hits;
}

const SHOWS_A_CHANGE = new Set(['sample-damaged', 'breaking-change']);

/** Whether a trial showed a change to a CRD as a whole: the CRD went, or the server refused the change. */
function showsWholeChange({ rule, detail = '' }: Hit): boolean {
  return rule === 'crd-deleted' || (rule === 'operation-failed' && /storedVersions|immutable/.test(detail));
}

/** Drops the warnings about schema changes whose effect some trial has shown. */
export function withoutShownChanges(hits: Hit[], silenced: Hit[]): Hit[] {
  const byCrd = groupBy(
    [...hits, ...silenced].filter(({ trial, crd, operation }) => trial && crd && operation?.startsWith('upgrade')),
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
