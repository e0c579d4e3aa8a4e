import { availableParallelism } from 'node:os';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import { differences } from '../../scripts/seatrial.ts';
import { folder, run } from '../../test/support/cli.ts';
import { stage } from '../cases.ts';

test('twenty runs of a mixed plan, with every core kept busy, give the same outcomes', async () => {
  const spinners = Array.from({ length: availableParallelism() }, () =>
    execa(process.execPath, ['-e', 'for (;;);'], { reject: false }),
  );
  onTestFinished(() => spinners.forEach((spinner) => spinner.kill('SIGKILL')));
  const args = [
    ...stage('keep-too-late', folder()),
    ...['helm', 'flux:CreateReplace', 'crossplane:full', 'argocd:client-side', 'olm'].map(
      (name) => `--manager=${name}`,
    ),
    ...[
      'upgrade',
      'upgrade-switch',
      'rollback',
      'reinstall',
      'switch-mode',
      'drift-crd-edited',
      'drift-crd-deleted',
    ].map((name) => `--scenario=${name}`),
    '--mode=default',
    '--jobs=2',
  ];
  const first = await run(args);
  expect(first.report.trials.filter(({ outcome }) => outcome).length, first.all).toBeGreaterThanOrEqual(29);
  expect(first.rules('error')).toContain('crd-deleted');
  for (let round = 2; round <= 20; round++) {
    const { report } = await run(args);
    expect(differences(first.report, report, ['run 1', `run ${round}`])).toEqual([]);
    expect(report.findings).toEqual(first.report.findings);
  }
});
