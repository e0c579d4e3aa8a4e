// e2e/slow/recordings.test.ts has every recording.
import { expect, test } from 'vitest';
import { CASES, CHANGES } from '../test/support/cases.ts';
import { recorded, recordedChange } from '../test/support/recordings.ts';
import { recordAgain, STALE, steady } from './record-again.ts';

test('a run writes what its recording holds', async () => {
  expect(steady(await recordAgain(CASES['accept-today'])), STALE).toEqual(steady(recorded('accept-today')));
});

test('a check of one release writes what its recording holds', async () => {
  const { planned, cases } = recordedChange('bumps', 'ops/pruned');
  const shard = `${planned.indexOf('ops/pruned') + 1}/${planned.length}`;
  const again = await recordAgain({ ...CHANGES.bumps, flags: { ...CHANGES.bumps.flags, shard } });
  expect(steady(again.cases), STALE).toEqual(steady(cases));
});
