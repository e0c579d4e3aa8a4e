import pRetry from 'p-retry';
import { CouldNotTell, messageOf } from '../../model/errors.ts';
import type { Programs } from '../../tools/programs.ts';
import { atMost, until } from '../../tools/wait.ts';
import type { Workspace } from '../../tools/workspace.ts';
import type { Cluster, Rewind } from '../cluster.ts';
import { ControlPlane, heapFor, serverPrograms } from './control-plane.ts';
import { awaitCrdsSeen, rewind } from './rewind.ts';

/** A real control plane in which no pod runs. */
export async function startLocal(
  workspace: Workspace,
  programs: Programs,
  kubernetesVersion: string,
  heapMiB = heapFor(0),
): Promise<Cluster> {
  const paths = await serverPrograms(programs, kubernetesVersion);
  const attempt = async (): Promise<[ControlPlane, Cluster['stop']]> => {
    const created = await ControlPlane.create(workspace, paths, heapMiB);
    const remove = workspace.defer(() => created.remove());
    await created.start().catch(async (error: unknown) => {
      await remove();
      throw error;
    });
    return [created, remove];
  };
  // Another program can take a port between our choosing it and the server's binding it.
  const shouldRetry = (error: Error): boolean => error.message.includes('address already in use');
  const [plane, stop] = await pRetry(attempt, { retries: 3, minTimeout: 0, shouldRetry });
  const { api, etcd, died } = plane;
  const mark = async (): Promise<Rewind> => {
    const noted = await etcd.note();
    return () => rewind(plane, noted);
  };
  return {
    kind: 'local',
    api,
    kubeconfig: plane.kubeconfig,
    pods: false,
    died,
    stop,
    mark,
    awaitCrdsSeen: () => awaitCrdsSeen(plane),
    async withoutControllers(act): Promise<void> {
      await plane.halt('kube-controller-manager');
      await act().finally(() => plane.start());
    },
    async markClean(): Promise<Rewind> {
      // The controllers fill in the admin role a moment after they start, and a chart may look it up or add to it.
      const admin = { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole', name: 'admin' };
      const pending = async (): Promise<string | undefined> =>
        (await api.get(admin))?.rules ? undefined : 'the controllers have not started';
      await until(pending, { seconds: 90, signal: api.http.signal });
      return mark();
    },
    async assertHealthy(): Promise<void> {
      died.throwIfAborted();
      try {
        await Promise.all([etcd.revision(), api.http.text('GET', '/livez/ping')]);
      } catch (error) {
        // A server's connections break a moment before its end is known, and its end is the better explanation.
        await atMost(() => Promise.resolve(died.aborted ? undefined : 'every server is running'), { seconds: 5 });
        died.throwIfAborted();
        throw new CouldNotTell(messageOf(error));
      }
    },
  };
}
