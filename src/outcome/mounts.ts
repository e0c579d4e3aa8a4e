// Follows each container to the storage that it mounts, from before a step to after it.
import { posix } from 'node:path';
import { CLAIM, edgesOf, type Inventory, type Item, itemNamed, type Mount, selectedBy } from '../model/inventory.ts';
import { refKey } from '../model/kube.ts';

/** Data that a workload wrote to, and no longer does. */
export interface LeftBehind {
  item: Item;
  was: Mount;
  /** The workload that goes on in its place, which is most often itself. */
  successor?: Item;
  /** What that has in the mount's place. */
  now?: Mount;
  /** Nothing took the mount's place, and the chart has given the storage up. */
  retired: boolean;
}

export function lastingMounts(item: Item | undefined): Mount[] {
  return edgesOf(item, 'mounts').filter(({ storage, init }) => storage.type !== 'passing' && !init);
}

/** `postgresql`, for `docker.io/bitnami/postgresql:17`. */
export function programOf(image: string): string {
  return posix.basename(image.replace(/@.*/, '')).replace(/:.*/, '');
}

/** Publishers spell a database's name in two ways, as in `postgres` and `postgresql`. */
function isSameProgram(a: string, b: string): boolean {
  const stem = (image: string): string => programOf(image).replace(/(ql|db)$/, '');
  return stem(a) === stem(b);
}

export function imageOf({ workload }: Item, { container }: Mount): string {
  return workload?.containers.find(({ name }) => name === container)?.image ?? '';
}

/** The claim that a mount uses, or the first of a StatefulSet's. */
export function claimOf({ storage: { type, name } }: Mount): string {
  return type === 'claims' ? `${name}-0` : name;
}

export function isSameStorage(a: Mount, b: Mount): boolean {
  return a.storage.type !== 'passing' && b.storage.type !== 'passing' && claimOf(a) === claimOf(b);
}

/** Where a path in the container is on the volume. */
const onVolume = ({ path, subPath }: Mount, inside: string): string =>
  posix.join('/', subPath, posix.relative(path, inside));

const isBelow = (inner: string, outer: string): boolean => !posix.relative(outer, inner).startsWith('..');

/** Whether a mount of the same storage still shows the files of an earlier one, where a program would look for them. */
export function showsSameFiles(was: Mount, now: Mount): boolean {
  if (was.subPath === now.subPath) return true;
  const stillNamed = was.named?.filter((folder) => now.named?.includes(folder)) ?? [];
  if (stillNamed.some((folder) => onVolume(was, folder) !== onVolume(now, folder))) return false;
  const folders = (mount: Mount): string[] => [mount.path, ...(mount.named ?? [])].map((at) => onVolume(mount, at));
  if (folders(now).some((folder) => folders(was).includes(folder))) return true;
  if (isBelow(was.path, now.path)) return onVolume(now, was.path) === onVolume(was, was.path);
  if (isBelow(now.path, was.path)) return onVolume(was, now.path) === onVolume(now, now.path);
  // A program that has moved house may look anywhere in what it is shown.
  return isBelow(`/${was.subPath}`, `/${now.subPath}`);
}

/** Folders that programs fill again. */
const SCRATCH = /(^|[/._-])(tmp|temp|cache|logs?|run)($|[/._-])/;

/** One namespace, before and after a step. */
class Move {
  private readonly running: Item[];

  constructor(
    private readonly before: Inventory,
    private readonly after: Inventory,
    settled: boolean,
  ) {
    // What a failed step did not get round to deleting is still all that there is.
    this.running = after.filter(({ workload, leftOver }) => workload && !(settled && leftOver));
  }

  private isNew({ ref }: Item): boolean {
    return !this.before.some((item) => item.workload && !item.leftOver && item.ref.name === ref.name);
  }

  private claim(inventory: Inventory, mount: Mount): Item | undefined {
    return inventory.find(({ ref }) => ref.kind === CLAIM && ref.name === claimOf(mount));
  }

  private holds(was: Mount, now: Mount): boolean {
    const [[old], [source]] = [
      edgesOf(this.claim(this.before, was), 'from'),
      edgesOf(this.claim(this.after, now), 'from'),
    ];
    const sameVolume = source?.volume !== undefined && source.volume === old?.volume;
    return (isSameStorage(was, now) || sameVolume || source?.claim === claimOf(was)) && showsSameFiles(was, now);
  }

