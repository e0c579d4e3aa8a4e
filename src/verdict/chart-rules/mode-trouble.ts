// What has become of the previous chart's modes.

import { type ChartUnderTest, variantOf } from '../../model/case.ts';
import { CURRENT, type Mode, PREVIOUS, type RefusedMode } from '../../model/chart.ts';
import { isKept } from '../../model/kube.ts';
import { upgrade } from '../../scenarios/upgrade.ts';
import { describeChange } from '../advice/moves.ts';
import { defineRule, type Fact } from '../cause.ts';
import { inChart, type SeenChart } from './chart-rule.ts';

const changeIn = ({ mode }: Fact, { underTest }: SeenChart): ReturnType<typeof describeChange> =>
  describeChange(underTest.modes.find(({ name }) => name === mode)?.change ?? { old: '' });

const CAUSES = {
  'operation-failed/mode-refused': inChart(
    'note',
    'The chart refuses, on purpose, values that the previous chart took. Their users must change them to upgrade.',
    'Say so in the release notes.',
  ),
  'operation-failed/mode-does-not-render': inChart(
    'error',
    'The chart does not render with values that the previous chart took, so their users cannot upgrade.',
    'Mend the template. If those values are no longer supported, refuse them with fail and say what to set.',
  ),
  'crd-stale/left-by-renamed-value': inChart(
    'warning',
    (fact, seen) =>
      `kept, but no longer part of the release, so never upgraded again. ${changeIn(fact, seen).explanation}`,
    (fact, seen) => changeIn(fact, seen).remedy,
  ),
};

type Found = Fact<keyof typeof CAUSES>;

function refused({ mode, values, onPurpose, error, file }: RefusedMode): Found {
  return {
    is: onPurpose ? 'operation-failed/mode-refused' : 'operation-failed/mode-does-not-render',
    file,
    detail: `mode ${mode} (${values === 'default' ? 'no values' : values}): ${error}`,
  };
}

/** A kept CRD outlives a renamed switch, but nothing upgrades it from then on. No trial can see that. */
function leftBehind(underTest: ChartUnderTest, { name: mode, change, onlyFrom = PREVIOUS }: Mode): Found[] {
  if (!change?.now) return [];
  const now = new Set(variantOf(underTest, CURRENT, mode).crds.map(({ object }) => object.metadata.name));
  return variantOf(underTest, onlyFrom, mode)
    .crds.filter(
      ({ object, placement }) => placement === 'template' && isKept(object) && !now.has(object.metadata.name),
    )
    .map(({ object }) => ({ is: 'crd-stale/left-by-renamed-value', crd: object.metadata.name, mode }));
}

export const modeTrouble = defineRule(CAUSES, ({ underTest }) =>
  [...underTest.refusedModes.map(refused), ...underTest.modes.flatMap((mode) => leftBehind(underTest, mode))].map(
    (fact) => ({ ...fact, operation: upgrade.name }),
  ),
);
