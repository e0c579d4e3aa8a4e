import { expect, test } from 'vitest';
import { run } from '../../test/support/cli.ts';
import { brief } from '../../test/support/recordings.ts';
import { argumentsOf } from '../miss.ts';

async function objectionsTo(name) {
  const { report, all } = await run(argumentsOf(name));
  expect(
    report.trials.filter(({ verdict }) => verdict === 'inconclusive'),
    all,
  ).toEqual([]);
  return report.findings.filter(({ severity }) => severity !== 'note');
}

test.concurrent.each(['control-mount-moved', 'control-chain'])(
  'the default plan of %s gets no error or warning',
  async (name) => {
    expect((await objectionsTo(name)).map(brief)).toEqual([]);
  },
);

test.concurrent('a claim that grows is in the way only of going back, since none can shrink', async () => {
  const findings = await objectionsTo('control-claim-grown');
  const others = findings.filter(({ hits }) =>
    hits.some(({ operation }) => !/^(rollback|upgrade-fails)$/.test(operation)),
  );
  expect(others.map(brief)).toEqual([]);
});
