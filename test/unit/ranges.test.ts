import { expect, test } from 'vitest';
import { highestTag, isRange } from '../../src/chart/declared/ranges.ts';

const TAGS = ['latest', '1.1.0', 'v1.2.0', 'v1.2.1', '1.3.0_build', '2.0.0-rc.1'];

test.each([
  ['*', '1.3.0_build'],
  ['1.2', 'v1.2.1'],
  ['>=1.0.0, <1.3.0', 'v1.2.1'],
  ['~1.2 != 1.2.1', 'v1.2.0'],
  ['>=1.0.0-0', '2.0.0-rc.1'],
  ['3.x || =<1.1.0', '1.1.0'],
  ['3.x', undefined],
])('%s chooses %s', (range, tag) => {
  expect(highestTag(TAGS, range)).toBe(tag);
});

test('a version, a branch or a commit is no range', () => {
  const all = ['', '1.2', 'v1.2.3-rc.1', '1.2.3_a', 'main', 'HEAD', '1234abc', 'sha256:ab', '1.x', '>1, !=2.0.0'];
  expect(all.filter(isRange)).toEqual(['1.x', '>1, !=2.0.0']);
});
