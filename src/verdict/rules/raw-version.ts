import { allCrds, CURRENT, hasCrdJob } from '../../model/chart.ts';
import { deploys } from '../../model/plan.ts';
import type { Rule } from '../rule.ts';

export const rawVersion: Rule = ({ underTest, record: { step }, manager, variant }) => {
  if (!manager.appendsDigest || !deploys(step.op) || step.age > CURRENT) return [];
  // The refused upgrade loses nothing, so it is worth a warning only where it also holds back CRDs.
  const severity = allCrds(underTest).length > 0 || hasCrdJob(underTest) ? 'warning' : 'note';
  return (underTest.rawVersionUses ?? [])
    .filter((use) => variant.objects.some(({ file }) => file === use.file))
    .map(({ object, place, file }) => ({
      rule: 'raw-version',
      severity,
      cause: 'digest-appended',
      explanation: `${manager.title} gives a chart from an OCIRepository a version such as 1.2.3+0123456789ab, and this chart puts its version where Kubernetes allows no "+", so it cannot be deployed that way.`,
      remedy: 'Pass .Chart.Version through replace "+" "_", or use .Chart.AppVersion.',
      object,
      detail: `${place} holds the version`,
      file,
    }));
};
