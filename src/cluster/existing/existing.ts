import { readFile, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { uniqueBy } from '../../model/data.ts';
import { type KubeObject, NAMESPACE, type Ref, refKey, refOf } from '../../model/kube.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { Workspace } from '../../tools/workspace.ts';
import { Api } from '../api/api.ts';
import { connectWith } from '../api/connection.ts';
import { Http } from '../api/http.ts';
import { startRelay } from '../api/relay.ts';
import { allowing, unreadable } from '../api/status.ts';
import { allowForSchemaLag, assertReady, type Cluster, type Rewind } from '../cluster.ts';
import { releaseSecrets } from '../releases.ts';
import { sweep } from '../sweep.ts';
import { assertUnclaimed, type Claims } from './claims.ts';
import { type Entry, Ledger } from './ledger.ts';

/** In the work folder: the cluster's address on the first line, then the ledger. */
export const LEDGER_FILE = 'ledger.jsonl';

interface Address {
  kubeconfig: string;
  context?: string;
}

async function stillThere(api: Api, entries: Entry[]): Promise<KubeObject[]> {
  const byName = uniqueBy<Ref>(entries, refKey);
  const found = await mapLimited(byName, async (ref) => {
    const metadata = await api.metadata(ref).catch(unreadable);
    const ours = entries.some(
      (entry) => refKey(entry) === refKey(ref) && (entry.uid ?? metadata?.uid) === metadata?.uid,
    );
    return metadata && ours ? [{ apiVersion: ref.apiVersion, kind: ref.kind, metadata }] : [];
  });
  return found.flat();
}

/** Removes what a run that was killed made. */
export async function sweepLedger(file: string): Promise<void> {
  // What follows the last line break is a line that was being written.
  const [address, ...entries] = (await readFile(file, 'utf8'))
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line) as Address & Entry);
  if (!address) return;
  const api = new Api(new Http(await connectWith(address.kubeconfig, address.context), undefined));
  // A name that was only reserved may since have been taken by someone else, so a UID is required here.
  const made = entries.filter(({ uid }) => uid);
  await sweep(api, { find: () => stillThere(api, made), seesAll: false }).finally(() => api.http.connection.close());
}

/** The version to render for, asked before anything is written. */
export async function existingVersion(workspace: Workspace, { kubeconfig, context }: Address): Promise<string> {
  const api = new Api(new Http(await connectWith(kubeconfig, context), workspace.signal));
  return api.version().finally(() => api.http.connection.close());
}

/** The user's own cluster. Nothing that was there before is changed, and only what this run made is deleted. */
export async function useExisting(workspace: Workspace, address: Address, claims: Claims): Promise<Cluster> {
  const api = new Api(new Http(await connectWith(address.kubeconfig, address.context), workspace.signal));
  const reserved = await assertUnclaimed(api, claims).catch((error: unknown) => {
    api.http.connection.close();
    throw error;
  });
  const file = workspace.path(LEDGER_FILE);
  await writeFile(file, `${JSON.stringify({ ...address, kubeconfig: resolve(address.kubeconfig) })}\n`);
  const ledger = new Ledger(api.http, file);
  // Hooks and controllers make these without passing the guard.
  const homes = claims.releases.map(({ namespace }) => ({ ...NAMESPACE, name: namespace }));
  const freeHomes = (await mapLimited(homes, async (ref) => ((await api.metadata(ref)) ? [] : [ref]))).flat();
  await ledger.add([...reserved, ...freeHomes]);
  api.http.guard = ledger;

  const removeAllBut = (stays: (object: KubeObject) => boolean): Promise<void> => {
    const find = async (): Promise<KubeObject[]> => {
      // A real controller writes these itself.
      const secrets = (await mapLimited(claims.releases, (release) => releaseSecrets(api, release))).flat();
      const known = new Set(ledger.entries.map(({ uid }) => uid));
      await ledger.add(
        secrets
          .filter(({ metadata }) => !known.has(metadata.uid))
          .map((secret) => ({ ...refOf(secret), uid: secret.metadata.uid })),
      );
      return (await stillThere(api, ledger.entries)).filter((object) => !stays(object));
    };
    return sweep(api, { find, seesAll: false });
  };
  const stop = workspace.defer(async () => {
    // This must go on after the run was told to stop.
    api.http.signal = undefined;
    await removeAllBut(() => false).finally(() => api.http.connection.close());
    await rm(file);
  });
  const nodes = await api.listMetadata({ apiVersion: 'v1', kind: 'Node' }, { limit: '1' }).catch(allowing(403));
  return {
    kind: 'existing',
    api,
    kubeconfig: (await startRelay(workspace, api.http)).kubeconfig,
    pods: nodes?.length !== 0,
    died: new AbortController().signal,
    async markClean(): Promise<Rewind> {
      const baseline = new Set((await stillThere(api, ledger.entries)).map(({ metadata }) => metadata.uid));
      const rendered = new Set(reserved.filter(({ kind }) => kind === 'Namespace').map(({ name }) => name));
      // A namespace takes five seconds to go, so those that seatrial made for itself stay until the end.
      return () =>
        removeAllBut(
          ({ kind, metadata }) => baseline.has(metadata.uid) || (kind === 'Namespace' && !rendered.has(metadata.name)),
        );
    },
    awaitCrdsSeen: allowForSchemaLag,
    assertHealthy: () => assertReady(api),
    stop,
  };
}
