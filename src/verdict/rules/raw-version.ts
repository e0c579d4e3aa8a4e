import { allCrds, hasCrdJob } from '../../model/case.ts';
import { CURRENT } from '../../model/chart.ts';
import { deploys } from '../../model/plan.ts';
import { defineRule } from '../cause.ts';

export const rawVersion = defineRule(
  {
    'raw-version/digest-appended': {
      // The refused upgrade loses nothing, so it is worth a warning only where it also holds back CRDs.
      severity: (_fact, { underTest }) => (allCrds(underTest).length > 0 || hasCrdJob(underTest) ? 'warning' : 'note'),
      explanation: (_fact, { manager }) =>
        `${manager.title} gives a chart from an OCIRepository a version such as 1.2.3+0123456789ab, and this chart puts its version where Kubernetes allows no "+", so it cannot be deployed that way.`,
      maintainer: 'Pass .Chart.Version through replace "+" "_", or use .Chart.AppVersion.',
      // A release that takes its chart that way is tried with such a version.
      user: null,
    },
  },
  ({ underTest, record: { step }, manager, variant }) => {
    if (underTest.audience !== 'maintainer' || !manager.appendsDigest || !deploys(step.op) || step.age > CURRENT)
      return [];
    return (underTest.rawVersionUses ?? [])
      .filter((use) => variant.objects.some(({ file }) => file === use.file))
      .map(({ object, place, file }) => ({
        is: 'raw-version/digest-appended',
        object,
        detail: `${place} holds the version`,
        file,
      }));
  },
);
