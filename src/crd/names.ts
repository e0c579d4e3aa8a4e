import { unique } from '../model/data.ts';
import type { CrdNames } from '../model/kube.ts';

/** Every name that a CRD takes from the others of its group. */
export function claimedNames(names: CrdNames | undefined): string[] {
  const { plural, singular, shortNames = [], kind, listKind } = names ?? {};
  return unique([plural, singular, ...shortNames, kind, listKind].flatMap((name) => name || []));
}
