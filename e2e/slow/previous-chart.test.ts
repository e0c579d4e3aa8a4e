import { readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { earlierTags, releasesOf } from '../../src/chart/previous/last-release.ts';
import { Git } from '../../src/tools/git.ts';
import { Workspace } from '../../src/tools/workspace.ts';
import { chart, crd } from '../../test/support/charts.ts';
import { ask, commit, folder, git, start, write } from '../../test/support/cli.ts';
import { program, quietHost } from '../../test/support/programs.ts';
import { repository } from '../../test/support/repository.ts';

/** A chart whose version is a placeholder, as in many repositories. */
const at = (marker, dir = 'charts/demo') =>
  chart(dir, { 'crds/w.yaml': crd({ description: marker }) }, { version: '0.0.0' });
const from = async (repo, args = [], env = {}) =>
  (await ask(['plan', 'charts/demo', ...args], { cwd: repo, env })).from?.source;

describe.concurrent('from: auto', () => {
  test('takes the highest stable tag at which the chart differs', async () => {
    const repo = commit(folder(), at('a'), 'v1.9.0');
    commit(repo, at('b'), 'v1.10.0');
    commit(repo, at('c'), 'v2.0.0-rc.1');
    commit(repo, at('d'), 'v2.0.0');
    commit(repo, { 'README.md': 'x', 'charts/demo/.seatrial.yaml': '' });
    expect(await from(repo)).toBe('git:v1.10.0');
    write(repo, at('uncommitted'));
    expect(await from(repo)).toBe('git:v2.0.0');
    expect(git(repo, 'status', '--porcelain')).toBe(' M charts/demo/crds/w.yaml');
  });

  test('prefers the tags that name exactly this chart, unless told otherwise', async () => {
    const repo = commit(folder(), at('a'), 'demo-1.0.0');
    commit(repo, at('b'), 'demo-extras-5.0.0', 'v9.0.0');
    commit(repo, at('c'));
    expect(await from(repo)).toBe('git:demo-1.0.0');
    expect(await from(repo, ['--from=tag:v*'])).toBe('git:v9.0.0');
  });

  test('passes over the tags of a module in another folder', async () => {
    const repo = commit(folder(), at('a'), 'v1.0.0');
    commit(repo, { ...at('b'), 'api/go.mod': '' }, 'api/v1.1.0');
    commit(repo, at('c'));
    expect(await from(repo)).toBe('git:v1.0.0');
  });

  test('does not take this same release, under a tag of the chart, for the one before', async () => {
    const repo = commit(folder(), at('a'), 'demo-chart-1.0.0');
    commit(repo, at('b'), 'demo-chart-1.1.0');
    commit(repo, chart('charts/demo', {}, { version: '1.1.0' }), 'v1.1.0');
    expect(await from(repo)).toBe('git:demo-chart-1.0.0');
  });

  test('passes over tags of its own that the project has given up', async () => {
    const repo = commit(folder(), chart('charts/demo', {}, { version: '1.0.0' }), 'demo-chart-1.0.0');
    commit(repo, chart('charts/demo', {}, { version: '2.0.0' }), 'v2.0.0');
    commit(repo, chart('charts/demo', {}, { version: '2.1.0' }));
    expect(await from(repo)).toBe('git:v2.0.0');
  });

  test('sees tags on release branches, but not later ones, nor those above its line', async () => {
    const repo = commit(folder(), at('a'), 'v1.0.0');
    git(repo, 'checkout', '-qb', 'release-1.0');
    commit(repo, at('b'), 'v1.0.1');
    commit(repo, at('c'));
    git(repo, 'checkout', '-q', 'main');
    commit(repo, at('d'));
    commit(repo, at('e'), 'v1.1.0');
    git(repo, 'checkout', '-q', 'HEAD~');
    expect(await from(repo)).toBe('git:v1.0.1');
    git(repo, 'checkout', '-q', 'release-1.0');
    expect(await from(repo)).toBe('git:v1.0.1');
    git(repo, 'checkout', '-q', '--detach');
    expect(await from(repo, [], { GITHUB_BASE_REF: 'release-1.0' })).toBe('git:v1.0.1');
    git(repo, 'checkout', '-q', 'v1.0.1');
    expect(await from(repo)).toBe('git:v1.0.0');
  });

  test('falls back on the base branch, and then on a warning', async () => {
    const repo = commit(folder(), at('a'));
    const rules = async (...args) =>
      (await ask(['inspect', 'charts/demo', ...args], { cwd: repo })).findings.map(({ rule }) => rule);
    expect(await rules()).toEqual(['no-previous-chart']);
    expect(await rules('--from=none')).toEqual([]);
    git(repo, 'checkout', '-qb', 'feature');
    commit(repo, at('b'));
    expect(await from(repo)).toBe('git:main');
  });

  test('finds a chart that has moved, and the source of a packaged one', async () => {
    const repo = commit(folder(), at('a', 'helm'), 'v1.0.0');
    rmSync(join(repo, 'helm'), { recursive: true });
    commit(repo, at('b'), 'v1.1.0');
    expect(await from(repo)).toBe('git:v1.0.0');
    await execa(await program('helm', '4'), ['package', 'charts/demo'], { cwd: repo });
    expect((await ask(['plan', 'demo-0.0.0.tgz'], { cwd: repo })).from.source).toBe('git:v1.0.0');
  });

  test('refuses a shallow clone', async () => {
    const clone = folder();
    git(clone, 'clone', '-q', '--depth=1', `file://${commit(commit(folder(), at('a'), 'v1.0.0'), at('b'))}`, '.');
    expect(await start(['plan', 'charts/demo'], { cwd: clone })).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining('fetch-depth: 0'),
    });
  });
});

