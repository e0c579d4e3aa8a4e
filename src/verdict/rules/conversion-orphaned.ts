import { fileOf, type Rule } from '../rule.ts';

export const conversionOrphaned: Rule = (step) => {
  const { before, after } = step.record;
  return Object.entries(after.crds)
    .filter(
      ([name, { terminating, conversionService }]) =>
        !terminating && conversionService === false && before.crds[name]?.conversionService,
    )
    .filter(([, { spec }]) => spec.versions.filter(({ served }) => served).length > 1)
    .map(([crd]) => ({
      rule: 'conversion-orphaned',
      severity: 'warning',
      cause: 'service-removed',
      explanation:
        'outlives the Service that converts between its versions, so resources can be read only at the storage version.',
      remedy: 'Set spec.conversion.strategy to None when the release is removed, or serve a single version.',
      crd,
      file: fileOf(step, crd),
    }));
};
