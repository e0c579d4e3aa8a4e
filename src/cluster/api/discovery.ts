import { mapLimited } from '../../tools/parallel.ts';
import type { Http } from './http.ts';
import { allowing } from './status.ts';

export interface Resource {
  apiVersion: string;
  kind: string;
  plural: string;
  namespaced: boolean;
  verbs: string[];
}

interface Aggregated {
  kind: 'APIGroupDiscoveryList';
  items: {
    metadata?: { name?: string };
    versions?: {
      version: string;
      freshness?: string;
      resources?: { resource: string; responseKind?: { kind: string }; scope: string; verbs?: string[] }[];
    }[];
  }[];
}

type Plain = { kind: 'APIVersions' } | { kind: 'APIGroupList'; groups: { versions: { groupVersion: string }[] }[] };

const AGGREGATED = ['v2', 'v2beta1'].map(
  (v) => `application/json;g=apidiscovery.k8s.io;v=${v};as=APIGroupDiscoveryList`,
);

export function apiPath(apiVersion: string): string {
  return apiVersion.includes('/') ? `/apis/${apiVersion}` : `/api/${apiVersion}`;
}

export async function resourcesOf(http: Http, apiVersion: string): Promise<Resource[]> {
  type List = { resources?: { name: string; kind: string; namespaced: boolean; verbs?: string[] }[] };
  const list = await http.json<List>('GET', apiPath(apiVersion)).catch(allowing(404));
  return (list?.resources ?? [])
    .filter(({ name }) => !name.includes('/'))
    .map(({ name, kind, namespaced, verbs = [] }) => ({ apiVersion, kind, plural: name, namespaced, verbs }));
}

/** Every kind that is served below `/api` or `/apis`, preferred versions first, from the document that Helm reads. */
export async function discover(http: Http, root: '/api' | '/apis'): Promise<Resource[]> {
  const document = await http.json<Aggregated | Plain>('GET', root, {
    accept: [...AGGREGATED, 'application/json'].join(','),
  });
  if (document.kind !== 'APIGroupDiscoveryList') {
    const versions =
      document.kind === 'APIVersions'
        ? ['v1']
        : document.groups.flatMap((group) => group.versions.map((v) => v.groupVersion));
    // An aggregated API whose pods are down answers 503.
    const lists = await mapLimited(versions, (apiVersion) => resourcesOf(http, apiVersion).catch(allowing(503)));
    return lists.flatMap((list) => list ?? []);
  }
  return document.items.flatMap(({ metadata, versions = [] }) =>
    versions
      .filter(({ freshness }) => freshness !== 'Stale')
      .flatMap(({ version, resources = [] }) =>
        resources.map(({ resource, responseKind, scope, verbs = [] }) => ({
          apiVersion: metadata?.name ? `${metadata.name}/${version}` : version,
          kind: responseKind?.kind ?? '',
          plural: resource,
          namespaced: scope === 'Namespaced',
          verbs,
        })),
      ),
  );
}
