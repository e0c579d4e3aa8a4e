// Accounts for every object of the inventory that was there before a step.

import { uniqueBy } from '../model/data.ts';
import { edgesOf, type Inventory, type Item, itemNamed, VOLUME_KINDS } from '../model/inventory.ts';
import { isBuiltIn, NAMESPACE, refKey } from '../model/kube.ts';
import type { StepRecord } from '../model/record.ts';
import { claimOf, dataKey, type LeftBehind, lastingMounts, leftBehind } from './mounts.ts';

/** Something that held data before a step, and does not after it. */
export interface DataLoss {
  what: 'volume' | 'namespace' | 'claims' | 'mount' | 'value' | 'resource' | 'stateful';
  item: Item;
  /** `abandoned`: the data is still there, and no longer in use. */
  fate: 'deleted' | 'recreated' | 'abandoned' | 'replaced';
  /** The Secret's key, or the name of the claim or claims. */
  part?: string;
  /** New, empty storage has taken its place. */
  succeeded?: boolean;
  /** What the workload mounted, and what it mounts now. */
  mount?: LeftBehind;
}

function storageIn(inventory: Inventory): string[] {
  return inventory.flatMap((item) => {
    const { kind, name, namespace } = item.ref;
    const names = VOLUME_KINDS.includes(kind) ? [name] : edgesOf(item, 'makes').map(({ claims }) => claims);
    return names.map((claim) => `${namespace}/${claim}`);
  });
}

function lostClaims(was: Item, is: Item | undefined, after: Inventory, newPart: boolean): DataLoss[] {
  const neighbours = after.filter(({ ref, workload }) => workload && ref.namespace === was.ref.namespace);
  const isUsed = (claims: string): boolean =>
    neighbours.some(
      (item) =>
        edgesOf(item, 'makes').some((edge) => edge.claims === claims) ||
        lastingMounts(item).some((mount) => claimOf(mount) === `${claims}-0`),
    );
  // A workload of the same name that no longer mounts them has started empty too.
  const succeeded = newPart || neighbours.some(({ ref }) => ref.name === was.ref.name);
  return edgesOf(was, 'makes').flatMap(({ claims: part, deletedWithIt }): DataLoss[] => {
    const loss = { item: was, what: 'claims', part, succeeded } as const;
    if (deletedWithIt && is?.uid !== was.uid) return [{ ...loss, fate: isUsed(part) ? 'recreated' : 'deleted' }];
    // A set that was scaled to nothing takes its claims up again.
    return isUsed(part) || is?.uid === was.uid ? [] : [{ ...loss, fate: 'abandoned' }];
  });
}

/** A value that has moved to another key or Secret is not lost, and one that is new on every render held nothing. */
function lostValues(was: Item, is: Item | undefined, after: Inventory): DataLoss[] {
  const marks = new Set(after.flatMap(({ values = [] }) => values.flatMap((value) => value.marks)));
  return (was.values ?? [])
    .filter((value) => value.onRepeat && value.onRepeat !== 'replaced' && !value.marks.every((mark) => marks.has(mark)))
    .map(({ key }) => ({
      item: was,
      what: 'value',
      part: key,
      fate: is?.values?.some((value) => value.key === key) ? 'replaced' : 'deleted',
    }));
}

/** What goes with the object itself. Any other object is wholly described by its manifest, and can be made again. */
function heldBy({ crd, stateful, ref }: Item): DataLoss['what'] | undefined {
  if (crd) return 'resource';
  if (stateful) return 'stateful';
  if (ref.apiVersion !== 'v1') return undefined;
  return ref.kind === NAMESPACE.kind ? 'namespace' : VOLUME_KINDS.includes(ref.kind) ? 'volume' : undefined;
}

/** Whether deleting the object may lose what no manifest can bring back. Any operator may tear down what its resource stood for. */
export function holdsData(item: Item): boolean {
  const generated = item.values?.some(({ onRepeat }) => onRepeat === 'kept');
  return heldBy(item) !== undefined || Boolean(generated) || !isBuiltIn(item.ref);
}

/** Whether there is new storage that may stand in for a retired part's. That of a workload which was already there does not. */
function hasNewPart(before: Inventory, after: Inventory, fresh: string[]): boolean {
  const gained = after
    .filter(({ ref }) => itemNamed(before, ref))
    .flatMap((item) => lastingMounts(item).map(({ storage }) => `${item.ref.namespace}/${storage.name}`));
  return fresh.some((name) => !gained.includes(name));
}

function lostObjects(before: Inventory, after: Inventory): DataLoss[] {
  const now = new Map(after.map((item) => [refKey(item.ref), item]));
  const earlier = new Set(storageIn(before));
  const fresh = storageIn(after).filter((name) => !earlier.has(name));
  const [newStorage, newPart] = [fresh.length > 0, hasNewPart(before, after, fresh)];
  return before.flatMap((was): DataLoss[] => {
    const [is, what] = [now.get(refKey(was.ref)), heldBy(was)];
    if (was.values) return lostValues(was, is, after);
    if (!what) return lostClaims(was, is, after, newPart);
    if (is?.uid === was.uid) return [];
    return [{ item: was, what, fate: is ? 'recreated' : 'deleted', succeeded: what === 'volume' && newStorage }];
  });
}

function isOfStorage({ what, item: { ref }, part }: DataLoss, { item, was: { storage } }: LeftBehind): boolean {
  const name = what === 'claims' ? part : what === 'volume' && ref.name;
  return name === storage.name && ref.namespace === item.ref.namespace;
}

/** Each piece of data is lost once: as an object where one went, and otherwise as a mount. */
export function dataLostIn({ step, before, after, error, copied = [] }: StepRecord): DataLoss[] {
  const isCopied = (move: LeftBehind | undefined): boolean => move !== undefined && copied.includes(dataKey(move));
  // Where one claim has several mounts, the worst speaks for it.
  const moves = leftBehind(before.inventory, after.inventory, !error).toSorted(
    (a, b) => +a.retired - +b.retired || +isCopied(a) - +isCopied(b),
  );
  // A StatefulSet that is deleted without its pods leaves their claims too.
  const isSpared = ({ item, fate }: DataLoss): boolean =>
    fate === 'recreated' &&
    Boolean(step.deleteFirst?.some(({ ref, orphan }) => orphan && refKey(ref) === refKey(item.ref)));
  const objects = lostObjects(before.inventory, after.inventory)
    .filter((loss) => !isSpared(loss))
    .map((loss) => {
      const mount = moves.find((move) => isOfStorage(loss, move));
      return mount ? { ...loss, mount, succeeded: loss.succeeded || !mount.retired } : loss;
    });
  const mounts = uniqueBy(moves, ({ item, was }) => `${refKey(item.ref)} ${was.storage.name}`)
    .filter((move) => !objects.some((loss) => isOfStorage(loss, move)))
    .map((mount): DataLoss => {
      const { item, was, retired } = mount;
      return { what: 'mount', item, fate: 'abandoned', part: was.storage.name, succeeded: !retired, mount };
    });
  return [...objects, ...mounts].filter(({ mount }) => !isCopied(mount));
}
