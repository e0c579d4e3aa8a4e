// The data is still there, and most likely of no use to the program that finds it.

import { uniqueBy } from '../../model/data.ts';
import { itemFrom } from '../../model/edges.ts';
import { edgesOf, type Inventory, type Item, itemNamed, type Mount, titleOf } from '../../model/inventory.ts';
import { refKey } from '../../model/kube.ts';
import { withdraws } from '../../model/plan.ts';
import { runsOnce } from '../../model/rbac.ts';
import { destroyedBy } from '../../outcome/losses.ts';
import {
  describeMount,
  imageOf,
  isSameStorage,
  lastingMounts,
  programOf,
  showsSameFiles,
} from '../../outcome/mounts.ts';
import { defineRule, type Fact } from '../cause.ts';
import { about, hasDeployed, type JudgedStep } from '../judged-step.ts';

/** `series` lists the versions whose formats differ, oldest first, and `reach` is how many of them one start can cross. */
const DATABASES: { title: string; image: RegExp; series?: number[]; reach: number }[] = [
  { title: 'PostgreSQL', image: /^(postgres(ql)?(-repmgr)?|postgis|pgvector|timescaledb(-ha)?)$/, reach: 0 },
  { title: 'InfluxDB', image: /^influxdb$/, reach: 0 },
  { title: 'MongoDB', image: /^mongo(db)?$/, series: [3.4, 3.6, 4, 4.2, 4.4, 5, 6, 7, 8], reach: 1 },
  { title: 'MySQL', image: /^mysql$/, series: [5.6, 5.7, 8, 8.4, 9], reach: 1 },
  { title: 'Elasticsearch', image: /^elasticsearch(-oss)?$/, reach: 1 },
];

function databaseIn(image: string): { title: string; reach: number; version: string; format: number } | undefined {
  const program = programOf(image);
  const database = DATABASES.find((entry) => entry.image.test(program));
  const tag = /:([^:/]+)$/.exec(image.replace(/@.*/, ''))?.[1] ?? '';
  // An extension's own version may come first, as in 2.17-pg16.
  const version = (/pg(\d+)/.exec(tag) ?? (/vector|timescale/.test(program) ? null : /^v?(\d+(\.\d)?)/.exec(tag)))?.[1];
  if (!database || !version) return undefined;
  const format = database.series?.findLastIndex((first) => first <= Number(version)) ?? Math.trunc(Number(version));
  return { ...database, version: tag, format };
}

/** Whether something that runs before the database may convert its files. */
function mayConvert({ variant }: JudgedStep, item: Item, now: Mount): boolean {
  const jobs = variant.objects.filter(({ object }) => runsOnce(object)).map(({ object }) => itemFrom(item.ref, object));
  return [
    ...jobs.flatMap((job) => edgesOf(job, 'mounts')),
    ...edgesOf(item, 'mounts').filter(({ init, container }) => init && /upgrad|migrat/.test(container)),
  ].some((mount) => !mount.readOnly && isSameStorage(mount, now));
}

function mountsIn(inventory: Inventory): { item: Item; mount: Mount }[] {
  const running = inventory.filter(({ workload, leftOver, ref }) => workload && !leftOver && ref.kind !== 'CronJob');
  return running.flatMap((item) => lastingMounts(item).map((mount) => ({ item, mount })));
}

/** Each mount that a step leaves, with its container's earlier mounts of the same storage, or else anyone's. */
function keptMounts(before: Inventory, after: Inventory): { item: Item; mount: Mount; was: Item; old: Mount }[] {
  return mountsIn(after).flatMap((now) => {
    const all = mountsIn(before).filter(
      ({ item, mount }) => item.ref.namespace === now.item.ref.namespace && isSameStorage(mount, now.mount),
    );
    const own = all.filter(
      ({ item, mount }) => item.ref.name === now.item.ref.name && mount.container === now.mount.container,
    );
    return (own.length > 0 ? own : all).map(({ item, mount }) => ({ ...now, was: item, old: mount }));
  });
}

