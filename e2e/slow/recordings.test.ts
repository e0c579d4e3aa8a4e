import { expect, test } from 'vitest';
import { CASES, CHANGES } from '../../test/support/cases.ts';
import { brief, judged, recorded } from '../../test/support/recordings.ts';
import { recordAgain, STALE, steady } from '../record-again.ts';

const ALL = Object.entries({ ...CASES, ...CHANGES });
const isRandom = ([, { files = {} }]) => /\b(?:rand[A-Z]\w+|gen[A-Z]\w+|uuidv4|now)\b/.test(JSON.stringify(files));

/** Each text gives way to its type. */
const shapeOf = (recording) =>
  JSON.parse(JSON.stringify(steady(recording)), (_key, value) => (typeof value === 'string' ? 'text' : value));

test.each(ALL.filter((entry) => !isRandom(entry)))('%s is recorded the same again', async (name, recordedCase) => {
  expect(steady(await recordAgain(recordedCase)), STALE).toEqual(steady(recorded(name)));
});

test.each(ALL.filter(isRandom))(
  '%s, which renders random values, has the same shape and findings',
  async (name, recordedCase) => {
    const [again, stored] = [await recordAgain(recordedCase), recorded(name)];
    expect(shapeOf(again), STALE).toEqual(shapeOf(stored));
    expect(judged(again).findings.map(brief), STALE).toEqual(judged(stored).findings.map(brief));
  },
);
