// e2e/recordings.test.ts shows that one recording is what a trial writes today. No other may lack what that one has.
import { expect, test } from 'vitest';
import { NOTHING } from '../../src/model/record.ts';
import { CASES, CHANGES } from '../support/cases.ts';
import { recorded } from '../support/recordings.ts';

function partsOf(name) {
  const recording = recorded(name);
  const cases = (recording.cases ?? [recording]).filter(({ trials }) => trials);
  const attempts = cases.flatMap(({ trials }) => trials).flatMap((trial) => trial.attempts);
  const records = attempts
    .flatMap(({ steps }) => steps)
    .flatMap((record) => [record, ...record.workarounds.flatMap(({ taken }) => taken)]);
  const snapshots = records.flatMap(({ before, after }) => [before, after]);
  return {
    variant: cases.flatMap(({ underTest }) => Object.values(underTest.variants)),
    facts: attempts.flatMap(({ facts }) => facts ?? []),
    record: records,
    step: records.map(({ step }) => step),
    // Only some managers have a recovery.
    traits: records.map(({ step }) => ({ recovery: [], ...step.policy.traits })),
    snapshot: snapshots,
    crd: snapshots.flatMap(({ crds }) => Object.values(crds)),
  };
}

const commonKeys = (all) => Object.keys(all[0]).filter((key) => all.every((one) => key in one));
const model = Object.entries(partsOf('accept-today')).flatMap(([part, all]) =>
  commonKeys(all).map((key) => [part, key]),
);
const REQUIRED = [...model, ...Object.keys(NOTHING).map((key) => ['snapshot', key])];

test.each(Object.keys({ ...CASES, ...CHANGES }))("%s has today's shape", (name) => {
  const parts = partsOf(name);
  expect(parts.record).not.toEqual([]);
  const lacking = REQUIRED.filter(([part, key]) => parts[part].some((one) => !(key in one)));
  expect(lacking, `use "npm run record -- ${name}"`).toEqual([]);
});
