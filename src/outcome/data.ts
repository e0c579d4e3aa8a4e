import { type Holding, VOLUME_KINDS } from '../model/holding.ts';
import { NAMESPACE, refKey } from '../model/kube.ts';
import type { StepRecord } from '../model/record.ts';

/** Something that held data before a step, and does not after it. */
export interface DataLoss {
  holding: Holding;
  what: 'volume' | 'namespace' | 'claims' | 'value' | 'resource' | 'stateful';
  /** `abandoned`: the claims are still there, and nothing uses them. */
  fate: 'deleted' | 'recreated' | 'abandoned' | 'replaced';
  /** The Secret's key, or the name of the claims. */
  part?: string;
  /** New, empty storage has taken its place. */
  succeeded?: boolean;
}

function storageOf(holdings: Holding[]): string[] {
  return holdings.flatMap(({ ref, claims }) => {
    const names = VOLUME_KINDS.includes(ref.kind) ? [ref.name] : (claims?.names ?? []);
    return names.map((name) => `${ref.namespace}/${name}`);
  });
}

function lostClaims(was: Holding, is: Holding | undefined, after: Holding[], newStorage: boolean): DataLoss[] {
  const neighbours = after.filter(({ ref }) => ref.namespace === was.ref.namespace);
  const isUsed = (name: string): boolean =>
    neighbours.some(({ claims, mounts }) => claims?.names.includes(name) || mounts?.includes(`${name}-0`));
  // A workload of the same name that no longer mounts them has started empty too.
  const succeeded = newStorage || neighbours.some(({ ref, mounts }) => mounts && ref.name === was.ref.name);
  return (was.claims?.names ?? []).flatMap((part): DataLoss[] => {
    const loss = { holding: was, what: 'claims', part, succeeded } as const;
    if (was.claims?.deletedWithIt && is?.uid !== was.uid)
      return [{ ...loss, fate: isUsed(part) ? 'recreated' : 'deleted' }];
    // A set that was scaled to nothing takes its claims up again.
    return isUsed(part) || is?.uid === was.uid ? [] : [{ ...loss, fate: 'abandoned' }];
  });
}

/** A value that has moved to another key or Secret is not lost, and one that is new on every render held nothing. */
function lostValues(was: Holding, is: Holding | undefined, after: Holding[]): DataLoss[] {
  const marks = new Set(after.flatMap(({ values = [] }) => values.flatMap((value) => value.marks)));
  return (was.values ?? [])
    .filter((value) => value.onRepeat && value.onRepeat !== 'replaced' && !value.marks.every((mark) => marks.has(mark)))
    .map(({ key }) => ({
      holding: was,
      what: 'value',
      part: key,
      fate: is?.values?.some((value) => value.key === key) ? 'replaced' : 'deleted',
    }));
}

function whatIs({ crd, stateful, ref }: Holding): DataLoss['what'] {
  if (crd) return 'resource';
  if (stateful) return 'stateful';
  return ref.kind === NAMESPACE.kind ? 'namespace' : 'volume';
}

/** Accounts for everything that held data before a step. */
export function lostData({ before, after }: StepRecord): DataLoss[] {
  const now = new Map(after.holdings.map((holding) => [refKey(holding.ref), holding]));
  const earlier = new Set(storageOf(before.holdings));
  const newStorage = storageOf(after.holdings).some((name) => !earlier.has(name));
  return before.holdings.flatMap((was): DataLoss[] => {
    const is = now.get(refKey(was.ref));
    if (was.values) return lostValues(was, is, after.holdings);
    if (was.mounts) return lostClaims(was, is, after.holdings, newStorage);
    if (is?.uid === was.uid) return [];
    const what = whatIs(was);
    return [{ holding: was, what, fate: is ? 'recreated' : 'deleted', succeeded: what === 'volume' && newStorage }];
  });
}
