import { existsSync, symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { describe, expect, test } from 'vitest';
import { Api } from '../src/cluster/api/api.ts';
import { identifyProcess } from '../src/tools/workspace.ts';
import { chart } from './support/charts.ts';
import { commit, folder, start, write } from './support/cli.ts';

describe.concurrent('a repository that another user owns', () => {
  /** Only root can give files away. Git has a switch for the same effect, for its own tests. */
  function checkout() {
    const workspace = folder();
    const repo = commit(join(workspace, 'a "b"'), chart('demo'), 'v1.0.0');
    write(repo, chart('demo', {}, { version: '1.1.0' }));
    const isRoot = process.getuid() === 0;
    if (isRoot) execaSync('chown', ['-R', '12345', workspace]);
    const env = {
      GIT_CONFIG_GLOBAL: '/dev/null',
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_TEST_ASSUME_DIFFERENT_OWNER: isRoot ? '0' : '1',
    };
    const plan = (more, ...args) =>
      start(['plan', join(repo, 'demo'), '--format=json', ...args], { env: { ...env, ...more } });
    return { workspace, repo, plan };
  }

  test("is read where it is in the runner's workspace", async () => {
    const { workspace, plan } = checkout();
    const { stdout, stderr } = await plan({ GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: workspace });
    expect(stderr).not.toContain('error');
    expect(JSON.parse(stdout).from.version).toBe('1.0.0');
  });

  test('is refused anywhere else, with the command to run, unless git is not needed', async () => {
    const { workspace, repo, plan } = checkout();
    const beside = join(write(workspace, { 'a/file': '' }), 'a');
    for (const env of [
      { GITHUB_ACTIONS: '', GITHUB_WORKSPACE: workspace },
      { GITHUB_ACTIONS: 'true', GITHUB_WORKSPACE: beside },
    ]) {
      expect(await plan(env)).toMatchObject({
        exitCode: 2,
        stderr: expect.stringContaining(`run: git config --global --add safe.directory '${repo}'`),
      });
    }
    expect((await plan({}, '--from=none')).exitCode).toBe(0);
  });
});

test('clean removes only a folder that holds the record of a run', async () => {
  const ended = JSON.stringify({ ...(await identifyProcess(process.pid)), pid: 2 ** 30 });
  const tmp = folder({
    'seatrial-run-killed/owner.json': ended,
    'seatrial-run-42/notes.txt': 'mine',
    'seatrial-run-43/owner.json': '{"team": "a"}',
    'seatrial-run-44/owner.json': 'me',
    'elsewhere/owner.json': ended,
  });
  symlinkSync('elsewhere', join(tmp, 'seatrial-run-link'));
  const others = ['42', '43', '44', 'link'].map((name) => join(tmp, `seatrial-run-${name}`));
  for (const dir of others) utimesSync(dir, 0, 0);
  expect((await start(['clean'], { env: { TMPDIR: tmp } })).stdout).toBe('Cleaned up after 1 run.');
  expect([join(tmp, 'seatrial-run-killed'), ...others].filter((dir) => existsSync(dir))).toEqual(others);
});

test.each([undefined, '', '.', '..'])('the name %j is never a request for a collection', async (name) => {
  const sent = [];
  const send = async (method, path) => void sent.push(`${method} ${path}`);
  const api = new Api({ json: send, text: send });
  api.resourceOf = async () => ({ plural: 'jobs', namespaced: true });
  const ref = { apiVersion: 'batch/v1', kind: 'Job', namespace: 'a', name };
  const object = { ...ref, metadata: { name, namespace: 'a' } };
  await Promise.all([api.get(ref), api.metadata(ref), api.delete(ref)]);
  for (const write of [() => api.patch(ref, {}), () => api.replace(object), () => api.apply(object)])
    await expect(write()).rejects.toThrow('a Job has no name');
  await api.create(object);
  expect(sent).toEqual(['POST /apis/batch/v1/namespaces/a/jobs']);
});
