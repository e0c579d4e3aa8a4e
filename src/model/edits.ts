import type { Variant } from './chart.ts';
import { leaves, type Path } from './data.ts';
import { defines, isCrd, type KubeObject } from './kube.ts';

/** A rendered field, and another value for it. */
export interface Edit {
  object: KubeObject;
  path: Path;
  from: unknown;
  to: unknown;
}

const EDITS_FOR_AN_OBJECT = 4;
/** Helm and Argo CD know their own objects by these. */
const OWNERSHIP = /managed-by|instance|^helm\.sh\/(hook|resource-policy)|^argocd/;

function editsOf(object: KubeObject): Edit[] {
  const { apiVersion: _version, kind: _kind, status: _status, metadata, ...content } = object;
  const labels = { metadata: { labels: metadata.labels, annotations: metadata.annotations } };
  // A ConfigMap's or a custom resource's content is what people edit. In a workload, that would restart pods.
  const isData =
    object.kind === 'ConfigMap' || (object.apiVersion.includes('.') && !object.apiVersion.includes('.k8s.io/'));
  const fields = [leaves(content), leaves(labels).filter(([path]) => !OWNERSHIP.test(String(path[2])))];
  return (isData ? fields : fields.toReversed())
    .flatMap((group) =>
      group.filter(([, value]) => ['string', 'number', 'boolean'].includes(typeof value)).slice(0, EDITS_FOR_AN_OBJECT),
    )
    .map(([path, from]) => ({
      object,
      path,
      from,
      to: typeof from === 'string' ? `${from}-edited` : typeof from === 'number' ? from + 1 : !from,
    }));
}

/** What `drift-object-edited` may change, in order of preference: the chart's own custom resources first. */
export function editableFields({ objects, crds }: Variant): Edit[] {
  const rank = (object: KubeObject): number => {
    if (crds.some((crd) => defines(crd.object.spec, object))) return 0;
    return { ConfigMap: 1, Secret: 3, Job: 3 }[object.kind] ?? 2;
  };
  return objects
    .filter(({ object, placement }) => placement === 'template' && !isCrd(object))
    .map(({ object }) => object)
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, 10)
    .flatMap(editsOf);
}
