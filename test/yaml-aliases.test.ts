// YAML whose aliases expand past the limit is refused before kustomize or Helm reads it.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { Files } from '../src/gitops/files.ts';
import { Kustomize } from '../src/gitops/kustomize/build.ts';
import { localChart } from '../src/gitops/local-chart.ts';
import { ValuesBuilder } from '../src/gitops/values.ts';
import { writePostRenderer } from '../src/tools/post-renderer.ts';
import { Programs } from '../src/tools/programs.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { assertAliasesBounded } from '../src/tools/yaml-aliases.ts';
import { chart } from './support/charts.ts';
import { folder } from './support/cli.ts';
import { quietHost } from './support/programs.ts';

const REFUSAL = 'holds more than 2000000 values';

/** A ConfigMap with ten to the power of `levels` values. */
function nested(levels: number): string {
  const lists = Array.from({ length: levels }, (_list, level) => {
    const items = Array.from({ length: 10 }, () => (level ? `*a${level - 1}` : 'x'));
    return `  a${level}: &a${level} [${items.join(',')}]\n`;
  });
  return `apiVersion: v1\nkind: ConfigMap\nmetadata: {name: one}\nmore:\n${lists.join('')}`;
}
const BOMB = nested(10);
const plugin = (rest: object) => ({
  apiVersion: 'builtin',
  kind: 'PatchTransformer',
  metadata: { name: 'p' },
  ...rest,
});

/** Without `real`, there is no kustomize to start, so a file that gets through cannot exhaust the machine. */
async function build(files: object, { overlay = {}, real = false } = {}) {
  await using workspace = await Workspace.open(quietHost);
  const programs = real ? new Programs(workspace) : { get: () => Promise.reject(new Error('kustomize was started')) };
  const order = { resources: ['kustomization.yaml'], overlay };
  return await new Kustomize(workspace, programs).build(new Files(folder(files)), order);
}

test.each([
  { resources: ['bomb'] },
  { Resources: ['bomb'] },
  { bases: ['inner'] },
  { components: ['inner'] },
  { crds: ['bomb'] },
  { configurations: ['bomb'] },
  { openapi: { path: 'bomb' } },
  { replacements: [{ path: 'bomb' }] },
  { generators: ['bomb'] },
  { validators: ['bomb'] },
  { transformers: ['plugin.yaml'] },
  { transformers: ['inline.yaml'] },
  { patches: [{ path: 'bomb' }] },
  { patchesJson6902: [{ path: 'bomb', target: { kind: 'ConfigMap' } }] },
  { patchesStrategicMerge: ['bomb'] },
])('a file that a kustomization names is refused: %j', async (kustomization) => {
  const files = {
    'kustomization.yaml': kustomization,
    bomb: BOMB,
    'inner/kustomization.yaml': { resources: ['../bomb'] },
    'plugin.yaml': plugin({ path: 'bomb' }),
    'inline.yaml': plugin({ patch: BOMB }),
  };
  await expect(build(files)).rejects.toThrow(new RegExp(`^(bomb|inline.yaml): ${REFUSAL}`));
});

test.each([
  ['itself', BOMB],
  ['a patch', { patches: [{ patch: BOMB, target: { kind: 'ConfigMap' } }] }],
  ['a merge', { patchesStrategicMerge: [BOMB] }],
  ['a generator', { generators: [BOMB] }],
  ['the patch of a plugin', { transformers: [JSON.stringify(plugin({ patch: BOMB }), null, 1)] }],
])('a kustomization is refused for %s', async (_name, content) => {
  await expect(build({ 'kustomization.yaml': content })).rejects.toThrow(`kustomization.yaml: ${REFUSAL}`);
});

test('a kustomization whose files cannot be listed is not built', async () => {
  await expect(build({ 'kustomization.yaml': 'resources: !own [bomb]', bomb: BOMB })).rejects.toThrow('unknown tag');
});

test("a controller's patches and a post-renderer's are refused", async () => {
  const overlay = { patches: [{ patch: BOMB, target: { kind: 'ConfigMap' } }] };
  await expect(build({ 'kustomization.yaml': { resources: [] } }, { overlay })).rejects.toThrow(REFUSAL);
  await using workspace = await Workspace.open(quietHost);
  await expect(writePostRenderer(workspace, { path: 'unused' }, [overlay])).rejects.toThrow(REFUSAL);
});

test('values are refused, in a chart of the repository and in a release', () => {
  const files = new Files(folder(chart('app', { 'charts/sub/values.yaml': BOMB })));
  expect(() => localChart(files, 'app')).toThrow(`app/charts/sub/values.yaml: ${REFUSAL}`);
  expect(() => new ValuesBuilder({ files }, {}).addFile('app/charts/sub/values.yaml')).toThrow(REFUSAL);
});

test.each([
  ['under a key that is given twice', `${BOMB}more: {}\n`],
  ['beside an unknown tag', `${BOMB}tagged: !own x\n`],
  ['before a fault', `${BOMB}---\n[}`],
  ['in UTF-16', Buffer.from(`\uFEFF${BOMB}`, 'utf16le').toString()],
  ['behind escapes', JSON.stringify({ patch: BOMB }).replaceAll('&', '\\u0026')],
  ['in base64', `patch: !!binary ${Buffer.from(BOMB).toString('base64')}`],
  ['in many small documents', Array.from({ length: 20 }, () => nested(5)).join('---\n')],
  ['of a long string', `a: &a ${'x'.repeat(640_000)}\nb: [${'*a,'.repeat(300)}]`],
  ['inside their own anchor', 'a: &a [*a]'],
])('aliases %s are counted', (_name, text) => {
  expect(() => assertAliasesBounded(text, 'file')).toThrow(REFUSAL);
});

test('ordinary aliases are built, beside files that are no YAML', async () => {
  const files = {
    'kustomization.yaml': { resources: ['few.yaml'], configMapGenerator: [{ name: 'two', files: ['a.sh', 'a.c'] }] },
    'few.yaml': nested(2),
    'a.sh': 'curl "x?a&b" \\\n  && rm *b ]]\n',
    'a.c': 'int *a = &a; {{ }',
  };
  const { built } = await build(files, { real: true });
  expect(built.map(({ object }) => object.more?.a1.flat().length)).toEqual([100, undefined]);
});

test.runIf(process.platform === 'linux')('a remote resource cannot take all memory', async () => {
  const server = createServer((_request, response) => response.end(BOMB)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const address = `http://127.0.0.1:${server.address().port}/a.yaml`;
  const { unfetched } = await build({ 'kustomization.yaml': { resources: [address] } }, { real: true });
  expect(unfetched).toMatchObject([{ address }]);
});
