import { fileOf, type Rule } from '../rule.ts';

export const unseeded: Rule = (step) =>
  step.record.before.unseeded.map(({ crd, sample, reason }) => ({
    rule: 'unseeded',
    severity: 'note',
    cause: sample ? 'sample-refused' : 'no-sample',
    explanation: sample
      ? 'a sample of yours was refused, so it was not tested there.'
      : 'no sample could be made, so only the CRD itself was watched.',
    remedy: 'Give a resource that is valid under both versions of the chart in samples.',
    crd,
    detail: sample ? `${sample}: ${reason}` : reason,
    file: fileOf(step, crd),
  }));