function newFormats(judged: JudgedStep): Fact<'data-lost/database-version'>[] {
  const { before, after } = judged.record;
  return keptMounts(before.inventory, after.inventory).flatMap(({ item, mount, was, old }) => {
    const [from, to] = [databaseIn(imageOf(was, old)), databaseIn(imageOf(item, mount))];
    if (!from || from.title !== to?.title || !showsSameFiles(old, mount)) return [];
    if ((to.format >= from.format && to.format - from.format <= to.reach) || mayConvert(judged, item, mount)) return [];
    const detail = `${titleOf(item.ref)} goes from ${to.title} ${from.version} to ${to.version} on ${describeMount(mount)}`;
    return { is: 'data-lost/database-version' as const, ...about(judged, item.ref), path: mount.storage.name, detail };
  });
}

/** These take their password at each start, and store none. */
const FORGETS_PASSWORD = /redis|valkey|keydb|dragonfly|memcached/;
/** What a program stores or encrypts with. Certificates, tokens and HTTP credentials are read afresh at each start. */
const STORED = /pass(w|$)|pwd$|encrypt|master/i;

function newPasswords(judged: JudgedStep): Fact<'data-lost/password-regenerated'>[] {
  const { record, history } = judged;
  const removal = history.at(-1);
  if (!removal || !withdraws(removal.step.op)) return [];
  const marks = new Set(record.after.inventory.flatMap(({ values = [] }) => values.flatMap((value) => value.marks)));
  const gone = destroyedBy(removal).flatMap((loss) => ('item' in loss ? (loss.part ?? loss.item.ref.name) : []));
  const kept = keptMounts(removal.before.inventory, record.after.inventory).filter(
    ({ item, mount }) => !gone.includes(mount.storage.name) && !FORGETS_PASSWORD.test(programOf(imageOf(item, mount))),
  );
  return uniqueBy(kept, ({ item }) => refKey(item.ref)).flatMap(({ item, mount, was }) => {
    const secrets = edgesOf(was, 'needs').filter(({ target }) => target === 'Secret');
    return secrets.flatMap(({ name, key }) => {
      const ref = { kind: 'Secret', name, namespace: was.ref.namespace };
      return (itemNamed(removal.before.inventory, ref)?.values ?? [])
        .filter((value) => (key ?? value.key) === value.key && value.onRepeat === 'kept')
        .filter(
          (value) =>
            STORED.test(value.key) &&
            !/htpasswd|basic.?auth/i.test(`${name} ${value.key}`) &&
            !FORGETS_PASSWORD.test(`${name} ${value.key}`),
        )
        .filter((value) => !value.marks.every((mark) => marks.has(mark)))
        .map((value) => ({
          is: 'data-lost/password-regenerated' as const,
          ...about(judged, ref),
          path: value.key,
          detail: `${titleOf(item.ref)} finds ${describeMount(mount)} again, with a new ${value.key} in Secret ${name}`,
        }));
    });
  });
}

export const dataUnreadable = defineRule(
  {
    'data-lost/database-version': {
      severity: 'warning',
      explanation: 'A database changes its major version over the same volume, and will likely refuse the old files.',
      maintainer: 'Keep the major version, or tell users to dump and restore their data, or to pin the old image.',
      user: 'Pin the old image in the values, or dump the data first and restore it afterwards.',
    },
    'data-lost/password-regenerated': {
      severity: 'warning',
      explanation:
        'An uninstall leaves a volume and deletes the generated password that goes with it, so a reinstall is likely locked out.',
      maintainer: 'Put helm.sh/resource-policy: keep on the Secret, so that it lasts as long as the volume.',
      user: 'Save the Secret first, or name one of your own in the values.',
    },
  },
  (judged) => {
    if (!hasDeployed(judged) || judged.record.step.op === 'goBack') return [];
    return [...newFormats(judged), ...newPasswords(judged)];
  },
);
