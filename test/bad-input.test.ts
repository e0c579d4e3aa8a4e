import { existsSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { Header } from 'tar';
import { describe, expect, test } from 'vitest';
import { chart, crd } from './support/charts.ts';
import { commit, folder, start } from './support/cli.ts';

const GOOD = chart('demo', { 'crds/w.yaml': crd() });

/** With no engine and no server on hand, a run that got as far as a cluster would exit 3. Memory is capped. */
async function refusal(cwd, args) {
  const tmp = folder();
  const env = { TMPDIR: tmp, NODE_OPTIONS: '--max-old-space-size=300', KIND_EXPERIMENTAL_PROVIDER: 'no-such-engine' };
  const { exitCode, stderr } = await start(['run', '--cluster=kind', '--from=none', ...args], { cwd, env });
  expect(exitCode, stderr).toBe(2);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(readdirSync(tmp)).toEqual([]);
  return stderr;
}

describe.concurrent('bad input is exit 2, with its cause', () => {
  test.each([
    [['nowhere'], 'nowhere: no such chart'],
    [['.'], 'it has no Chart.yaml'],
    [['demo', '--bogus'], "unknown option '--bogus'"],
    [['demo', '--cluster=big'], 'cluster: expected one of auto, kind, local, existing; found "big"'],
    [['demo', '--timeout=5'], 'timeout: expected a duration such as 90s'],
    [['demo', '--jobs=0'], 'jobs: expected a whole number from 1'],
    [['demo', '--shard=4/3'], 'shard: expected I/N'],
    [['demo', '--helm-version=2'], 'helm-version: expected a version such as 3'],
    [['demo', '--release-name=--wait'], 'release-name: expected at most 53'],
    [['demo', '--scenario=upgarde'], 'scenario: expected one of install, upgrade'],
    [['demo', '--manager=flux:skipp'], 'flux:Skip'],
    [['demo', '--mode=other'], 'no mode "other". It has default'],
    [['demo', '--trial=default/helm:default/upgrade'], 'there is no previous chart'],
    [['demo', '--scenario=switch-mode'], 'no trial is left to run'],
    [['demo', '--values=absent.yaml'], 'absent.yaml: no such file'],
    [['demo', '--cluster=existing'], 'needs kubeconfig'],
    [['demo', '--cluster=local', '--controller=real'], 'needs pods'],
    [['demo', '--from=git:v1'], 'git repository'],
    [['demo', '--prepare=echo broken >&2; false'], 'prepare failed in demo: broken'],
  ])('%j', async (args, message) => {
    expect(await refusal(folder(GOOD), args)).toContain(message);
  });

  const laughs = [
    'a0: &a0 [x, x]',
    ...Array.from({ length: 40 }, (_item, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`),
  ].join('\n');
  test.each([
    ['.seatrial.yaml', 'mode: {}', '.seatrial.yaml: unknown key "mode". The keys are from,'],
    ['.seatrial.yaml', 'modes: {a: {value: {}}}', 'modes.a: unknown key "value". The keys are values, skipCrds'],
    ['.seatrial.yaml', 'modes: {a/b: {}}', 'expected a name of letters'],
    ['.seatrial.yaml', 'failOn: sometimes', 'failOn: expected one of error, warning, never; found "sometimes"'],
    ['.seatrial.yaml', 'accept: [{rule: crd-stale}]', 'accept[0].reason: expected string; found nothing'],
    ['.seatrial.yaml', 'expect: [{when: {}, crds: gone}]', 'expect[0].crds: expected one of created,'],
    ['.seatrial.yaml', 'expect: [{when: {mode: other}, crds: deleted}]', 'matches no trial'],
    [
      '.seatrial.yaml',
      'managers: {crossplane: {policies: {a: {managementPolicies: [Create]}}}}',
      'supports only these sets: [*], [Observe, Create,',
    ],
    ['.seatrial.yaml', 'managers: {helm: {policies: {a: {flags: [--kubeconfig=x]}}}}', 'seatrial chooses the cluster'],
    ['.seatrial.yaml', 'failOn: never\nfailOn: error', 'line 2: duplicated mapping key'],
    ['.seatrial.yaml', 'failOn: never\n---\nfailOn: error', 'expected one YAML document'],
    ['.seatrial.yaml', Buffer.from('\ufefffailOn: never', 'utf16le'), 'save the file as UTF-8'],
    ['.seatrial.yaml', laughs, 'once its aliases are expanded'],
    ['.seatrial.yaml', `a: ${'['.repeat(5000)}`, 'maxDepth'],
    ['.seatrial.yaml', 'samples: Chart.yaml', 'is not a Kubernetes object'],
    ['.seatrial.yaml', 'samples: crds', 'no CRD of the chart defines CustomResourceDefinition'],
    ['templates/bad.yaml', '{{ nonsense }}', 'does not render'],
    ['templates/bad.yaml', 'a: {{ required "give a token" .Values.token }}', 'give a token'],
    ['templates/bad.yaml', 'a: {{ required "give a token" .Values.token }}', 'with --set KEY=VALUE or --values FILE'],
    ['templates/bad.yaml', 'a: {{ .Values.image.tag }}', 'no values.yaml. If a build step writes one'],
    ['crds/bomb.yaml', laughs, 'once its aliases are expanded'],
  ])('%s, case %#', async (file, content, message) => {
    expect(await refusal(folder({ ...GOOD, [`demo/${file}`]: content }), ['demo'])).toContain(message);
  });

  test('a schema whose $ref leads nowhere is not blamed on the values', async () => {
    const schema = JSON.stringify({ $ref: 'file:///nowhere/shared.json' });
    const said = await refusal(folder({ ...GOOD, 'demo/values.schema.json': schema }), ['demo']);
    expect(said).toContain('file:///nowhere/shared.json');
    expect(said).not.toContain('--set');
  });

  test('a file of samples that is empty', async () => {
    expect(await refusal(folder({ ...GOOD, 's.yaml': '# none\n' }), ['demo', '--samples=s.yaml'])).toContain(
      's.yaml: holds no resource',
    );
  });

  test('too many trials', async () => {
    const many = (prefix, length) => Object.fromEntries(Array.from({ length }, (_item, n) => [`${prefix}${n}`, {}]));
    const config = { modes: many('m', 20), managers: { helm: { policies: many('p', 100) } } };
    expect(await refusal(folder({ ...GOOD, 'demo/.seatrial.yaml': config }), ['demo'])).toContain('the limit is 10000');
  });

  test("Helm's error does not give away a value that was set", async () => {
    const files = { ...GOOD, 'demo/templates/bad.yaml': '{{ fail .Values.token }}' };
    expect(await refusal(folder(files), ['demo', '--set=token=hunter2-hunter2'])).not.toContain('hunter2');
  });

  test("a chart's text cannot become a workflow command", async () => {
    const files = {
      ...GOOD,
      'demo/templates/bad.yaml': '{{ fail "x\\n::add-mask::a\\r ::error::b ##[group]c \\u001b[2J" }}',
    };
    const printed = await refusal(folder(files), ['demo']);
    expect(printed).toContain('add-mask');
    expect(printed).not.toMatch(/^\s*::|##\[/m);
    expect(printed).not.toContain('\u001b');
  });
});

describe.concurrent('nothing is read or written outside', () => {
  test.each([
    ['../../secret.yaml', 'leads outside the repository'],
    ['../.git/config', 'leads into .git'],
    ['..', 'leads to a folder that holds it'],
    ['link.yaml', 'in a circle'],
  ])('through a symlink to %s', async (target, message) => {
    const repo = commit(join(folder({ 'secret.yaml': 'a: b', 'repo/x': '' }), 'repo'), GOOD);
    symlinkSync(target, join(repo, 'demo/link.yaml'));
    expect(await refusal(repo, ['demo'])).toContain(message);
    expect(await refusal(commit(repo, {}), ['git:HEAD:demo'])).toContain(message);
  });

  test('through a file:// dependency', async () => {
    const outside = folder(chart('lib', {}, { name: 'lib' }));
    const repo = commit(
      folder(),
      chart('demo', {}, { dependencies: [{ name: 'lib', version: '1.0.0', repository: `file://${outside}/lib` }] }),
    );
    expect(await refusal(repo, ['demo'])).toContain('leads outside the repository');
  });

  test.each([
    [{ path: 'demo/../../../escaped', type: 'File' }, 'leads outside the archive'],
    [{ path: 'demo/crds', type: 'SymbolicLink', linkpath: '/' }, 'is a link'],
    [{ path: 'demo/huge', type: 'File', size: 2 ** 32 }, 'unpacks to more than'],
  ])('through an archive entry %j', async (entry, message) => {
    const block = Buffer.alloc(512 * 3);
    new Header({ size: 0, mode: 0o644, ...entry }).encode(block);
    const cwd = folder({ 'demo.tgz': gzipSync(block) });
    expect(await refusal(cwd, ['demo.tgz'])).toContain(message);
    expect(existsSync(join(cwd, '../escaped'))).toBe(false);
  });
});
