import { afterAll, beforeAll } from 'vitest';
import { startLocal } from '../src/cluster/local/local.ts';
import { Programs } from '../src/tools/programs.ts';
import { Session } from '../src/tools/session.ts';
import { quietHost } from '../test/support/programs.ts';

/** One control plane for the tests of a file. The object is filled in before they start. */
export function controlPlane() {
  const cluster = {};
  let session;
  beforeAll(async () => {
    session = await Session.open(quietHost);
    Object.assign(cluster, await startLocal(session, new Programs(session), '1.34'));
    cluster.reset = await cluster.markClean();
  });
  afterAll(() => session[Symbol.asyncDispose]());
  return cluster;
}
