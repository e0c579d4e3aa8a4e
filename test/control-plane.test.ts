import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { ControlPlane } from '../src/cluster/local/control-plane.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { folder } from './support/cli.ts';
import { quietHost } from './support/programs.ts';

afterEach(() => vi.unstubAllEnvs());

/** Starts a control plane of scripts, whose API server writes down its NO_PROXY and stops. */
async function noProxyOfApiServer(): Promise<string> {
  const dir = folder({ idle: '#!/bin/sh\nexec sleep 60\n', api: '#!/bin/sh\nprintf %s "$NO_PROXY" >"$0.seen"\n' });
  const [idle, api] = [join(dir, 'idle'), join(dir, 'api')];
  for (const script of [idle, api]) chmodSync(script, 0o755);
  await using workspace = await Workspace.open(quietHost);
  const programs = { etcd: idle, 'kube-apiserver': api, 'kube-controller-manager': idle, version: '1.34.0' };
  const plane = await ControlPlane.create(workspace, programs, 100);
  vi.spyOn(plane.etcd, 'revision').mockResolvedValue(1);
  await expect(plane.start().finally(() => plane.remove())).rejects.toThrow('api stopped');
  return readFileSync(`${api}.seen`, 'utf8');
}

test.each([
  [{ NO_PROXY: undefined, no_proxy: undefined }, 'localhost,.svc'],
  [{ NO_PROXY: 'upper.test', no_proxy: 'lower.test' }, 'upper.test,.svc'],
  [{ NO_PROXY: '', no_proxy: 'lower.test' }, 'lower.test,.svc'],
])("the API server calls a chart's webhooks without the user's proxy, given %j", async (env, expected) => {
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  expect(await noProxyOfApiServer()).toBe(expected);
});
