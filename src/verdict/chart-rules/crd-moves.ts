// The CRDs that an upgrade would drop or move within a mode, as far as two renders can show.

import { type ChartUnderTest, variantOf } from '../../model/case.ts';
import { CURRENT, type Mode, type Placement, PREVIOUS, type Rendered, type Variant } from '../../model/chart.ts';
import { isKept } from '../../model/kube.ts';
import { KEEP_FIRST } from '../advice/moves.ts';
import { defineRule, type Fact } from '../cause.ts';
import { inChart } from './chart-rule.ts';

const PLACES: Record<Placement, string> = { crds: 'crds/', template: 'templates/', hook: 'a hook' };

const DELETED = inChart(
  'warning',
  'no longer templated, and without keep, so the upgrade deletes the CRD and every resource of its kind.',
  KEEP_FIRST,
);
const LEFT = inChart(
  'note',
  'dropped or moved. The upgrade leaves the live CRD as it is, and no later one will update it.',
  'Say in the release notes who looks after the CRD from now on.',
);

const CAUSES = {
  'crd-dropped/deleted-by-upgrade': DELETED,
  'crd-dropped/left-on-cluster': LEFT,
  'crd-moved/deleted-by-upgrade': DELETED,
  'crd-moved/left-on-cluster': LEFT,
  'crd-moved/not-owned': inChart(
    'warning',
    'now templated, so Helm refuses the upgrade: the release does not own the CRD that is already there.',
    'Tell users to upgrade once with --take-ownership, or keep the old layout.',
  ),
};

type Move = Fact<keyof typeof CAUSES>;

function movesIn(underTest: ChartUnderTest, { name: mode, change }: Mode): Move[] {
  const [was, now] = [variantOf(underTest, PREVIOUS, mode), variantOf(underTest, CURRENT, mode)];
  if (was.lacksMode) return [];
  const move = (is: Move['is'], crd: string, what: string, file?: string): Move[] => [
    { is, crd, file, mode, detail: `${what} in mode ${mode}` },
  ];
  const find = ({ crds }: Variant, crd: string): Rendered | undefined =>
    crds.find(({ object }) => object.metadata.name === crd);
  const moves = was.crds.flatMap(({ object, placement }) => {
    const crd = object.metadata.name;
    const next = find(now, crd);
    if (next?.placement === placement) return [];
    const moved = next && `moved from ${PLACES[placement]} to ${PLACES[next.placement]}`;
    if (moved && next.placement === 'template') return move('crd-moved/not-owned', crd, moved, next.file);
    const cause = placement === 'template' && !isKept(object) ? 'deleted-by-upgrade' : 'left-on-cluster';
    // A Job may look after it from now on.
    if (cause === 'left-on-cluster' && now.crdJobs.length > 0) return [];
    return moved ? move(`crd-moved/${cause}`, crd, moved, next.file) : move(`crd-dropped/${cause}`, crd, 'dropped');
  });
  // A switch that turned CRDs off has lost its effect, and they meet those that an administrator applied.
  const returned = (change ? was.externalCrds : []).flatMap(({ metadata: { name: crd } }) => {
    const next = find(was, crd) ? undefined : find(now, crd);
    return next?.placement === 'template' ? move('crd-moved/not-owned', crd, 'turned on again', next.file) : [];
  });
  return [...moves, ...returned];
}

export const crdMoves = defineRule(CAUSES, ({ underTest }) =>
  underTest.versions[1] ? underTest.modes.flatMap((mode) => movesIn(underTest, mode)) : [],
);
