// Which commit `check` compares with, in checkouts made as actions/checkout makes them.
import { basename, join } from 'node:path';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { Changes } from '../src/chart/changed.ts';
import { resolveSettings } from '../src/config/settings.ts';
import { openSides, repositoryOf } from '../src/gitops/sides.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { commit, folder, git, write } from './support/cli.ts';
import { quietHost } from './support/programs.ts';

const ZERO = '0'.repeat(40);
let origin: string;
const sha: Record<string, string> = {};

// root - fork - main - merged        The file `at` names each commit.
//          \            /
//           first - second           `forced` leaves `first` too, and no branch holds it.
beforeAll(() => {
  origin = folder();
  const add = (name: string) => (sha[name] = git(commit(origin, { at: name }), 'rev-parse', 'HEAD'));
  for (const name of ['root', 'fork', 'main']) add(name);
  git(origin, 'checkout', '-qb', 'bump', sha.fork);
  for (const name of ['first', 'second']) add(name);
  git(origin, 'checkout', '-q', sha.first);
  add('forced');
  git(origin, 'checkout', '-q', sha.main);
  git(origin, 'merge', '-q', '-X', 'theirs', '-m', 'merge', 'bump');
  sha.merged = git(origin, 'rev-parse', 'HEAD');
  git(origin, 'update-ref', 'refs/pull/7/merge', sha.merged);
  git(origin, 'update-ref', 'refs/pull/7/head', sha.second);
  git(origin, 'checkout', '-q', 'main');
});
afterEach(() => vi.unstubAllEnvs());

function checkout(name: string, shallow = true): string {
  const dir = folder();
  git(dir, 'init', '-q');
  git(dir, 'remote', 'add', 'origin', `file://${origin}`);
  git(
    dir,
    'fetch',
    '-q',
    ...(shallow ? ['--depth=1', 'origin'] : ['origin', '+refs/heads/*:refs/remotes/origin/*']),
    sha[name],
  );
  git(dir, 'checkout', '-q', sha[name]);
  return dir;
}

function on(name: string, payload: unknown, at: string, ref = 'refs/heads/main'): void {
  vi.stubEnv('GITHUB_EVENT_NAME', name);
  vi.stubEnv('GITHUB_EVENT_PATH', name && join(folder({ event: JSON.stringify(payload) }), 'event'));
  vi.stubEnv('GITHUB_SHA', sha[at]);
  vi.stubEnv('GITHUB_REF', ref);
  vi.stubEnv('GITHUB_BASE_REF', '');
}

async function baseOf(dir: string, base?: string): Promise<string> {
  await using workspace = await Workspace.open(quietHost);
  const options = { paths: [dir], base, reportDir: join(dir, 'out') };
  return (await openSides(workspace, await repositoryOf(workspace, [dir]), options)).base.files.text('at');
}

const push = (before: string, after: string) =>
  on('push', { before: sha[before] ?? before, after: sha[after], repository: { default_branch: 'main' } }, after);
const pull = () => ({ head: { sha: sha.second }, base: { sha: sha.main } });
const OF_PULL_REQUEST = {
  pull_request_target: () => ({ pull_request: pull() }),
  workflow_run: () => ({ workflow_run: { event: 'pull_request', head_sha: sha.second, pull_requests: [pull()] } }),
  issue_comment: () => ({ issue: { number: 7, pull_request: {} } }),
};

describe.each([true, false])('with shallow: %s', (shallow) => {
  test.each([
    ['of two commits', 'root', 'main', 'root'],
    ['that is forced', 'forced', 'second', 'forced'],
    ['of a new branch', ZERO, 'second', 'fork'],
  ])('a push %s', async (_name, before, after, expected) => {
    push(before, after);
    const dir = checkout(after, shallow);
    expect(await baseOf(dir)).toBe(expected);
    expect(await baseOf(dir, sha[before] ?? before)).toBe(expected);
    // Only the search for where a branch began needs the history.
    expect(git(dir, 'rev-parse', '--is-shallow-repository')).toBe(String(shallow && before !== ZERO));
  });

  test('a merge queue', async () => {
    on('merge_group', { merge_group: { base_sha: sha.main, head_sha: sha.merged } }, 'merged');
    expect(await baseOf(checkout('merged', shallow))).toBe('main');
  });

  test('a pull request, as merged, as its branch, and with a commit that the job has added', async () => {
    on('pull_request', { pull_request: pull() }, 'merged', 'refs/pull/7/merge');
    expect(await baseOf(checkout('merged', shallow))).toBe('main');
    expect(await baseOf(checkout('second', shallow))).toBe('fork');
    expect(await baseOf(commit(checkout('second', shallow), { more: '' }))).toBe('fork');
  });

  test.each(Object.entries(OF_PULL_REQUEST))('%s needs the pull request checked out', async (name, payload) => {
    on(name, payload(), 'main');
    vi.stubEnv('GITHUB_REPOSITORY', basename(origin));
    expect(await baseOf(checkout('merged', shallow))).toBe('main');
    const dir = write(checkout('main', shallow), { 'left-by-a-step': '' });
    const refusal = /does not hold the change .* give actions\/checkout "ref: .*\$\{\{ github\.event\./;
    await expect(baseOf(dir)).rejects.toThrow(refusal);
    await expect(baseOf(dir, sha.fork)).rejects.toThrow(refusal);
    await using workspace = await Workspace.open(quietHost);
    await expect(new Changes(workspace, 'HEAD').reasonToTry(await resolveSettings(dir, {}))).rejects.toThrow(refusal);
  });
});

test("the run of a fork's pull request, which names no base, is compared with where it left main", async () => {
  on('workflow_run', { workflow_run: { event: 'pull_request', head_sha: sha.second, pull_requests: [] } }, 'main');
  expect(await baseOf(checkout('second', false))).toBe('fork');
});

test('the base branch is refused even where origin does not say what the pull request is', async () => {
  on('issue_comment', { issue: { number: 8, pull_request: {} } }, 'main');
  await expect(baseOf(checkout('main'))).rejects.toThrow('does not hold the change');
});

test('a base that origin no longer has is not replaced by a guess', async () => {
  push('1'.repeat(40), 'second');
  await expect(baseOf(checkout('second', false))).rejects.toThrow(
    /1111111 .* could not be fetched .* "changed-since" .* "base"/,
  );
});

test('the event says nothing of another repository', async () => {
  on('pull_request_target', { pull_request: pull() }, 'main');
  expect(await baseOf(commit(commit(folder(), { at: 'own' }), { at: 'new' }), 'HEAD~')).toBe('own');
});

test('a commit is not compared with itself, unless files were edited since', async () => {
  on('', {}, '');
  const dir = write(checkout('main', false), { 'out/report.json': '{}', 'seatrial-report/report.json': '{}' });
  for (const base of [undefined, 'HEAD'])
    await expect(baseOf(dir, base)).rejects.toThrow(/is the commit that is checked out.* Set base/);
  expect(await baseOf(write(dir, { 'new.yaml': '' }))).toBe('main');
});

test('a file that a step left does not stand in for the change that an event is about', async () => {
  on('workflow_run', { workflow_run: { event: 'push', head_sha: sha.main, pull_requests: [] } }, 'main');
  await expect(baseOf(write(checkout('main', false), { log: '' }))).rejects.toThrow(
    'is the commit that is checked out',
  );
});
