import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/seatrial.ts';
import { commit, folder, reportIn } from '../../test/support/cli.ts';
import { startMirror } from '../../test/support/mirror.ts';
import { stage } from '../cases.ts';
import { bareMachine, expectCheckToWork, expectFixToWork } from '../installed.ts';

test('installed from a git URL, with only Node and git, check, run and fix work', async () => {
  const [cwd, repository] = [folder(), folder()];
  for (const name of ['package.json', 'package-lock.json', '.npmrc', 'dist', 'schemas', 'action.yml'])
    cpSync(join(ROOT, name), join(repository, name), { recursive: true });
  await execa(
    'npm',
    ['install', '--global', '--offline', `--prefix=${cwd}/prefix`, `git+file://${commit(repository, {})}`],
    { cwd },
  );
  using mirror = await startMirror();
  const machine = bareMachine(join(cwd, 'prefix/bin/seatrial'), mirror);
  await expectCheckToWork(machine);

  const args = ['run', ...stage('templates-to-crds-dir', cwd), '--trial=default/helm:default/upgrade'];
  const { exitCode, all } = await machine.seatrial(args, cwd);
  expect(exitCode, all).toBe(1);
  expect(reportIn(join(cwd, 'seatrial-report')).findings).toMatchObject([{ rule: 'crd-deleted' }]);

  await expectFixToWork(machine);
});
