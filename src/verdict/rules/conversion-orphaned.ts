import { withdraws } from '../../model/plan.ts';
import { fileOf, type JudgedStep, type Rule } from '../rule.ts';

const NO_CONVERSION = JSON.stringify({ spec: { conversion: { strategy: 'None', webhook: null } } });

function remedyOf(step: JudgedStep, crd: string): string {
  const patch = `kubectl patch crd ${crd} --type=merge -p '${NO_CONVERSION}'`;
  return [
    withdraws(step.record.step.op)
      ? `Turn conversion off as the release goes, in a post-delete hook or in your uninstall notes: ${patch}.`
      : `Go on rendering the Service for as long as the CRD names it, or tell users to turn conversion off: ${patch}.`,
    'Other versions are then served unconverted, so clients must write only the storage version.',
    'A later install with Helm 4 needs --force-conflicts to turn conversion on again.',
    'To avoid all this, set served: false on every version but the stored one.',
  ].join(' ');
}

export const conversionOrphaned: Rule = (step) => {
  const { before, after } = step.record;
  return Object.entries(after.crds)
    .filter(
      ([name, { terminating, conversionService }]) =>
        !terminating && conversionService === false && before.crds[name]?.conversionService,
    )
    .filter(([, { spec }]) => spec.versions.filter(({ served }) => served).length > 1)
    .map(([crd, { spec }]) => ({
      rule: 'conversion-orphaned',
      severity: spec.versions.some(({ served, storage, deprecated }) => served && !storage && !deprecated)
        ? 'warning'
        : 'note',
      cause: 'service-removed',
      explanation:
        'outlives the Service that converts between its versions, so resources can be read only at the storage version.',
      remedy: remedyOf(step, crd),
      crd,
      file: fileOf(step, crd),
    }));
};
