import { CRD, type CrdSpec, groupOf, type KubeObject } from '../model/kube.ts';
import { listOf } from '../model/words.ts';
import { atMost } from '../tools/wait.ts';
import type { Api } from './api/api.ts';
import { discover } from './api/discovery.ts';

export function listCrds(api: Api): Promise<KubeObject[]> {
  return api.listMetadata(CRD);
}

/**
 * Waits until the server offers exactly these CRDs' kinds in their groups, and none of those that are gone.
 * It gives up quietly, since a CRD whose names clash with another's is never offered.
 */
export async function awaitDiscovery(api: Api, present: CrdSpec[], gone: string[] = []): Promise<boolean> {
  const wanted = new Set(
    present.flatMap((spec) =>
      spec.versions.filter((v) => v.served).map((v) => `${spec.group}/${v.name}/${spec.names.plural}`),
    ),
  );
  const names = new Set([...gone, ...present.map((spec) => `${spec.names.plural}.${spec.group}`)]);
  if (names.size === 0) return true;
  const pending = async (): Promise<string | undefined> => {
    const resources = (await discover(api.http, '/apis')).filter(({ plural, apiVersion }) =>
      names.has(`${plural}.${groupOf(apiVersion)}`),
    );
    const offered = new Set(resources.map(({ apiVersion, plural }) => `${apiVersion}/${plural}`));
    const wrong = [
      ...[...wanted].filter((key) => !offered.has(key)),
      ...[...offered].filter((key) => !wanted.has(key)),
    ];
    return wrong.length > 0 ? `discovery is wrong about ${listOf(wrong)}` : undefined;
  };
  const settled = await atMost(pending, { seconds: 20, whileMoving: true, signal: api.http.signal });
  api.forgetKinds([...names].map((name) => name.slice(name.indexOf('.') + 1)));
  return settled;
}
