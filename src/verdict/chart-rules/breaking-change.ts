import { NAME_CHANGE } from '../../crd/compare.ts';
import { CURRENT } from '../../model/chart.ts';
import { upgrade } from '../../scenarios/upgrade.ts';
import { defineRule } from '../cause.ts';
import { STRICTER_SCHEMA } from '../rules/samples.ts';
import { inChart } from './chart-rule.ts';

const CAUSES = {
  'breaking-change/stricter-schema': inChart('warning', STRICTER_SCHEMA.explanation, STRICTER_SCHEMA.maintainer),
  'breaking-change/stricter-schema (CRD removed)': inChart(
    'warning',
    'the chart drops a CRD, so new installs lack it, and no upgrade updates it again.',
    'Say in the release notes where users get the CRD from now on, and accept this finding.',
  ),
  'breaking-change/name-removed': inChart(
    'warning',
    'a name that people give to kubectl is removed, so commands and scripts that use it break.',
    'Keep the name, or say so in the release notes and accept this finding.',
  ),
  'breaking-change/default-changed': inChart(
    'warning',
    'defaults change, and with them the meaning of resources that leave those fields out.',
    'Keep the old default, or say so in the release notes and accept this finding.',
  ),
};

function causeOf(change: string): keyof typeof CAUSES {
  if (change.startsWith('default-')) return 'breaking-change/default-changed';
  if (NAME_CHANGE.test(change)) return 'breaking-change/name-removed';
  return change === 'crd-removed' ? 'breaking-change/stricter-schema (CRD removed)' : 'breaking-change/stricter-schema';
}

export const breakingChange = defineRule(CAUSES, ({ underTest, changes }) => {
  const current = Object.values(underTest.variants).flatMap(({ age, crds }) => (age === CURRENT ? crds : []));
  return changes
    .filter(({ breaking }) => breaking)
    .map(({ crd, path, change, message }) => ({
      is: causeOf(change),
      crd,
      path: path ?? undefined,
      detail: message,
      file: current.find(({ object }) => object.metadata.name === crd)?.file,
      operation: upgrade.name,
    }));
});
