import { gunzipSync } from 'node:zlib';
import type { ReleaseName } from '../model/chart.ts';
import { type Values, valueAt } from '../model/data.ts';
import { type KubeObject, refOf } from '../model/kube.ts';
import type { Api } from './api/api.ts';

/** One revision, as Helm stores it. */
export interface StoredRelease {
  config?: Values;
  manifest?: string;
  apply_method?: string;
}

/** The metadata of a release's revisions, newest first. */
export async function releaseSecrets(api: Api, { name, namespace }: ReleaseName): Promise<KubeObject[]> {
  const secrets = await api.listMetadata(
    { apiVersion: 'v1', kind: 'Secret', namespace },
    { labelSelector: `owner=helm,name=${name}` },
  );
  return secrets.sort((a, b) => Number(b.metadata.labels?.version) - Number(a.metadata.labels?.version));
}

export async function readRelease(api: Api, secret: KubeObject): Promise<StoredRelease> {
  const data = valueAt(await api.get(refOf(secret)), ['data', 'release']);
  if (typeof data !== 'string') return {};
  // Helm encodes in base64 what the Secret then encodes again.
  return JSON.parse(
    gunzipSync(Buffer.from(Buffer.from(data, 'base64').toString(), 'base64')).toString(),
  ) as StoredRelease;
}
