import { CRD, type Crd, type KubeObject, NAMESPACE } from '../../model/kube.ts';

/** A CRD that takes any content. The controller reads its objects into its own types, and needs no schema. */
export function openCrd(apiVersion: string, kind: string, scope: 'Cluster' | 'Namespaced', status: boolean): Crd {
  const [group = '', name = ''] = apiVersion.split('/');
  const plural = `${kind.toLowerCase()}${kind.endsWith('s') ? 'es' : 's'}`.replace(/ys$/, 'ies');
  const schema = { openAPIV3Schema: { type: 'object', 'x-kubernetes-preserve-unknown-fields': true } };
  const versions = [{ name, served: true, storage: true, schema, ...(status && { subresources: { status: {} } }) }];
  return {
    ...CRD,
    metadata: { name: `${plural}.${group}` },
    spec: { group, scope, names: { kind, plural }, versions },
  };
}

/** A namespace, and in it one pod that may do anything to the cluster. */
export function adminWorkload(namespace: string, name: string, podSpec: object): KubeObject[] {
  const rbac = 'rbac.authorization.k8s.io';
  const labels = { 'app.kubernetes.io/name': name };
  return [
    { ...NAMESPACE, metadata: { name: namespace } },
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name, namespace } },
    {
      apiVersion: `${rbac}/v1`,
      kind: 'ClusterRoleBinding',
      metadata: { name: `seatrial-${name}` },
      roleRef: { apiGroup: rbac, kind: 'ClusterRole', name: 'cluster-admin' },
      subjects: [{ kind: 'ServiceAccount', name, namespace }],
    },
    {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata: { name, namespace },
      spec: {
        selector: { matchLabels: labels },
        template: { metadata: { labels }, spec: { serviceAccountName: name, ...podSpec } },
      },
    },
  ];
}
