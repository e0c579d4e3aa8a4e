import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { CLI } from '../scripts/seatrial.ts';
import { ApiFault, errorOf } from '../src/cluster/api/status.ts';
import { assertKindConfig } from '../src/cluster/kind/kind.ts';
import { isFault } from '../src/model/faults.ts';
import { serve } from '../src/tools/process.ts';
import { chart, crd } from './support/charts.ts';
import { commit, ENV, folder, start, write } from './support/cli.ts';
import { program } from './support/programs.ts';

test.each([
  [true, 'GET', 500, 'Internal error occurred: unexpected'],
  [true, 'GET', 503, undefined],
  [true, 'PATCH', 500, undefined],
  [true, 'PATCH', 500, 'etcdserver: mvcc: database space exceeded'],
  [true, 'POST', 429, 'Too many requests, please try again later.'],
  [true, 'POST', 403, 'widgets.example.com is forbidden: User "ci" cannot create resource "widgets"'],
  [true, 'GET', 401, 'Unauthorized'],
  [false, 'POST', 422, 'spec.size: Required value'],
  [false, 'POST', 403, 'admission webhook "w.example.com" denied the request: no'],
  [false, 'PATCH', 500, 'failed to create typed patch object: .spec.old: field not declared in schema'],
  [false, 'GET', 500, 'conversion webhook for example.com/v1 failed: dial tcp 127.0.0.1:443: connection refused'],
  [false, 'GET', 429, 'storage is (re)initializing'],
  [false, 'POST', 500, 'etcdserver: request is too large'],
])("the server's own fault is %s for %s %i %s", (expected, method, code, message) => {
  expect(errorOf(method, code, message ? JSON.stringify({ message }) : 'Bad Gateway') instanceof ApiFault).toBe(
    expected,
  );
});

test.each([
  [true, 'UPGRADE FAILED: Patch "https://127.0.0.1:6443/api/v1/x": unexpected EOF'],
  [true, 'open /tmp/x: too many open files'],
  [true, 'fatal error: runtime: out of memory'],
  [false, 'parse error at (demo/templates/a.yaml:3): unexpected EOF'],
  [false, 'failed calling webhook "w": Post "https://w.svc:443/": dial tcp 10.0.0.1:443: connect: connection refused'],
])("Helm's error is a fault (%s): %s", (expected, message) => {
  expect(isFault(message)).toBe(expected);
});

test.each([
  ['started\nError: no key\n\n', 'Error: no key'],
  ['started\npanic: nil map\n\ngoroutine 1 [running]:\nmain.main()', 'panic: nil map'],
  [
    '{"level":"panic","msg":"failed to create WAL","error":"disk full","stacktrace":"a\\nb"}\npanic: failed to create WAL\n',
    'failed to create WAL: disk full',
  ],
  ['{"level":"fatal","msg":"failed","path":"x","error":"open \\"x\\": denied"}', 'failed: open \\"x\\": denied'],
])('a server that stops says why: %j', async (printed, why) => {
  const server = serve({ dir: folder() }, 'sh', ['-c', 'printf "%s\\n" "$0" >&2; exit 1', printed]);
  expect((await server.ended).message).toBe(`sh stopped: ${why}`);
});

test('a render that runs out of memory does not cost a mode', async () => {
  const files = {
    'values.yaml': { installCRDs: false },
    'templates/w.yaml': `{{- if .Values.installCRDs }}\n${JSON.stringify(crd(), null, 1)}\n{{- end }}`,
  };
  const fail = 'case "$*" in *--values=*) echo "fatal error: runtime: out of memory" >&2; exit 2;; esac';
  const bin = folder({ helm: `#!/bin/sh\n${fail}\nexec "${await program('helm', '4')}" "$@"\n` });
  chmodSync(join(bin, 'helm'), 0o755);
  expect(
    await start(['plan', folder(chart('.', files))], { env: { PATH: `${bin}:${process.env.PATH}` } }),
  ).toMatchObject({ exitCode: 3, stderr: expect.stringContaining('out of memory') });
});

test('a repository that git cannot read does not cost the upgrade trials', async () => {
  const repo = write(commit(folder(), chart('demo')), { '.git/config': '[broken' });
  expect(await start(['plan', join(repo, 'demo')])).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('git cannot read the repository'),
  });
});

test.skipIf(process.platform !== 'linux')(
  'a result that cannot be written is no success (needs /dev/full)',
  async () => {
    const args = ['-c', 'exec "$@" >/dev/full', '-', process.execPath, CLI, 'plan', folder(chart('.'))];
    expect(await execa('sh', args, { env: ENV, reject: false })).toMatchObject({
      exitCode: 3,
      stderr: expect.stringContaining('could not write the result'),
    });
  },
);

test('a kind cluster with no network is refused before it is waited for', async () => {
  const dir = folder({ 'kind.yaml': { networking: { disableDefaultCNI: true } } });
  await expect(assertKindConfig(join(dir, 'kind.yaml'))).rejects.toThrow(
    'networking.disableDefaultCNI: expected false',
  );
});
