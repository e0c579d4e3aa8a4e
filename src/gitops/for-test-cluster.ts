// A plain manifest as a test cluster gets it: with no secret in it, and with pods that never start.
import { isRecord, type Values, valueAt } from '../model/data.ts';
import type { Manifest } from '../model/declared.ts';
import { isHook, type KubeObject } from '../model/kube.ts';
import { podSpecOf, runsOnce } from '../model/rbac.ts';
import { sha256 } from '../tools/digest.ts';
import { isGuessed } from './plain-objects.ts';
import { withStandIns } from './values.ts';
import { substitute } from './variables.ts';

/** The keys stay, and each value still changes when it does. It is JSON, as some types of Secret demand. */
function withoutSecrets({ data, stringData, ...rest }: KubeObject): KubeObject {
  const entries = [data, stringData].filter(isRecord).flatMap(Object.entries);
  const hidden = entries.map(([key, value]) => [
    key,
    btoa(JSON.stringify({ digest: sha256(String(value)).slice(0, 8) })),
  ]);
  return { ...(rest as KubeObject), data: Object.fromEntries(hidden) as Values };
}

/** Nothing for one that is not in the cluster for long: a hook that runs, or at the base a Job that removes itself. */
export function forTestCluster(manifest: Manifest, atBase: boolean): Pick<Manifest, 'object' | 'file'>[] {
  const { file, object: written } = manifest;
  const passes = isHook(written) || (atBase && valueAt(written.spec, ['ttlSecondsAfterFinished']) !== undefined);
  if (passes && (runsOnce(written) || written.kind === 'Pod')) return [];
  const { sops: _sops, status: _status, ...content } = written.kind === 'Secret' ? withoutSecrets(written) : written;
  const text = JSON.stringify(withStandIns(content));
  // Whoever applies it may fill in variables.
  const object = JSON.parse(
    isGuessed(manifest) ? substitute(text, { known: new Map(), open: true }).text : text,
  ) as KubeObject;
  const { name, namespace, labels, annotations } = object.metadata;
  object.metadata = { name, namespace, labels, annotations };
  const pod = podSpecOf(object);
  if (isRecord(pod)) Object.assign(pod, { nodeName: undefined, schedulingGates: [{ name: 'seatrial' }] });
  // These addresses are of the user's own network.
  if (object.kind === 'Service' && isRecord(object.spec) && object.spec.clusterIP !== 'None')
    object.spec = {
      ...object.spec,
      clusterIP: undefined,
      clusterIPs: undefined,
      ipFamilies: undefined,
      ipFamilyPolicy: undefined,
    };
  return [{ object, file }];
}
