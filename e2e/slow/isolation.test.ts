import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { differences } from '../../scripts/seatrial.ts';
import { folder, run } from '../../test/support/cli.ts';
import { CASES, stage } from '../cases.ts';
import { MISSES } from '../miss.ts';

/** A miss's upgrades, from each release that it has, under three managers whose calls overlap. */
function upgradesOf(name) {
  const side = (flag, dir) => (existsSync(join(MISSES, name, dir)) ? [`--${flag}=${join(MISSES, name, dir)}`] : []);
  // Both of that case's releases share one folder of CRDs, so its upgrade has no answer.
  const [from = '--from=none'] = name === 'crd-file-named-kustomize' ? [] : side('from', 'from');
  const scenarios = from === '--from=none' ? ['uninstall'] : ['upgrade', 'upgrade-chain', 'upgrade-skip'];
  return [
    join(MISSES, name, 'to'),
    from,
    ...side('history', 'v1'),
    ...['helm', 'flux:CreateReplace', 'crossplane:full'].map((manager) => `--manager=${manager}`),
    ...scenarios.map((scenario) => `--scenario=${scenario}`),
  ];
}

test.concurrent.each([
  ...readdirSync(MISSES).map((name) => [name, () => upgradesOf(name)]),
  ...Object.keys(CASES).map((name) => [name, () => [...stage(name, folder()), '--manager=helm']]),
])('%s: a shared run equals an isolated one', async (name, argumentsOf) => {
  const args = argumentsOf();
  const shared = await run(args);
  const isolated = await run([...args, '--isolate']);
  expect(shared.report?.trials.filter(({ outcome }) => outcome).length, shared.all).toBeGreaterThan(0);
  expect(differences(shared.report, isolated.report, ['shared', 'isolated'])).toEqual([]);
  expect(shared.report.findings).toEqual(isolated.report.findings);
  console.log(`${String(name)}: ${shared.report.trials.length} trials`);
});

test('in drift and a switch of mode, a shared run has the outcomes of an isolated one', async () => {
  const scenarios = ['reinstall', 'switch-mode', 'drift-crd-deleted', 'drift-crd-edited'].map(
    (name) => `--scenario=${name}`,
  );
  const args = [...stage('toggle-off', folder()), '--mode=default', '--manager=helm', ...scenarios];
  const [shared, isolated] = await Promise.all([run(args), run([...args, '--isolate'])]);
  expect(shared.report.trials.filter(({ outcome }) => outcome)).toHaveLength(4);
  expect(differences(shared.report, isolated.report, ['shared', 'isolated'])).toEqual([]);
});
