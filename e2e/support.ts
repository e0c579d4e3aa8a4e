import { afterAll, beforeAll } from 'vitest';
import { startLocal } from '../src/cluster/local/local.ts';
import { Programs } from '../src/tools/programs.ts';
import { Workspace } from '../src/tools/workspace.ts';
import { quietHost } from '../test/support/programs.ts';

/** One control plane for the tests of a file. The object is filled in before they start. */
export function controlPlane() {
  const cluster = {};
  let workspace;
  beforeAll(async () => {
    workspace = await Workspace.open(quietHost);
    Object.assign(cluster, await startLocal(workspace, new Programs(workspace), '1.34'));
    cluster.reset = await cluster.markClean();
  });
  afterAll(() => workspace[Symbol.asyncDispose]());
  return cluster;
}
