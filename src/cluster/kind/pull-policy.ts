// Under the pull policy Always, a pod would run the registry's image instead of the one that the user had loaded.
// The API server changes the policy of pods as they are made, so the chart's own objects stay as they were rendered.
import type { Values } from '../../model/data.ts';
import type { Api } from '../api/api.ts';

const KIND = 'MutatingAdmissionPolicy';
const NAME = 'seatrial-loaded-images';

/** What kind's config needs for that. It is on by default from Kubernetes 1.36, and is not beta before 1.34. */
export function gatesFor(nodeImage: string): { featureGates?: Values; runtimeConfig?: Values } {
  if (!/:v1\.3[45]\./.test(nodeImage)) return {};
  return { featureGates: { [KIND]: true }, runtimeConfig: { 'admissionregistration.k8s.io/v1beta1': 'true' } };
}

function mutationOf(list: string): Values {
  const patch = `JSONPatch{op: 'replace', path: '/spec/${list}/' + string(i) + '/imagePullPolicy', value: 'IfNotPresent'}`;
  const expression = `object.spec.?${list}.orValue([]).transformList(i, c, c.imagePullPolicy == 'Always', ${patch})`;
  return { patchType: 'JSONPatch', jsonPatch: { expression } };
}

/** Does nothing on a cluster that has no such policies. */
export async function preferLoadedImages(api: Api): Promise<void> {
  const apiVersion = (await api.resources()).find(({ kind }) => kind === KIND)?.apiVersion;
  if (!apiVersion) return;
  const pods = { apiGroups: [''], apiVersions: ['v1'], operations: ['CREATE'], resources: ['pods'] };
  const spec = {
    matchConstraints: { resourceRules: [pods] },
    reinvocationPolicy: 'Never',
    failurePolicy: 'Ignore',
    mutations: ['containers', 'initContainers'].map(mutationOf),
  };
  await api.create({ apiVersion, kind: KIND, metadata: { name: NAME }, spec });
  await api.create({ apiVersion, kind: `${KIND}Binding`, metadata: { name: NAME }, spec: { policyName: NAME } });
}
