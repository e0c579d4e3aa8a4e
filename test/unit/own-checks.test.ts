// The maintainer's commands and the chart's tests: which is which, what the report says of them, and what they may print.
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { resolveSettings } from '../../src/config/settings.ts';
import { earlierNameOf, testsOf } from '../../src/model/chart-tests.ts';
import { tail } from '../../src/model/words.ts';
import { Secrets } from '../../src/report/secrets.ts';
import { coverageFacts, provenanceOf } from '../../src/report/wording.ts';
import { lastWords } from '../../src/trial/observe/containers.ts';
import { coverageOf, joinCoverage } from '../../src/verdict/coverage.ts';
import { lastStep, recorded, reportOf } from '../support/recordings.ts';

const UPGRADE = 'default/helm:default/upgrade';

function hook(name, file = 'tests.yaml', weight = '') {
  const annotations = { 'helm.sh/hook': 'test', 'helm.sh/hook-weight': weight };
  return { file, placement: 'hook', object: { apiVersion: 'v1', kind: 'Pod', metadata: { name, annotations } } };
}

test('tests run in the order that Helm gives them', () => {
  const objects = [hook('clean', 'a', '10'), hook('read'), hook('ping'), hook('write', 'b', '-1')];
  expect(testsOf({ objects }).map(({ metadata }) => metadata.name)).toEqual(['write', 'ping', 'read', 'clean']);
});

test.each([
  ['by its name', [hook('a'), hook('b')], [hook('b', 'moved.yaml'), hook('c')], ['b', 'a']],
  ['by its file', [hook('a-x', 'a'), hook('b-x', 'b')], [hook('b-y', 'b'), hook('a-y', 'a')], ['b-x', 'a-x']],
  ['by its place in a file', [hook('x2'), hook('x1')], [hook('y1'), hook('y2')], ['x2', 'x1']],
  ['as the only one', [hook('a', 'a')], [hook('b', 'b')], ['a']],
  ['unless it is new', [hook('a')], [hook('new'), hook('a')], [undefined, 'a']],
])('a test is known again %s', (_how, was, is, names) => {
  const earlierName = ({ object }) => earlierNameOf(object.metadata.name, { objects: was }, { objects: is });
  expect(is.map(earlierName)).toEqual(names);
});

describe('the report', () => {
  const covered = (edit) => {
    const recording = recorded('habits', UPGRADE);
    for (const variant of Object.values(recording.underTest.variants)) variant.objects.push(hook('ping'));
    edit(lastStep(recording), recording.trials[0].attempts[0]);
    return coverageOf(recording.underTest, recording.trials, { beforeUpgrade: 'true', afterUpgrade: 'true' });
  };
  const lineOf = (coverage) => coverageFacts(coverage).find(({ label }) => label === 'Your checks').text;
  const ran = (step) => {
    step.commands.push({ command: '# before-upgrade', output: '' });
    step.checks = [{ result: 'passed' }, { test: 'ping', result: 'failed' }];
  };

  test('says which checks passed, failed or never ran, in one run or in shards', () => {
    const [idle, busy] = [covered(() => undefined), covered(ran)];
    expect(lineOf(idle)).toMatch(/^Not run: after-upgrade, before-upgrade(,| and) test ping\.$/);
    expect(lineOf(busy)).toMatch(/^Failed: test ping\. Passed: after-upgrade(,| and) before-upgrade\.$/);
    expect(lineOf(joinCoverage([idle, busy]))).toBe(lineOf(busy));
  });

  test('counts a command that left no answer as failed', () => {
    const stopped = covered((_step, attempt) =>
      Object.assign(attempt, { unknown: { reason: 'before-upgrade failed' } }),
    );
    expect(lineOf(stopped)).toMatch(/^Failed: before-upgrade\. Not run/);
  });

  test('names both clusters where a trial ran on both', async () => {
    const recording = recorded('habits', UPGRADE);
    const [record] = recording.trials;
    record.withoutPods = structuredClone(record.attempts[0]);
    Object.assign(record.attempts[0].facts, { cluster: 'kind', pods: true });
    expect(provenanceOf(await reportOf(recording)).join()).toMatch(/Ran on kind(,| and) local/);
  });
});

describe('no secret shows', () => {
  test('that a script read from the environment', async () => {
    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('API_TOKEN', 'correct-horse');
    vi.stubEnv('DATABASE', 'postgres://me:battery9staple@db');
    const secrets = await Secrets.of(await resolveSettings('chart', { afterUpgrade: './check.sh' }));
    expect(secrets.mask(`correct-horse battery9staple ${process.cwd()}`)).toBe(`*** *** ${process.cwd()}`);
  });

  test('in half, where long output is cut', () => {
    expect(tail('key: correct horse\nrefused', 17)).toBe('…\nrefused');
    expect(tail('key: correct-horse refused', 17)).toBe('… refused');
    expect(tail('refused', 17)).toBe('refused');
  });

  test("that was generated in the cluster, in a pod's log", async () => {
    const metadata = { name: 'app', namespace: 'own' };
    const status = { containerStatuses: [{ name: 'app', state: { terminated: { exitCode: 1 } } }] };
    const objects = [
      { apiVersion: 'v1', kind: 'Pod', metadata, status },
      { apiVersion: 'v1', kind: 'Secret', metadata, data: { password: btoa('Xk29fjQ0pz') } },
    ];
    const api = {
      list: async (of) => objects.filter(({ kind }) => kind === of.kind),
      path: async () => '',
      http: { text: async () => 'cannot log in with Xk29fjQ0pz\n' },
    };
    const refs = [{ apiVersion: 'apps/v1', kind: 'Deployment', ...metadata }];
    expect(await lastWords(api, refs)).toBe('cannot log in with ***');
  });
});
