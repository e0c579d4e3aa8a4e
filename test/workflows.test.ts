import { execa } from 'execa';
import { expect, test } from 'vitest';
import which from 'which';
import { folder } from './support/cli.ts';
import { WORKFLOWS } from './support/docs.ts';

const ACTIONLINT = which.sync('actionlint', { nothrow: true });
if (!ACTIONLINT) console.warn('SKIPPED: linting the workflows needs actionlint on PATH.');

test.skipIf(!ACTIONLINT)('every workflow passes actionlint', async () => {
  const files = Object.fromEntries(WORKFLOWS.map((text, index) => [`${index}.yml`, text]));
  const { exitCode, all } = await execa(ACTIONLINT, Object.keys(files), {
    cwd: folder(files),
    reject: false,
    all: true,
  });
  expect(exitCode, all).toBe(0);
});
