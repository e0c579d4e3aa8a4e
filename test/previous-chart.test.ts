import { readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { chart, crd } from './support/charts.ts';
import { ask, commit, folder, git, start, write } from './support/cli.ts';
import { program } from './support/programs.ts';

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
