// e2e/slow/isolation.test.ts has every incident.
import { expect, test } from 'vitest';
import { differences } from '../scripts/seatrial.ts';
import { mergeValues } from '../src/model/data.ts';
import { chart, largeCrd } from '../test/support/charts.ts';
import { folder, run } from '../test/support/cli.ts';
import { stage } from './cases.ts';

const lightIn = ({ report }) => report.trials.filter(({ lightSchemas }) => lightSchemas).map(({ id }) => id);

test('trials that share an install, one of which loses the CRD, end as they do under --isolate', {
  tags: 'slow',
}, async () => {
  const trials = ['upgrade', 'rollback'].map((name) => `--trial=default/helm:default/${name}`);
  const args = [...stage('templates-to-crds-dir', folder()), ...trials, '--trial=default/flux:CreateReplace/upgrade'];
  const [shared, isolated] = await Promise.all([run(args), run([...args, '--isolate'])]);
  expect(shared.report?.trials.filter(({ outcome }) => outcome).length, shared.all).toBe(3);
  expect(shared.rules('error')).toContain('crd-deleted');
  expect(differences(shared.report, isolated.report, ['shared', 'isolated'])).toEqual([]);
  expect(shared.report.findings).toEqual(isolated.report.findings);
});

test('light schemas change no outcome, and are not used where the real CRD is too large', {
  tags: 'slow',
}, async () => {
  const dir = folder(chart('chart', { 'templates/w.yaml': largeCrd('Widget', 300) }));
  const scenarios = ['install', 'uninstall', 'drift-crd-edited'].map((name) => `--scenario=${name}`);
  const args = [`${dir}/chart`, '--from=none', '--manager=helm', '--manager=argocd', ...scenarios];
  const [shared, isolated] = await Promise.all([run(args), run([...args, '--isolate'])]);
  expect(lightIn(shared), shared.all).toEqual([
    'default/helm:default/drift-crd-edited',
    'default/argocd:server-side/uninstall',
    'default/argocd:server-side/drift-crd-edited',
  ]);
  expect(lightIn(isolated)).toEqual([]);
  expect(differences(shared.report, isolated.report, ['shared', 'isolated'])).toEqual([]);
  expect(shared.report.findings).toEqual(isolated.report.findings);
});

test.concurrent.for([
  ['adds a field', 211, ['default/helm:default/rollback']],
  ['removes a field', 209, []],
  [
    'is a hook, which a rollback leaves stale',
    211,
    [],
    { 'helm.sh/hook': 'pre-install,pre-upgrade', 'helm.sh/hook-delete-policy': 'hook-failed' },
  ],
])(
  'a rollback has light schemas only where they change nothing: the CRD %s',
  { tags: 'slow' },
  async ([, fields, light, annotations]) => {
    const files = (size) => ({
      'templates/w.yaml': mergeValues(largeCrd('Widget', size), { metadata: { annotations: annotations ?? {} } }),
    });
    const dir = folder({
      ...chart('from', files(210)),
      ...chart('to', files(fields), { version: '2.0.0' }),
    });
    const scenarios = ['upgrade', 'uninstall', 'rollback'].map((name) => `--scenario=${name}`);
    const args = [`${dir}/to`, `--from=${dir}/from`, '--manager=helm', ...scenarios];
    const [shared, isolated] = [await run(args), await run([...args, '--isolate'])];
    expect(lightIn(shared), shared.all).toEqual(light);
    expect(differences(shared.report, isolated.report, ['shared', 'isolated'])).toEqual([]);
    expect(shared.report.findings).toEqual(isolated.report.findings);
  },
);
