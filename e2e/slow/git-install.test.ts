import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { ROOT } from '../../scripts/seatrial.ts';
import { commit, ENV, folder, reportIn } from '../../test/support/cli.ts';
import { stage } from '../cases.ts';

test('installed from a git URL, with no dependency, the command runs trials', async () => {
  const [cwd, repository] = [folder(), folder()];
  for (const name of ['package.json', 'package-lock.json', '.npmrc', 'dist', 'schemas', 'action.yml'])
    cpSync(join(ROOT, name), join(repository, name), { recursive: true });
  await execa(
    'npm',
    ['install', '--global', '--offline', `--prefix=${cwd}/prefix`, `git+file://${commit(repository, {})}`],
    { cwd },
  );
  const args = [
    'run',
    ...stage('templates-to-crds-dir', cwd),
    '--cluster=local',
    '--trial=default/helm:default/upgrade',
  ];
  const { exitCode, all } = await execa(join(cwd, 'prefix/bin/seatrial'), args, {
    cwd,
    env: ENV,
    reject: false,
    all: true,
  });
  expect(exitCode, all).toBe(1);
  expect(reportIn(join(cwd, 'seatrial-report')).findings).toMatchObject([{ rule: 'crd-deleted' }]);
});
