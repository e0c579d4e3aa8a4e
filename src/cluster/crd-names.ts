import { claimedNames } from '../crd/names.ts';
import { canonical } from '../model/data.ts';
import { CRD, type Crd, groupOfCrd } from '../model/kube.ts';
import type { Unusable } from '../model/record.ts';
import { mapLimited } from '../tools/parallel.ts';
import type { Api } from './api/api.ts';
import { conditionOf, holds } from './readiness.ts';

/** Conditions carry no generation, so only the names show that the server has seen the latest spec. */
export function isUsable(crd: Crd): boolean {
  const [wanted, accepted] = [crd.spec.names, crd.status?.acceptedNames].map((names) => canonical(names));
  return holds(crd, 'Established') && wanted === accepted;
}

/** What a CRD's conditions say is wrong with it. */
export function complaintOf(crd: Crd): Unusable {
  const refused = conditionOf(crd, 'NamesAccepted')?.status === 'False';
  const { message = 'the API server has not said why' } =
    conditionOf(crd, refused ? 'NamesAccepted' : 'Established') ?? {};
  return { established: holds(crd, 'Established'), message };
}

/** CRDs are large, so they are picked by name, and only those of these groups are read whole. */
export async function crdsInGroups(api: Api, groups: string[]): Promise<Crd[]> {
  const names = (await api.listMetadata(CRD))
    .map(({ metadata }) => metadata.name)
    .filter((name) => groups.includes(groupOfCrd(name)));
  return (await mapLimited(names, (name) => api.get<Crd>({ ...CRD, name }))).filter((crd) => crd !== undefined);
}

/**
 * The clash that keeps a CRD from its names, where that will last. One does not while a name passes from one CRD to
 * another, or when the condition is about an earlier spec.
 */
export async function lastingClash(api: Api, crd: Crd): Promise<Unusable | undefined> {
  const { status, message = '' } = conditionOf(crd, 'NamesAccepted') ?? {};
  const refused = claimedNames(crd.spec.names).filter((name) => message.includes(`"${name}"`));
  if (status !== 'False' || refused.length === 0) return undefined;
  const holder = (await crdsInGroups(api, [crd.spec.group]))
    // A CRD can clash with itself, but is the last suspect.
    .sort((a, b) => Number(a.metadata.uid === crd.metadata.uid) - Number(b.metadata.uid === crd.metadata.uid))
    .find((other) => {
      const held = refused.filter((name) => claimedNames(other.status?.acceptedNames).includes(name));
      const stuck = conditionOf(other, 'NamesAccepted')?.status === 'False';
      return held.some((name) => stuck || claimedNames(other.spec.names).includes(name));
    });
  return holder && { ...complaintOf(crd), clashesWith: holder.metadata.name };
}
