import { expect, test } from 'vitest';
import { differences } from '../../scripts/seatrial.ts';
import { folder, run } from '../../test/support/cli.ts';
import { CASES, stage } from '../cases.ts';

test.concurrent.each(Object.keys(CASES))(
  "%s: in Helm's scenarios, a shared run equals an isolated one",
  async (name) => {
    const args = [...stage(name, folder()), '--manager=helm'];
    const shared = await run(args);
    const isolated = await run([...args, '--isolate']);
    expect(shared.report.trials.filter(({ outcome }) => outcome).length, shared.all).toBeGreaterThan(0);
    expect(differences(shared.report, isolated.report, ['shared', 'isolated'])).toEqual([]);
    expect(shared.report.findings).toEqual(isolated.report.findings);
    console.log(`${name}: ${shared.report.trials.length} trials`);
  },
);

test('in drift and a switch of mode, a shared run has the outcomes of an isolated one', async () => {
  const scenarios = ['reinstall', 'switch-mode', 'drift-crd-deleted', 'drift-crd-edited'].map(
    (name) => `--scenario=${name}`,
  );
  const args = [...stage('toggle-off', folder()), '--mode=default', '--manager=helm', ...scenarios];
  const [shared, isolated] = await Promise.all([run(args), run([...args, '--isolate'])]);
  expect(shared.report.trials.filter(({ outcome }) => outcome)).toHaveLength(4);
  expect(differences(shared.report, isolated.report, ['shared', 'isolated'])).toEqual([]);
});
