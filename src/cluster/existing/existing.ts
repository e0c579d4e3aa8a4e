import { appendFile, readFile, rm, writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { uniqueBy } from '../../model/data.ts';
import { BadInput, CouldNotTell } from '../../model/errors.ts';
import { type KubeObject, NAMESPACE, type Ref, refKey } from '../../model/kube.ts';
import { listOf } from '../../model/words.ts';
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
import { type Held, holdLease } from './lease.ts';
import { Ledger, type LedgerEntry, lineOf } from './ledger.ts';

/** In the work folder: the cluster's address on the first line, then the ledger. */
export const LEDGER_FILE = 'ledger.jsonl';

interface Address {
  kubeconfig: string;
  context?: string;
}

async function stillThere(api: Api, entries: LedgerEntry[]): Promise<KubeObject[]> {
  const byName = uniqueBy<Ref>(entries, refKey);
  const found = await mapLimited(byName, async (ref) => {
    const metadata = await api.metadata(ref).catch(unreadable);
    const ours = entries.some(({ uid }) => uid === metadata?.uid);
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
    .map((line) => JSON.parse(line) as Address & LedgerEntry);
  if (!address) return;
  const api = new Api(new Http(await connectWith(address.kubeconfig, address.context), undefined));
  // Marks prove nothing here: a later run may have made the same release since.
  await sweep(api, () => stillThere(api, entries)).finally(() => api.http.connection.close());
}

/** The version to render for, asked before anything is written. */
export async function existingVersion(workspace: Workspace, { kubeconfig, context }: Address): Promise<string> {
  const api = new Api(new Http(await connectWith(kubeconfig, context), workspace.signal));
  return api.version().finally(() => api.http.connection.close());
}

/** The runs that have begun their trials. What stops one of them from starting afresh is no longer bad input. */
const begun = new WeakSet<Workspace>();

function describe(strangers: KubeObject[]): string {
  const names = listOf(
    strangers.map(({ kind, metadata }) => `${kind} ${metadata.name}`),
    10,
  );
  return `${names} appeared during this run with no sign that the run made ${strangers.length > 1 ? 'them' : 'it'}`;
}

/** The user's own cluster. Nothing that was there before is changed, and only what this run made is deleted. */
export async function useExisting(workspace: Workspace, address: Address, claims: Claims): Promise<Cluster> {
  const api = new Api(new Http(await connectWith(address.kubeconfig, address.context), workspace.signal));
  const file = workspace.path(LEDGER_FILE);
  let lease: Held | undefined;
  let reserved: Ref[];
  try {
    await writeFile(file, lineOf({ ...address, kubeconfig: resolve(address.kubeconfig) }));
    // The lease is no part of the trials: it passes no guard, and outlasts their signal.
    lease = await holdLease(new Api(new Http(api.http.connection, undefined)), claims.chart).catch(allowing(403));
    if (lease) await appendFile(file, lineOf(lease.entry));
    else if (!begun.has(workspace))
      workspace.log.warn(
        'This user may not hold a Lease in the namespace default, so nothing stops a second run at once.',
      );
    reserved = await assertUnclaimed(api, claims);
  } catch (error) {
    await lease?.release().catch(() => undefined);
    api.http.connection.close();
    throw error instanceof BadInput && begun.has(workspace) ? new CouldNotTell(error.message) : error;
  }
  begun.add(workspace);
  const ledger = new Ledger(api, file, claims.releases, reserved);
  api.http.guard = ledger;

  const assertNoStrangers = async (): Promise<void> => {
    lease?.lost.throwIfAborted();
    const strangers = await ledger.strangersAmong(reserved);
    if (strangers.length > 0) throw new CouldNotTell(`${describe(strangers)}, and the trial needs the name`);
  };
  const removeAllBut = (stays: (object: KubeObject) => boolean): Promise<void> => {
    const find = async (): Promise<KubeObject[]> => {
      // Hooks and controllers make these without passing the guard. Without the lease, they may be another run's.
      if (!lease?.lost.aborted) {
        const secrets = (await mapLimited(claims.releases, (release) => releaseSecrets(api, release))).flat();
        await mapLimited(secrets, (secret) => ledger.owns(secret));
        await ledger.strangersAmong(reserved);
      }
      return (await stillThere(api, ledger.entries)).filter((object) => !stays(object));
    };
    return sweep(api, find);
  };
  const stop = workspace.defer(async () => {
    // This must go on after the run was told to stop.
    api.http.signal = undefined;
    try {
      await removeAllBut(() => false);
      const strangers = await ledger.strangersAmong(reserved);
      if (strangers.length > 0) workspace.log.warn(`Left on the cluster: ${describe(strangers)}.`);
    } finally {
      await Promise.resolve(lease?.release()).finally(() => api.http.connection.close());
    }
    await rm(file);
  });
  const rendered = new Set(reserved.filter(({ kind }) => kind === NAMESPACE.kind).map(({ name }) => name));
  // Left to a controller, these would bear no sign of whose they are. One that is refused will show in the install.
  for (const { namespace } of claims.releases)
    if (!rendered.has(namespace)) await api.ensureNamespace(namespace).catch(allowing(403, 422));
  const nodes = await api.listMetadata({ apiVersion: 'v1', kind: 'Node' }, { limit: '1' }).catch(allowing(403));
  return {
    kind: 'existing',
    api,
    kubeconfig: (await startRelay(workspace, api.http)).kubeconfig,
    pods: nodes?.length !== 0,
    died: lease?.lost ?? new AbortController().signal,
    async markClean(): Promise<Rewind> {
      // A prerequisite's hook may have made one of them, and it belongs to the clean state.
      await ledger.strangersAmong(reserved);
      const baseline = new Set((await stillThere(api, ledger.entries)).map(({ metadata }) => metadata.uid));
      // A namespace takes five seconds to go, so those that seatrial made for itself stay until the end.
      return async () => {
        await removeAllBut(
          ({ kind, metadata }) => baseline.has(metadata.uid) || (kind === 'Namespace' && !rendered.has(metadata.name)),
        );
        await assertNoStrangers();
      };
    },
    awaitCrdsSeen: allowForSchemaLag,
    assertHealthy: () => assertReady(api).then(assertNoStrangers),
    stop,
  };
}
