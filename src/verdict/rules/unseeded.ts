import { type Cause, defineRule } from '../cause.ts';
import { fileOf } from '../judged-step.ts';

const untested = (explanation: string): Cause => ({
  severity: 'note',
  explanation,
  maintainer: 'Give a resource that is valid under both versions of the chart in samples.',
  user: 'Nothing. It only narrows what this result shows.',
});

export const unseeded = defineRule(
  {
    'unseeded/no-sample': untested('no sample could be made, so only the CRD itself was watched.'),
    'unseeded/few-fields': untested('the sample with every field was refused, so few of the fields were watched.'),
    'unseeded/sample-refused': untested('a sample of yours was refused, so it was not tested there.'),
  },
  (step) =>
    step.record.before.unseeded.map(({ crd, sample, partly, reason }) => ({
      is: sample ? 'unseeded/sample-refused' : partly ? 'unseeded/few-fields' : 'unseeded/no-sample',
      crd,
      detail: sample ? `${sample}: ${reason}` : reason,
      file: fileOf(step, crd),
    })),
);