describe.concurrent('the last release', () => {
  const chosen = async (repo, path = 'charts/demo', ...[commit]) => {
    await using workspace = await Workspace.open(quietHost);
    const tested = { git: await Git.around(workspace, repo), name: basename(path), path, paths: [path], commit };
    return (await earlierTags(tested, await releasesOf(tested)).next()).value;
  };
  const own = (version, name = 'demo') => chart(`charts/${name}`, {}, { name, version });
  /** One commit for each list of tags, and then one more. */
  const tagged = (...tags) => repository([...tags, []].map((names, index) => [at(`${index}`), names]));

  test('is found under the tags of a sibling chart, and not among stray old ones', async () => {
    const both = (version) => ({ ...own(version), ...own(version, 'demo-controller') });
    const repo = repository([
      [both('0.2.0'), '0.2.0'],
      [both('0.3.0'), '0.3.0'],
      [both('0.14.1'), 'demo-0.14.1'],
      [both('0.15.0')],
    ]);
    expect(await chosen(repo, 'charts/demo-controller')).toMatchObject({
      ref: 'demo-0.14.1',
      reason: "the last release among the tags demo-*, which carry the chart's own version",
    });
  });

  test.each([
    ['a version of its own', (n) => own(`${n}.0.0`, 'demo-controller')],
    ['a placeholder', (n) => chart('charts/demo-controller', { 'a.txt': `${n}` }, { version: '0.0.0' })],
  ])('is found under the tags of a sibling chart where it has %s', async (_what, files) => {
    const tags = ['1.0.0', 'demo-0.13.0', 'demo-0.14.1', []];
    const repo = repository(tags.map((tag, index) => [{ ...own('0.1.0'), ...files(index + 1) }, tag]));
    expect((await chosen(repo, 'charts/demo-controller')).ref).toBe('demo-0.14.1');
  });

  test("is not a sibling's tag that has the chart's next version by chance", async () => {
    const repo = repository([
      [own('1.0.0'), 'demo-1.0.0'],
      [{ ...own('1.1.0'), ...own('1.1.0', 'other') }, 'other-1.1.0'],
      [at('edited')],
    ]);
    expect((await chosen(repo)).ref).toBe('demo-1.0.0');
  });

  test("is among the chart's tags, although the operator's are newer and higher", async () => {
    const repo = repository([
      [own('1.0.0'), 'pkg-1.0.0'],
      [own('1.1.0'), 'pkg-1.1.0'],
      ...[7, 8, 9].map((n) => [{ 'charts/demo/a.txt': `${n}` }, `v${n}.0.0`]),
      [own('1.2.0')],
    ]);
    expect((await chosen(repo)).ref).toBe('pkg-1.1.0');
  });

  test.each([
    ['zero-padded', ['v2024.12.3', 'v2025.01.1', 'v2025.01.02'], 'v2025.01.02'],
    ['of two parts', ['version-2.9', 'version-2.10', 'edge-25.9.3'], 'version-2.10'],
    ['of four parts', ['1.2.3.9', '1.2.3.10'], '1.2.3.10'],
    ['all prereleases', ['v1.0.0-rc9', 'v1.0.0-rc10'], 'v1.0.0-rc10'],
    ['doubled by one that follows the line', ['v1.1.0', ['v1.2', 'v1.2.0']], 'v1.2.0'],
  ])('is found among tags that are %s', async (_how, tags, ref) => {
    expect((await chosen(tagged(...tags))).ref).toBe(ref);
  });

  test('is a prerelease on a release branch that has nothing else, but not one of a higher line', async () => {
    const repo = tagged('v1.0.0-rc.1', 'v1.1.0-rc.1');
    git(repo, 'checkout', '-qb', 'release-1.0');
    expect((await chosen(repo))?.ref).toBe('v1.0.0-rc.1');
  });

  test('is, on a tag, one that existed then; the report gives its date, and the versions of the tags', async () => {
    const repo = repository([
      [at('a'), 'v1.19.0'],
      [at('b'), 'v1.19.6', { branch: 'release-1.19', date: '2025-05-27' }],
      [at('c'), 'v1.20.0', { date: '2025-06-02' }],
      [at('d'), 'v1.19.10', { branch: 'release-1.19', date: '2025-08-20' }],
    ]);
    expect(await ask(['plan', 'charts/demo'], { cwd: repo })).toMatchObject({
      chart: { version: '0.0.0', release: '1.20.0' },
      from: { version: '0.0.0', release: '1.19.6', source: 'git:v1.19.6', date: '2025-05-27' },
    });
    expect((await start(['plan', 'charts/demo'], { cwd: repo })).stdout).toContain(
      'demo 1.20.0, from 1.19.6 (git:v1.19.6 of 2025-05-27, the last release made before v1.20.0 among the tags v*',
    );
  });

  test('makes the chart after it "unreleased", where only tags give a version', async () => {
    const repo = repository([[at('a'), 'v1.0.0'], [at('b'), 'v1.1.0'], [at('c')]]);
    expect((await start(['plan', 'charts/demo'], { cwd: repo })).stdout).toContain('demo unreleased, from 1.1.0');
  });

  test('is the last commit with the version before, where releases are not tagged', async () => {
    const edited = { 'charts/demo/values.yaml': { last: true } };
    const repo = repository([[own('1.0.0')], [own('1.1.0')], [edited], [own('1.2.0-rc.1')], [own('1.2.0')]]);
    expect((await ask(['plan', 'charts/demo'], { cwd: repo })).from).toMatchObject({
      version: '1.1.0',
      source: `git:${git(repo, 'rev-parse', 'HEAD~2')}`,
    });
    git(repo, 'checkout', '-qb', 'feature');
    commit(repo, { 'charts/demo/values.yaml': { last: false } });
    expect(await from(repo)).toBe('git:main');
  });

  test.each([
    [8, '2016-01-01', '1.7.0'],
    [8, '2015-02-01', '1.0.0'],
    [3, '2016-01-01', '1.0.0'],
  ])('after %i untagged versions, from %s on, is %s', async (count, date, version) => {
    const later = Array.from({ length: count }, (_version, n) => [own(`1.${n + 1}.0`), [], n === 0 ? { date } : {}]);
    const repo = repository([[own('1.0.0'), 'v1.0.0'], ...later]);
    expect((await ask(['plan', 'charts/demo'], { cwd: repo })).from.version).toBe(version);
  });

  test('may have been tagged after the release that follows it', async () => {
    const repo = repository([[at('a'), 'v1.0.0'], [at('b')], [at('c'), 'v1.2.0']]);
    git(repo, 'tag', '-am', 'late', 'v1.1.0', 'HEAD~');
    expect((await chosen(repo)).ref).toBe('v1.1.0');
  });

  test('is found with as few calls to git behind 2,000 tags as behind 20', async () => {
    const calls = async (count) => {
      const idle = Array.from({ length: count }, (_tag, n) => [{ 'README.md': `${n}` }, `v2.${n}.0`]);
      const repo = repository([[at('a'), 'v1.0.0'], [at('b')], ...idle]);
      const trace = join(folder(), 'trace');
      expect(await from(repo, [], { GIT_TRACE: trace })).toBe('git:v1.0.0');
      return readFileSync(trace, 'utf8').match(/built-in: git/g).length;
    };
    expect(await calls(2000)).toBe(await calls(20));
  });
});

