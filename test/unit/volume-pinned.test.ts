import { expect, test } from 'vitest';
import { STEP_RULES } from '../../src/verdict/rules.ts';
import { objections, upgradeOf } from '../support/manifests.ts';

const claim = (volumeName) => ({
  apiVersion: 'v1',
  kind: 'PersistentVolumeClaim',
  metadata: { name: 'data' },
  spec: { volumeName },
});
const volume = { apiVersion: 'v1', kind: 'PersistentVolume', metadata: { name: 'restored' } };
const rules = STEP_RULES.filter(({ causes }) => causes.includes('reference-broken/volume-pinned'));

test.each([
  ['a user pins a claim', 'user', [claim()], [claim('restored')], ['warning volume-pinned']],
  ['its volume was in git already', 'user', [claim(), volume], [claim('restored'), volume], ['warning volume-pinned']],
  ['its volume is new', 'user', [claim()], [claim('restored'), volume], []],
  ['it was pinned already', 'user', [claim('restored')], [claim('restored')], []],
  ['a chart pins it for every user', 'maintainer', [claim()], [claim('restored')], []],
])('a claim is taken to be bound to the volume that it names, or not: %s', (_what, audience, from, to, expected) => {
  const judged = upgradeOf(from, to);
  judged.underTest.audience = audience;
  expect(objections(judged, ...rules)).toEqual(expected);
});