  /** The same name, or else a new workload with its program, its Service, or its container's name and folder. */
  private successorOf(item: Item, was: Mount): Item | undefined {
    const named = this.running.filter(({ ref }) => ref.name === item.ref.name);
    const fresh = this.running.filter((other) => this.isNew(other));
    const served = this.before
      .filter((service) => selectedBy(service, [item]).length > 0)
      .flatMap(({ ref }) => selectedBy(itemNamed(this.after, ref), fresh));
    const mountsThere = (other: Item): Mount[] => edgesOf(other, 'mounts').filter(({ path }) => path === was.path);
    const alike = fresh.filter(
      (other) =>
        other.workload?.containers.some(({ image }) => isSameProgram(image, imageOf(item, was))) ||
        mountsThere(other).some(({ container }) => container === was.container),
    );
    const heirs = [...served, ...alike];
    return (
      named.find(({ ref }) => ref.kind === item.ref.kind) ??
      // A namesake of another kind that ran beside it is another part.
      named.find(({ ref }) => !this.before.some((was) => !was.leftOver && refKey(was.ref) === refKey(ref))) ??
      heirs.find((other) => lastingMounts(other).some((now) => this.holds(was, now))) ??
      heirs.find((other) => mountsThere(other).length > 0) ??
      heirs.find((other) => lastingMounts(other).length > 0) ??
      heirs[0]
    );
  }

  /** What the successor of a mount's container mounts. Nothing where that container is gone. */
  private mountsAfter(item: Item, was: Mount, successor: Item | undefined): Mount[] | undefined {
    const containers = successor?.workload?.containers ?? [];
    const fresh = containers.filter(({ name }) => !item.workload?.containers.some((old) => old.name === name));
    const own = edgesOf(successor, 'mounts').filter(({ init }) => !init);
    const heir =
      containers.find(({ name }) => name === was.container) ??
      fresh.find(({ image }) => isSameProgram(image, imageOf(item, was))) ??
      fresh.find(({ name }) => own.some(({ container, path }) => container === name && path === was.path)) ??
      fresh.find(({ name }) => lastingMounts(successor).some(({ container }) => container === name)) ??
      (containers.length === 1 ? fresh[0] : undefined);
    return heir && own.filter(({ container }) => container === heir.name);
  }

  /** Who writes to the data now, each with whether it did before. A CronJob only visits. */
  private keepers(was: Mount, successor: Item | undefined): { isNew: boolean }[] {
    const staying = this.running.filter((other) => other === successor || other.ref.kind !== 'CronJob');
    return staying.flatMap((other) => {
      const earlier = lastingMounts(itemNamed(this.before, other.ref)).filter((old) => isSameStorage(old, was));
      return lastingMounts(other)
        .filter((now) => !now.readOnly && this.holds(was, now))
        .map(() => ({ isNew: other !== successor && earlier.length === 0 }));
    });
  }

  follow(item: Item, was: Mount): LeftBehind[] {
    const successor = this.successorOf(item, was);
    const mounts = this.mountsAfter(item, was, successor);
    const there = mounts?.find(({ path }) => path === was.path);
    const held = mounts?.some((now) => this.holds(was, now));
    const keepers = this.keepers(was, successor);
    const isUsed = mounts?.some((now) => isSameStorage(was, now)) || keepers.length > 0;
    if (isUsed && SCRATCH.test(`${was.path}/${was.subPath}`)) return [];
    if (there) {
      const followed = this.holds(was, there) || (held && there.storage.type === 'passing');
      return followed || keepers.some(({ isNew }) => isNew)
        ? []
        : [{ item, was, successor, now: there, retired: false }];
    }
    if (held || keepers.length > 0) return [];
    // A manager that does not prune leaves a retired part running.
    if (!mounts && itemNamed(this.after, item.ref)?.leftOver) return [];
    const isOld = (now: Mount): boolean => lastingMounts(item).some((old) => this.holds(old, now));
    const now = mounts?.find((mount) => mount.storage.type !== 'passing' && !isOld(mount));
    const claim = this.claim(this.after, was);
    const givenUp = claim ? claim.leftOver : was.storage.type === 'claims' || this.claim(this.before, was);
    return [{ item, was, successor, now, retired: !mounts || (!now && Boolean(givenUp)) }];
  }
}

/** `settled` says that the step succeeded. */
export function leftBehind(before: Inventory, after: Inventory, settled: boolean): LeftBehind[] {
  return before
    .filter(({ workload, leftOver }) => workload && !leftOver)
    .flatMap((item) => {
      const made = edgesOf(item, 'makes').map(({ claims }) => claims);
      const written = lastingMounts(item).filter(
        ({ readOnly, storage }) => !readOnly && (storage.type !== 'claims' || made.includes(storage.name)),
      );
      if (written.length === 0) return [];
      const near = ({ ref }: Item): boolean => ref.namespace === item.ref.namespace;
      const move = new Move(before.filter(near), after.filter(near), settled);
      return written.flatMap((was) => move.follow(item, was));
    });
}

export function describeMount({ storage: { type, name }, subPath, path }: Mount): string {
  const what = {
    claim: `the claim ${name}`,
    claims: `the claims ${name}-N`,
    share: `the share ${name}`,
    passing: name === 'hostPath' ? 'a hostPath' : `an ${name} volume`,
  }[type];
  return `${what}${subPath && type !== 'passing' ? ` (subPath ${subPath})` : ''} at ${path}`;
}

/** Tells one piece of data from another. */
export function dataKey({ item, was }: LeftBehind): string {
  return `${item.ref.namespace}/${claimOf(was)}/${was.subPath}`;
}