describe.concurrent('a CRD subchart in a submodule', () => {
  const allow = ['-c', 'protocol.file.allow=always'];
  const crds = (fields) => chart('.', { 'crds/w.yaml': crd({ fields }) }, { name: 'crds' });
  const dependencies = [{ name: 'crds', version: '1.0.0', repository: 'file://../../vendor/crds' }];

  test.each([
    ['charts/demo/charts/crds', {}],
    ['vendor/crds', { dependencies }],
  ])('at %s is read at the recorded commit, and never as an empty folder', async (path, more) => {
    const inner = commit(folder(), crds({ old: { type: 'string' } }));
    const repo = commit(folder(), chart('charts/demo', {}, more));
    git(repo, ...allow, 'submodule', '-q', 'add', inner, path);
    commit(repo, {}, 'v1.0.0');
    commit(inner, crds({}));
    git(repo, ...allow, 'submodule', '-q', 'update', '--remote');
    commit(repo, {}, 'v1.1.0');
    expect((await ask(['inspect', 'charts/demo'], { cwd: repo })).crdChanges).toMatchObject([{ path: 'spec.old' }]);

    const clone = folder();
    git(clone, 'clone', '-q', repo, '.');
    const refusal = async () => {
      const { exitCode, stderr } = await start(['plan', 'charts/demo'], { cwd: clone });
      expect(exitCode).toBe(2);
      return stderr.replace(/\s+/g, ' ');
    };
    expect(await refusal()).toContain(`submodule update --init --recursive -- ${path}`);
    git(clone, 'config', `submodule.${path}.url`, `file://${inner}`);
    git(clone, ...allow, 'submodule', '-q', 'update', '--init', '--depth=1');
    const command = /Run: git (\S+ fetch origin \w+)/.exec(await refusal())[1];
    git(clone, ...command.split(' '));
    expect(await from(clone)).toBe('git:v1.0.0');
  });

  test('is not asked for where the chart does not read it', async () => {
    const repo = commit(folder(), at('a', '.'));
    git(repo, ...allow, 'submodule', '-q', 'add', commit(folder(), { 'a.css': '' }), 'site/theme');
    commit(commit(repo, {}, 'v1.0.0'), at('b', '.'));
    const clone = folder();
    git(clone, 'clone', '-q', repo, '.');
    expect((await ask(['plan', '.'], { cwd: clone })).from.source).toBe('git:v1.0.0');
  });
});

