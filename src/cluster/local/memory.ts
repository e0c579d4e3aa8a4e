import type { Crd, KubeObject } from '../../model/kube.ts';
import type { Difference } from './etcd.ts';

/** What the servers may remember that writing an earlier state to etcd would not undo. */
export interface Memory {
  /** The API server holds on to the storage of a CRD that was terminating, and goes on deleting its resources. */
  apiServer: boolean;
  /**
   * The garbage collector remembers absent owners, the namespace controller finishes what it began, and an aggregated role
   * that has just gone may be filled in, which makes it again.
   */
  controllers: boolean;
  /** A changed admission policy holds for a second more. */
  policies: boolean;
  /** CRDs that the rewind brings back or changes, and the names of those that it removes. */
  crds: Crd[];
  goneCrds: string[];
}

export const CRD_KEYS = '/registry/apiextensions.k8s.io/customresourcedefinitions/';

function parse<T extends KubeObject>(value: Buffer | undefined): T | undefined {
  return value && (JSON.parse(value.toString()) as T);
}

/** Whether the object is being deleted at either end, or has been deleted in between. */
function passedThroughDeletion(noted: KubeObject | undefined, now: KubeObject | undefined): boolean {
  if (noted?.metadata.deletionTimestamp || now?.metadata.deletionTimestamp) return true;
  return noted !== undefined && noted.metadata.uid !== now?.metadata.uid;
}

export function memoryOf(differences: Difference[]): Memory {
  const under = <T extends KubeObject>(prefix: string): [T | undefined, T | undefined][] =>
    differences.filter(({ key }) => key.startsWith(prefix)).map(({ noted, now }) => [parse<T>(noted), parse<T>(now)]);
  const crds = under<Crd>(CRD_KEYS);
  const owned = differences.some(({ noted, now }) =>
    [noted, now].some((value) => value?.includes('"ownerReferences":[{"apiVersion"')),
  );
  const aggregated = under('/registry/clusterroles/').some(([noted, now]) => !noted && now?.aggregationRule);
  return {
    apiServer: crds.some(([noted, now]) => passedThroughDeletion(noted, now)),
    controllers:
      owned || aggregated || under('/registry/namespaces/').some(([noted, now]) => passedThroughDeletion(noted, now)),
    policies: differences.some(({ key }) => /^\/registry\/\w+admissionpolic/.test(key)),
    crds: crds.flatMap(([noted]) => noted ?? []),
    goneCrds: crds.flatMap(([noted, now]) => (noted || !now ? [] : now.metadata.name)),
  };
}
