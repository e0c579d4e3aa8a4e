import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { ROOT } from '../scripts/seatrial.ts';
import { ENV, folder } from './support/cli.ts';

test('the packed command installs with no dependency, and works outside the checkout', async () => {
  const dir = folder();
  await execa('npm', ['pack', ROOT], { cwd: dir });
  await execa('npm', ['install', '--global', '--offline', `--prefix=${dir}/prefix`, join(dir, readdirSync(dir)[0])], {
    cwd: dir,
  });
  const { stdout } = await execa(
    join(dir, 'prefix/bin/seatrial'),
    ['plan', join(ROOT, 'examples/widget-operator/v2'), '--from=none'],
    { cwd: dir, env: ENV },
  );
  expect(stdout).toContain('default/helm:default/uninstall');
});
