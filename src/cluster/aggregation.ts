import { canonical, valueAt } from '../model/data.ts';
import type { KubeObject } from '../model/kube.ts';
import { mapLimited } from '../tools/parallel.ts';
import { atMost } from '../tools/wait.ts';
import type { Api } from './api/api.ts';

const CLUSTER_ROLE = { apiVersion: 'rbac.authorization.k8s.io/v1', kind: 'ClusterRole' };

interface Selector {
  matchLabels?: Record<string, string>;
  matchExpressions?: unknown[];
}

const rulesIn = ({ rules }: KubeObject): string[] => (Array.isArray(rules) ? rules.map(canonical) : []);

/** A selector with expressions is rare here, and is not waited for. */
function selects(role: KubeObject, { metadata: { labels = {} } }: KubeObject): boolean {
  const selectors = (valueAt(role, ['aggregationRule', 'clusterRoleSelectors']) ?? []) as Selector[];
  return selectors.some(
    ({ matchLabels = {}, matchExpressions }) =>
      !matchExpressions && Object.entries(matchLabels).every(([key, value]) => labels[key] === value),
  );
}

/** Waits for Kubernetes to fill in these ClusterRoles. An upgrade that came sooner would miss the conflict that users meet. */
export async function awaitAggregation(api: Api, names: string[]): Promise<void> {
  if (names.length === 0) return;
  const pending = async (): Promise<string | undefined> => {
    const roles = await api.list(CLUSTER_ROLE);
    const isBehind = (role: KubeObject): boolean => {
      const held = new Set(rulesIn(role));
      return roles.some((part) => selects(role, part) && rulesIn(part).some((rule) => !held.has(rule)));
    };
    return roles.find((role) => names.includes(role.metadata.name) && isBehind(role))?.metadata.name;
  };
  await atMost(pending, { seconds: 30, signal: api.http.signal });
}

/**
 * Kubernetes fills an aggregated ClusterRole by applying it, and so now and then makes one again, empty and unowned, just
 * after it was deleted. That is a race of its own, which would fail a reinstall at random.
 */
export async function deleteResurrected(api: Api, names: string[]): Promise<void> {
  await mapLimited(names, async (name) => {
    const ref = { ...CLUSTER_ROLE, name };
    const role = await api.get(ref);
    if (!role || role.aggregationRule) return;
    // With no rules to fill in, the controller is not even listed as a writer.
    const writers = role.metadata.managedFields ?? [];
    if (writers.every(({ manager }) => manager === 'clusterrole-aggregation-controller')) await api.delete(ref);
  });
}
