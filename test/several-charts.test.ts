// Which charts a run takes up, and what it says when it needs no cluster for any of them.
import { readdirSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { run } from '../src/index.ts';
import { asksForList, chooseCharts } from '../src/library/choose.ts';
import { Programs } from '../src/tools/programs.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { startAction } from './support/action.ts';
import { chart } from './support/charts.ts';
import { commit, folder, git, reportIn, start, write } from './support/cli.ts';
import { quietHost } from './support/programs.ts';

const own = (name, files = {}, more = {}) => chart(`charts/${name}`, files, { name, ...more });
const EDIT_A = { 'charts/a/values.yaml': { size: 2 } };

/** On the branch `feature`, which has left `main` with this edit. */
function pullRequest(files, edit) {
  const repo = commit(folder(), { ...own('a'), ...own('b'), ...files });
  git(repo, 'checkout', '-qb', 'feature');
  if (typeof edit === 'function') edit(repo);
  return commit(repo, typeof edit === 'function' ? {} : edit);
}

async function chosen(repo, operands, given = {}) {
  await using workspace = await Workspace.open(quietHost);
  const inRepo = operands.map((operand) => operand.replace(/^!?/, `$&${repo}/`));
  const { choices } = await chooseCharts(workspace, inRepo, given);
  return choices.map((choice) => `${relative(repo, choice.chart)} ${choice.status}`);
}
const changed = (repo, given = {}) => chosen(repo, ['charts/*'], { changedSince: 'auto', ...given });

function on(name, payload) {
  vi.stubEnv('GITHUB_EVENT_NAME', name);
  vi.stubEnv('GITHUB_EVENT_PATH', join(folder({ event: JSON.stringify(payload) }), 'event'));
}

beforeEach(() => {
  for (const name of ['EVENT_NAME', 'EVENT_PATH', 'REF', 'BASE_REF', 'WORKFLOW_REF']) vi.stubEnv(`GITHUB_${name}`, '');
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

describe('a pattern', () => {
  const files = {
    ...own('a', { 'files/templates/mail.txt': '' }),
    ...chart('charts/a/charts/inner'),
    ...own('b'),
    ...own('common', {}, { type: 'library' }),
    'charts/README.md': '',
    'charts/docs/index.md': '',
  };

  test.each(['charts/*', 'charts/*/', 'charts/**', '**/charts/*', '**/Chart.yaml', 'charts/{a,b,common}'])(
    '%s finds the charts, and neither subcharts nor other files',
    async (pattern) => {
      expect(await chosen(folder(files), [pattern])).toEqual([
        'charts/a wanted',
        'charts/b wanted',
        'charts/common skipped',
      ]);
    },
  );

  test('finds a subchart that it spells out, each chart once, and none that ! takes out', async () => {
    const operands = ['charts/*/charts/*', 'charts/[ab]', 'charts/a/', '!charts/b'];
    expect(await chosen(folder(files), operands)).toEqual(['charts/a/charts/inner wanted', 'charts/a wanted']);
  });

  test.each(['helm/*', 'charts/*.md', 'charts/co*'])(
    '%s, which matches nothing to try, is refused beside a good one',
    async (pattern) => {
      await expect(chosen(folder(files), ['charts/a', pattern])).rejects.toThrow(
        'matches no chart that can be installed',
      );
    },
  );

  test('is suggested for a folder of charts', async () => {
    await expect(chosen(folder(files), ['charts/a', 'charts'])).rejects.toThrow(/a pattern such as .*charts\/\*$/);
  });

  test('gives a list however much it matches', () => {
    const asked = [['charts/*'], ['a', 'b'], ['a'], ['https://example.com/a.tgz?token=1']];
    expect(asked.map((operands) => asksForList(operands, {}))).toEqual([true, true, false, false]);
    expect(asksForList(['a'], { changedSince: 'auto' })).toBe(true);
  });
});

describe('changed-since', () => {
  test('tries a chart that is added, and names one that is deleted', async () => {
    const repo = pullRequest({ ...own('old'), ...chart('charts/old/charts/inner'), ...chart('elsewhere') }, (dir) => {
      git(dir, 'rm', '-rq', 'charts/old', 'elsewhere');
      write(dir, own('new'));
    });
    expect(await changed(repo)).toEqual([
      'charts/a unchanged',
      'charts/b unchanged',
      'charts/new wanted',
      'charts/old removed',
    ]);
  });

  test.each(['charts/*', 'charts/**'])('tries a chart under %s that has lost only its Chart.yaml', async (pattern) => {
    const repo = pullRequest({}, (dir) => git(dir, 'rm', '-q', 'charts/a/Chart.yaml'));
    expect((await chosen(repo, [pattern], { changedSince: 'main' })).sort()).toEqual([
      'charts/a wanted',
      'charts/b unchanged',
    ]);
  });

  test('tries the charts that depend on a library that changed', async () => {
    const dependencies = [{ name: 'common', version: '1.0.0', repository: 'file://../common' }];
    const files = { ...own('a', {}, { dependencies }), ...own('common', {}, { type: 'library' }) };
    const repo = pullRequest(files, { 'charts/common/templates/_names.tpl': '' });
    expect(await changed(repo)).toEqual(['charts/a wanted', 'charts/b unchanged', 'charts/common skipped']);
  });

  test.each([
    ['images', { images: 'operator:ci' }, {}],
    ['a file outside the repository', { values: join(folder({ 'v.yaml': '' }), 'v.yaml') }, {}],
    ['a file that git ignores', { values: '../../built/v.yaml' }, { 'built/v.yaml': '' }],
    ['generated files in its folder', {}, { 'charts/a/crds/built/w.yaml': '' }],
    ['a path in a commit', { prerequisites: 'git:HEAD:setup' }, { 'setup/ns.yaml': '' }],
  ])('tries a chart whose run reads %s', async (_name, config, edit) => {
    const repo = pullRequest(
      { 'charts/a/.seatrial.yaml': config, '.gitignore': 'built\n' },
      { ...edit, 'README.md': '' },
    );
    expect(await changed(repo)).toEqual(['charts/a wanted', 'charts/b unchanged']);
  });

  test('is not misled by what helm dependency update leaves', async () => {
    const left = { 'charts/a/Chart.lock': '', 'charts/a/charts/x-1.0.0.tgz': '', 'built/x': '' };
    const repo = pullRequest({ '.gitignore': '*.tgz\n*.lock\nbuilt\n' }, left);
    expect(await changed(repo)).toEqual(['charts/a unchanged', 'charts/b unchanged']);
  });

  test("follows kind's mounts, and the files in a policy's flags", async () => {
    const repo = commit(folder(), {});
    commit(repo, {
      ...own('a', { '.seatrial.yaml': { kindConfig: '../../kind.yaml' } }),
      ...own('b', {
        '.seatrial.yaml': { managers: { helm: { policies: { own: { flags: [`--set-file=ca=${repo}/ca.pem`] } } } } },
      }),
      'kind.yaml': { nodes: [{ extraMounts: [{ hostPath: join(repo, 'audit') }] }] },
    });
    const after = (edit) => changed(write(repo, edit), { changedSince: 'HEAD' });
    expect(await after({ 'README.md': '' })).toEqual(['charts/a unchanged', 'charts/b unchanged']);
    expect(await after({ 'audit/policy.yaml': '' })).toEqual(['charts/a wanted', 'charts/b unchanged']);
    expect(await after({ 'ca.pem': '' })).toEqual(['charts/a wanted', 'charts/b wanted']);
  });

  test('tries a chart whose symlink cannot be followed', async () => {
    const repo = pullRequest({}, {});
    symlinkSync('../../../outside', join(repo, 'charts/a/crds'));
    expect(await changed(commit(repo, {}), { changedSince: 'HEAD' })).toEqual([
      'charts/a wanted',
      'charts/b unchanged',
    ]);
  });

  test.each([
    ['.github/workflows/charts.yml', 'wanted'],
    ['.github/actions/try/action.yml', 'wanted'],
    ['.github/workflows/docs.yml', 'unchanged'],
  ])('after an edit of %s, a chart is %s', async (file, status) => {
    vi.stubEnv('GITHUB_WORKFLOW_REF', 'me/charts/.github/workflows/charts.yml@refs/pull/1/merge');
    const repo = pullRequest({ '.github/workflows/charts.yml': '- uses: ./.github/actions/try\n' }, { [file]: '' });
    expect(await changed(repo)).toEqual([`charts/a ${status}`, `charts/b ${status}`]);
  });

  test('auto compares a push with the one before it', async () => {
    const repo = commit(pullRequest({}, EDIT_A), { 'charts/b/values.yaml': '' });
    on('push', { before: git(repo, 'rev-parse', 'HEAD~'), after: git(repo, 'rev-parse', 'HEAD') });
    expect(await changed(repo)).toEqual(['charts/a unchanged', 'charts/b wanted']);
  });

  test('auto tries every chart where there is nothing to compare with', async () => {
    const [repo, every] = [pullRequest({}, EDIT_A), ['charts/a wanted', 'charts/b wanted']];
    expect(await changed(commit(folder(), { ...own('a'), ...own('b') }))).toEqual(every);
    on('schedule', {});
    expect(await changed(repo)).toEqual(every);
    on('push', { before: '0'.repeat(40), after: git(repo, 'rev-parse', 'HEAD') });
    expect(await changed(repo)).toEqual(every);
  });
});

describe('a run', () => {
  test('gets no program where no chart changed', async () => {
    const get = vi.spyOn(Programs.prototype, 'get');
    const report = await run({ chart: join(pullRequest({}, { 'README.md': '' }), 'charts/*'), changedSince: 'auto' });
    expect(report).toMatchObject({ verdict: 'pass', gate: { exitStatus: 0 }, base: expect.stringMatching(/^main at/) });
    expect(get).not.toHaveBeenCalled();
  });

  test('reports a bad config file and a fault of its own, each beside the other charts', async () => {
    vi.spyOn(Programs.prototype, 'get').mockRejectedValue(new TypeError('out of order'));
    const repo = pullRequest(own('c', { '.seatrial.yaml': { colour: 'red' } }), EDIT_A);
    const report = await run({
      chart: [join(repo, 'charts/*')],
      changedSince: 'main',
      cluster: 'local',
      failOn: 'never',
      allowInconclusive: true,
    });
    expect(report).toMatchObject({
      verdict: 'inconclusive',
      gate: { exitStatus: 2 },
      charts: [
        { status: 'unfinished', exitStatus: 3, reason: expect.stringContaining('out of order') },
        { status: 'unchanged' },
        { status: 'unfinished', exitStatus: 2, reason: expect.stringContaining('colour') },
      ],
    });
  });

  test('of nothing but a library chart is refused', async () => {
    const dir = folder(chart('.', {}, { type: 'library' }));
    await expect(run({ chart: [dir] })).rejects.toThrow('found no chart that can be installed');
  });

  test('in the action writes a report and outputs for a pull request that touches no chart', async () => {
    const cwd = pullRequest({}, { 'README.md': '' });
    const [base, head] = ['main', 'feature'].map((ref) => ({ sha: git(cwd, 'rev-parse', ref) }));
    on('pull_request', { pull_request: { base, head } });
    const env = { GITHUB_EVENT_PATH: process.env.GITHUB_EVENT_PATH, SEATRIAL_CACHE_DIR: folder() };
    const action = startAction({ chart: 'charts/a\ncharts/[b-z]*', 'changed-since': 'auto' }, { cwd, env });
    const { exitCode, all } = await action.main;
    expect(exitCode, all).toBe(0);
    const dir = join(cwd, 'seatrial-report');
    expect(action.outputs()).toEqual({
      gate: 'passed',
      verdict: 'pass',
      errors: '0',
      warnings: '0',
      'report-dir': dir,
    });
    expect(action.summary()).toContain('No chart had to be tried; 2 charts are unchanged since the base branch');
    expect(readdirSync(dir)).toEqual(['junit.xml', 'report.html', 'report.json', 'report.md', 'upgrade-notes.md']);
    expect(readdirSync(env.SEATRIAL_CACHE_DIR)).toEqual([]);
  });
});

test.each([
  ['{"include":[]}', 0, 'pass'],
  ['{"include":[{"chart":"charts/a"}]}', 3, 'inconclusive'],
  ['', 3, undefined],
  ['[]', 2, undefined],
])('with no report, a merge for the matrix "%s" exits with %i', async (matrix, status, verdict) => {
  const cwd = folder();
  const { exitCode } = await start(['merge', 'reports', `--matrix=${matrix}`], { cwd });
  expect([exitCode, reportIn(join(cwd, 'seatrial-report'))?.verdict]).toEqual([status, verdict]);
});
