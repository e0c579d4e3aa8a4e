import { expect, test } from 'vitest';
import { neverRan } from '../../src/model/record.ts';
import { route } from '../../src/trial/run/route.ts';
import { recorded } from '../support/recordings.ts';

const facts = { cluster: 'kind', kubernetesVersion: '1.34', standIns: [] };
const stopped = (problem) => ({ facts, steps: [], unknown: { reason: 'why', problem } });
const ATTEMPTS = {
  answered: { facts, steps: [] },
  'pods-not-run': stopped('pods-not-run'),
  'needs-pods': stopped('needs-pods'),
  'a fault': stopped(),
  'no cluster': neverRan('it did not start'),
};
const [UPGRADE, SECOND, FLUX] = [
  'helm:default/upgrade',
  'helm:default/second-release',
  'flux:Create/drift-object-edited',
];

test.each([
  [UPGRADE, '', [], 'kind'],
  [UPGRADE, '', ['answered'], undefined],
  [UPGRADE, '', ['pods-not-run'], 'local'],
  [UPGRADE, '', ['no cluster'], 'local'],
  [UPGRADE, '', ['a fault'], undefined],
  [UPGRADE, '', ['pods-not-run', 'needs-pods'], undefined],
  [SECOND, '', [], 'local'],
  [SECOND, '', ['answered'], undefined],
  [SECOND, '', ['needs-pods'], 'kind'],
  [SECOND, '', ['a fault'], undefined],
  [SECOND, '', ['needs-pods', 'pods-not-run'], undefined],
  [SECOND, 'with a Job that installs CRDs', [], 'kind'],
  [FLUX, '', [], 'local'],
  [FLUX, 'real', [], 'kind'],
  [FLUX, 'real', ['pods-not-run'], undefined],
  [FLUX, 'real', ['no cluster'], undefined],
])('%s %s, after %j, goes to %s', (id, how, attempts, destination) => {
  const { underTest, trials } = recorded('habits', `default/${id}`);
  const [{ trial }] = trials;
  if (how === 'real') for (const { policy } of trial.steps) policy.controller = 'real';
  else if (how) for (const variant of Object.values(underTest.variants)) variant.crdJobs = variant.objects.slice(0, 1);
  expect(
    route(
      { underTest, settings: {} },
      trial,
      attempts.map((name) => ATTEMPTS[name]),
    ),
  ).toBe(destination);
});
