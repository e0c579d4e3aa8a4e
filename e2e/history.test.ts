import { join } from 'node:path';
import { expect, test } from 'vitest';
import { judged, SKIPPED, STORED, tagged } from './history-runs.ts';
import { argumentsOf, MISSES } from './miss.ts';

test.concurrent('a chain of upgrades, from a list of folders, meets a version that is still stored', {
  tags: 'slow',
}, async () => {
  const name = 'stored-version-chain';
  expect(await judged([...argumentsOf(name), `--history=${join(MISSES, name, 'v1')}`])).toMatchObject({
    findings: [STORED],
    paths: ['1.0.0: directly', '0.9.0: no way'],
  });
});

test.concurrent("a skip from one of a repository's tags loses a CRD, and the way round is tried", async () => {
  expect(await judged(tagged('keep-release-skipped'))).toMatchObject({
    findings: [`error ${SKIPPED}`],
    all: expect.stringContaining('Tell users of 0.9.0 to upgrade to 1.0.0 first.'),
  });
});
