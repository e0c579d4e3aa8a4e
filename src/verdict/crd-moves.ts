// The CRDs that an upgrade would drop or move within a mode, as far as two renders can show.

import { type ChartUnderTest, CURRENT, type Mode, type Placement, PREVIOUS, variantOf } from '../model/chart.ts';
import type { Hit } from '../model/finding.ts';
import { isKept } from '../model/kube.ts';
import { KEEP_FIRST } from './advice/moves.ts';
import { describeChange } from './mode-rules.ts';

const PLACES: Record<Placement, string> = { crds: 'crds/', template: 'templates/', hook: 'a hook' };

type Consequence = Pick<Hit, 'severity' | 'cause' | 'explanation' | 'remedy'>;

const DELETED: Consequence = {
  severity: 'warning',
  cause: 'deleted-by-upgrade',
  explanation: 'no longer templated, and without keep, so the upgrade deletes the CRD and every resource of its kind.',
  remedy: KEEP_FIRST,
};
const UNOWNED: Consequence = {
  severity: 'warning',
  cause: 'not-owned',
  explanation: 'now templated, so Helm refuses the upgrade: the release does not own the CRD that is already there.',
  remedy: 'Tell users to upgrade once with --take-ownership, or keep the old layout.',
};
const LEFT: Consequence = {
  severity: 'note',
  cause: 'left-on-cluster',
  explanation: 'dropped or moved. The upgrade leaves the live CRD as it is, and no later one will update it.',
  remedy: 'Say in the release notes who looks after the CRD from now on.',
};

function movesIn(underTest: ChartUnderTest, { name, change }: Mode): Hit[] {
  const [was, now] = [variantOf(underTest, PREVIOUS, name), variantOf(underTest, CURRENT, name)];
  if (was.lacksMode) return [];
  const renamed = change && describeChange(change);
  const hit = (rule: Hit['rule'], consequence: Consequence, crd: string, what: string, file?: string): Hit => ({
    rule,
    ...consequence,
    ...(renamed && {
      cause: `${consequence.cause}-by-old-value`,
      explanation: `${consequence.explanation} ${renamed.explanation}`,
      remedy: renamed.remedy,
    }),
    crd,
    file,
    detail: `${what} in mode ${name}`,
  });
  const find = ({ crds }: typeof was, crd: string): (typeof crds)[number] | undefined =>
    crds.find(({ object }) => object.metadata.name === crd);
  const moves = was.crds.flatMap(({ object, placement }) => {
    const crd = object.metadata.name;
    const next = find(now, crd);
    if (next?.placement === placement) return [];
    const consequence =
      next?.placement === 'template' ? UNOWNED : placement === 'template' && !isKept(object) ? DELETED : LEFT;
    // A Job may look after it from now on.
    if (consequence === LEFT && now.crdJobs.length > 0) return [];
    return next
      ? [hit('crd-moved', consequence, crd, `moved from ${PLACES[placement]} to ${PLACES[next.placement]}`, next.file)]
      : [hit('crd-dropped', consequence, crd, 'dropped')];
  });
  // A switch that turned CRDs off has lost its effect, and they meet those that an administrator applied.
  const returned = (renamed ? was.externalCrds : []).flatMap(({ metadata: { name: crd } }) => {
    const next = find(was, crd) ? undefined : find(now, crd);
    return next?.placement === 'template' ? [hit('crd-moved', UNOWNED, crd, 'turned on again', next.file)] : [];
  });
  return [...moves, ...returned];
}

export function crdMovesOf(underTest: ChartUnderTest): Hit[] {
  return underTest.versions[1] ? underTest.modes.flatMap((mode) => movesIn(underTest, mode)) : [];
}
