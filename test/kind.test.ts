import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { deleteCluster, newRecord, saveRecord } from '../src/cluster/kind/cli.ts';
import { findEngine } from '../src/cluster/kind/engine.ts';
import { withinReach } from '../src/cluster/kind/images.ts';
import { nodeFor } from '../src/cluster/kind/versions.ts';
import { troubleOf } from '../src/cluster/pod-trouble.ts';
import { folder } from './support/cli.ts';
import { quietHost } from './support/programs.ts';

afterEach(() => vi.unstubAllEnvs());

/** Puts these shell scripts, and nothing else, on PATH. */
function onPath(scripts) {
  const dir = folder(
    Object.fromEntries(Object.entries(scripts).map(([name, text]) => [name, `#!/bin/sh\n${String(text)}\n`])),
  );
  for (const name of Object.keys(scripts)) chmodSync(join(dir, name), 0o755);
  vi.stubEnv('PATH', dir);
  vi.stubEnv('KIND_EXPERIMENTAL_PROVIDER', '');
  return dir;
}

test.each([
  [{ docker: 'true', podman: 'true' }, { name: 'docker' }],
  [{ podman: 'true' }, { name: 'podman' }],
  [{ docker: 'exit 1', nerdctl: 'true', podman: 'true' }, { name: 'nerdctl' }],
  [{ docker: 'echo podman version 5.2.0', podman: 'true' }, { name: 'podman' }],
  [{ docker: 'exit 1', podman: 'exit 125' }, { missing: 'no docker or podman engine answers' }],
  [{}, { missing: 'docker, nerdctl and podman are not installed' }],
])('the first engine that answers is taken: %o', async (scripts, engine) => {
  expect(await findEngine({ dir: onPath(scripts) })).toEqual(engine);
});

test('a kind cluster is deleted from the engine that it was made on', async () => {
  const dir = onPath({ kind: 'echo "$KIND_EXPERIMENTAL_PROVIDER $DOCKER_CONTEXT" >"$0.log"' });
  vi.stubEnv('DOCKER_CONTEXT', 'then');
  await saveRecord(join(dir, 'record'), newRecord(join(dir, 'kind'), 'podman'));
  vi.stubEnv('DOCKER_CONTEXT', 'now');
  await deleteCluster(dir, join(dir, 'record'));
  expect(readFileSync(join(dir, 'kind.log'), 'utf8')).toBe('podman then\n');
});

const PINNED = 'kindest/node:v1.34.3@sha256:08497ee19eace7b4b5348db5c6a1591d7752b164530a36f855cb0f2bdcbadd48';

test.each([
  [{ kubernetesVersion: '1.34' }, PINNED, '0.31.0', false],
  [{ kubernetesVersion: '1.34.3' }, PINNED, '0.31.0', false],
  [{ kubernetesVersion: '1.34.11' }, 'kindest/node:v1.34.11', '0.33.0', true],
  [{ kubernetesVersion: '1.34', nodeImage: 'kindest/node:v1.34.3' }, 'kindest/node:v1.34.3', '0.31.0', false],
  [{ kubernetesVersion: '1.35', nodeImage: 'example.com/node:v1.35.5' }, 'example.com/node:v1.35.5', '0.33.0', false],
])('%o gets its image, and a kind that is new enough', (settings, image, oldestKind, mayBeUnpublished) => {
  expect(nodeFor(settings)).toMatchObject({ image, oldestKind });
  expect(nodeFor(settings).advice !== undefined).toBe(mayBeUnpublished);
});

test.each([
  ['has nothing', 'exit 1', PINNED],
  ['has the tag, and can pull', 'case "$*" in image*@*) exit 1;; esac', PINNED],
  ['has the tag, and is offline', 'case "$*" in *@*) exit 1;; esac', 'kindest/node:v1.34.3'],
])('an engine that %s', async (_name, docker, image) => {
  expect(await withinReach({ ...quietHost, dir: onPath({ docker }) }, 'docker', PINNED)).toBe(image);
});

const pod = (secondsOld, status) => ({
  metadata: { name: 'a', creationTimestamp: new Date(Date.now() - secondsOld * 1000).toISOString() },
  status,
});
const pulling = (secondsOld, reason, why) => {
  const message = `failed to pull and unpack image "x:1": failed to resolve reference "x:1": ${why}`;
  return pod(secondsOld, { containerStatuses: [{ image: 'x:1', state: { waiting: { reason, message } } }] });
};

test.each(['429 Too Many Requests - toomanyrequests: denied for now', '503 Service Unavailable', 'i/o timeout'])(
  'a pull that met "%s" is left to the kubelet, until it has had its tries or the step runs out',
  (why) => {
    const trouble = { excused: true, image: 'x:1', message: `the image x:1 cannot be pulled: ${why}` };
    expect(troubleOf(pulling(5, 'ErrImagePull', why))).toBeUndefined();
    expect(troubleOf(pulling(30, 'ImagePullBackOff', why))).toBeUndefined();
    expect(troubleOf(pulling(600, 'ImagePullBackOff', why))).toEqual(trouble);
    expect(troubleOf(pulling(5, 'ErrImagePull', why), { lastLook: true })).toEqual(trouble);
  },
);

test.each(['x:1: not found', 'pull access denied', '403 Forbidden', 'dial tcp: lookup x: no such host'])(
  'a pull that met "%s" is given up at once, with that reason',
  (why) => {
    expect(troubleOf(pulling(1, 'ErrImagePull', why)).message).toBe(`the image x:1 cannot be pulled: ${why}`);
  },
);

test('a pod for which the cluster has no room is nothing against the chart', () => {
  const conditions = [{ type: 'PodScheduled', status: 'False', message: 'Insufficient cpu' }];
  expect(troubleOf(pod(600, { conditions }))).toMatchObject({ excused: true });
});
