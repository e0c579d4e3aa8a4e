import { CRD, type Crd, type CrdSpec, groupOf, groupOfCrd, type KubeObject } from '../model/kube.ts';
import { listOf } from '../model/words.ts';
import { atMost } from '../tools/wait.ts';
import type { Api } from './api/api.ts';
import { discover } from './api/discovery.ts';
import { lastingClash } from './crd-names.ts';
import { holds } from './readiness.ts';

/** How long discovery may stand still before a CRD is suspected of a clash. */
const SUSPICIOUS_MS = 300;

async function willNeverBeServed(api: Api, name: string): Promise<boolean> {
  const crd = await api.get<Crd>({ ...CRD, name });
  return crd !== undefined && !holds(crd, 'Established') && (await lastingClash(api, crd)) !== undefined;
}

export function listCrds(api: Api): Promise<KubeObject[]> {
  return api.listMetadata(CRD);
}

/**
 * Waits until the server offers exactly these CRDs' kinds in their groups, and none of those that are gone.
 * It does not wait for a CRD whose names clash with another's, and gives up quietly.
 */
export async function awaitDiscovery(api: Api, present: CrdSpec[], gone: string[] = []): Promise<boolean> {
  const wanted = new Map<string, string>(
    present.flatMap(({ group, names: { plural }, versions }) =>
      versions.filter((v) => v.served).map((v) => [`${group}/${v.name}/${plural}`, `${plural}.${group}`] as const),
    ),
  );
  const names = new Set([...gone, ...present.map((spec) => `${spec.names.plural}.${spec.group}`)]);
  if (names.size === 0) return true;
  let last = { missing: 0, at: performance.now() };
  const pending = async (): Promise<string | undefined> => {
    const resources = (await discover(api.http, '/apis')).filter(({ plural, apiVersion }) =>
      names.has(`${plural}.${groupOf(apiVersion)}`),
    );
    const offered = new Set(resources.map(({ apiVersion, plural }) => `${apiVersion}/${plural}`));
    const missing = [...wanted].filter(([key]) => !offered.has(key));
    if (missing.length !== last.missing) last = { missing: missing.length, at: performance.now() };
    if (performance.now() - last.at > SUSPICIOUS_MS) {
      // A server that is only slow is not asked about each of its CRDs.
      for (const [key, name] of missing) {
        if (!(await willNeverBeServed(api, name))) break;
        wanted.delete(key);
      }
      last.at = performance.now();
    }
    const wrong = [
      ...[...wanted.keys()].filter((key) => !offered.has(key)),
      ...[...offered].filter((key) => !wanted.has(key)),
    ];
    return wrong.length > 0 ? `discovery is wrong about ${listOf(wrong)}` : undefined;
  };
  const settled = await atMost(pending, { seconds: 20, whileMoving: true, signal: api.http.signal });
  api.forgetKinds([...names].map(groupOfCrd));
  return settled;
}
