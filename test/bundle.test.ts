import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { ROOT } from '../scripts/seatrial.ts';
import { identifyProcess } from '../src/tools/workspace.ts';
import { folder } from './support/cli.ts';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const code = readdirSync(join(ROOT, 'dist'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.js'))
  .map((name) => read(`dist/${name}`))
  .join('\n');
/** esbuild names the function of each CommonJS module by its path. */
const packages = [...new Set(code.match(/(?<=")(node_modules\/(@[^/]+\/)?[^/"]+\/)+(?=[^"]+"\s*\()/g))];

test('there is one undici in the bundle', () => {
  expect(packages.filter((dir) => dir.endsWith('/undici/'))).toEqual(['node_modules/undici/']);
});

test('every library in the bundle has its licence there', () => {
  const licences = read('dist/licenses.txt');
  expect(packages.length).toBeGreaterThan(20);
  const names = [...packages, ...['zod', 'execa', 'js-yaml', 'p-limit'].map((name) => `node_modules/${name}/`)]
    .map((dir) => JSON.parse(read(`${dir}package.json`)))
    .map(({ name, version }) => `${name} ${version}`);
  expect(names.filter((name) => !licences.includes(`==== ${name} (`))).toEqual([]);
  expect(licences).toContain(read('node_modules/undici/LICENSE').trim());
  expect(licences).not.toContain('==== vitest ');
});

test('what the bundle loads lazily is what the tests check, bare-machine, kubeconfigs, fix and comment run', () => {
  const lazy = [...code.matchAll(/\bimport\("\.[^"]*\/([^/"]+)-\w{8}\.js"\)/g)].map(([, name]) => name);
  expect([...new Set(lazy)].sort()).toEqual(['check', 'config', 'credentials', 'fix', 'github', 'web']);
});

const post = (dir) =>
  execa(process.execPath, [join(ROOT, 'dist/post.js')], { env: { STATE_workDir: dir, TMPDIR: folder() }, all: true });

test('the post step cleans up after its own run alone, even one that lives on, wherever TMPDIR now is', async () => {
  const own = await identifyProcess(process.pid);
  const tmp = folder({
    'seatrial-run-own/owner.json': JSON.stringify(own),
    'seatrial-run-other/owner.json': JSON.stringify({ ...own, started: 'earlier' }),
  });
  expect((await post(join(tmp, 'seatrial-run-own'))).all).toContain('Cleaned up after 1 run.');
  expect(readdirSync(tmp)).toEqual(['seatrial-run-other']);
});

test('a post step that cannot clean up only warns', async () => {
  const dir = join(
    folder({
      'seatrial-run-own/owner.json': JSON.stringify(await identifyProcess(process.pid)),
      'seatrial-run-own/1-ledger.jsonl': 'damaged\n',
    }),
    'seatrial-run-own',
  );
  expect(await post(dir)).toMatchObject({ exitCode: 0, all: expect.stringMatching(/^::warning::Could not clean up/m) });
  expect(existsSync(dir)).toBe(true);
});