describe.concurrent('a chart at a git ref', () => {
  test('has its symlinks and file:// dependencies resolved at that ref, export-ignore or not', async () => {
    const dependencies = [{ name: 'lib', version: '1.0.0', repository: 'file://../../lib' }];
    const elsewhere = (fields) => ({
      'config/crd/w.yaml': crd({ fields }),
      ...chart('lib', { 'crds/g.yaml': crd({ kind: 'Gadget', fields }) }, { name: 'lib' }),
    });
    const repo = folder({ ...chart('charts/demo', {}, { dependencies }), '.gitattributes': 'config export-ignore\n' });
    symlinkSync('../../config/crd', join(repo, 'charts/demo/crds'));
    commit(repo, elsewhere({ old: { type: 'string' } }), 'v1.0.0');
    commit(repo, elsewhere({}));
    const { crdChanges } = await ask(['inspect', 'charts/demo'], { cwd: repo });
    expect(crdChanges.map(({ crd: name, change }) => `${name} ${change}`)).toEqual([
      'gadgets.example.com field-removed',
      'widgets.example.com field-removed',
    ]);
    expect(readdirSync(join(repo, 'charts/demo'))).toEqual(['Chart.yaml', 'crds', 'templates']);
  });

  test('is prepared in a copy that has the rest of its repository', async () => {
    const files = (fields) => ({
      'config/w.yaml': crd({ fields }),
      'charts/demo/Chart.template.yaml': { apiVersion: 'v2', name: 'demo', version: '1.0.0' },
    });
    const repo = commit(commit(folder(), files({ old: { type: 'string' } }), 'v1.0.0'), files({}));
    const prepare = '--prepare=cp Chart.template.yaml Chart.yaml; mkdir crds; cp ../../config/w.yaml crds/';
    expect((await ask(['inspect', 'charts/demo', prepare], { cwd: repo })).crdChanges).toMatchObject([
      { path: 'spec.old' },
    ]);
    expect(
      (await ask(['inspect', 'git:HEAD:charts/demo', '--from=git:v1.0.0', prepare], { cwd: repo })).crdChanges,
    ).toHaveLength(1);
    expect(git(repo, 'status', '--porcelain')).toBe('');
  });
});
