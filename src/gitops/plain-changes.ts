// Gathers the plain manifests that change into one deployment for each Kustomization, Application or folder.
import { posix } from 'node:path';
import { optionsOf } from '../managers/argocd/policy.ts';
import { groupBy, memo, unique } from '../model/data.ts';
import { type Applier, type Change, type Declared, type Deployment, NO_VALUES, type Owner } from '../model/declared.ts';
import { titleOf } from '../model/inventory.ts';
import { refOf } from '../model/kube.ts';
import { covers, newlyUnreadIn, TO_OTHER_CLUSTER } from './changes.ts';
import type { Readings } from './contents.ts';
import { forTestCluster } from './for-test-cluster.ts';
import type { Pair } from './pairs.ts';
import { type Held, isGuessed, isSame, isSetting } from './plain-objects.ts';
import { raceOf, survivorOf, whyItStays } from './removal.ts';

const GUESS = 'Nothing in the repository says who applies these files.';

/** What one applier is given otherwise than before. */
interface Group {
  /** Any of its objects. */
  sample: Held;
  from: Held[];
  to: Held[];
  /** Nothing deletes these, and why. */
  staying: string[];
  /** The applier is deleted, with all that it holds. */
  isDeleted?: boolean;
  handover?: string;
}

function groupsOf(pairs: Pair<Held>[], readings: Readings): Group[] {
  const groups = new Map<string, Group>();
  const folders = new Map<string, string>();
  const keyOf = ({ manifest, root, applier, kind, name }: Held): string => {
    if (!isGuessed(manifest)) return `${root} ${applier.id}`;
    // The loose files of a folder are applied together, unless two have the same object and so are alternatives.
    const folder = `${posix.dirname(root)}/`;
    return memo(folders, `${folder} ${kind} ${name}`, () => root) === root ? folder : root;
  };
  const groupOf = (held: Held): Group =>
    memo(groups, keyOf(held), () => ({ sample: held, from: [], to: [], staying: [] }));
  for (const pair of pairs) {
    const { before, after } = pair;
    const race = before && after && raceOf(before, after, readings);
    if (after && (race || !isSame(pair))) {
      // An applier that is deleted and made again is two deployments of one name.
      if (!race?.depth) groupOf(after).to.push(after);
      // It takes the object over as the other left it.
      if (before && !race) groupOf(after).from.push(before);
    }
    if (!before || (after && !race)) continue;
    const group = groupOf(before);
    const why = race ? undefined : whyItStays(before, readings);
    if (why) group.staying.push(why);
    else group.from.push(before);
    group.handover ??= race?.advice;
    group.isDeleted ||=
      Boolean(race?.depth) || (!isGuessed(before.manifest) && !survivorOf(before.applier, before.root, readings));
  }
  // Argo CD writes every object in a sync, and that replaces those which ask for it.
  for (const { before, after } of pairs.filter(isSame)) {
    const group = after && groups.get(keyOf(after));
    const { manager, policy } = after?.applier.applier ?? {};
    if (!before || !after || !group || manager !== 'argocd' || group.from.includes(before)) continue;
    if (!policy?.replace && !optionsOf(after.manifest.object).includes('Replace=true')) continue;
    group.from.push(before);
    group.to.push(after);
  }
  return [...groups.values()];
}

const titleFor = ({ manifest }: Held): string => titleOf(refOf(manifest.object));
const isIn = (some: Held[], { kind, name }: Held): boolean =>
  some.some((other) => other.kind === kind && other.name === name);

function differencesIn({ from, to, isDeleted }: Group): string[] {
  if (isDeleted) return from.map(titleFor);
  const changed = to.filter((held) => from.some((old) => isIn([old], held) && !isSame({ before: old, after: held })));
  return [
    ...from.filter((held) => !isIn(to, held)).map((held) => `drops ${titleFor(held)}`),
    ...changed.map((held) => `changes ${titleFor(held)}`),
    ...to.filter((held) => !isIn(from, held)).map((held) => `adds ${titleFor(held)}`),
  ];
}

function declaredAs(
  { sample, from, to }: Group,
  name: string,
  owner: Owner,
  objects: Held[],
  policy: Applier['policy'],
): Declared {
  const { manager, release } = owner.applier as Applier;
  const guessed = isGuessed(sample.manifest);
  const chart = {
    kind: 'manifests' as const,
    objects: objects.flatMap(({ manifest }) => forTestCluster(manifest, objects === from)),
  };
  const deployment: Deployment = {
    chart,
    release,
    manager,
    policy,
    values: NO_VALUES,
    patches: [],
    guess: guessed ? GUESS : undefined,
  };
  const all = [...to, ...from, sample];
  return {
    kind: guessed ? 'folder' : (owner.id.split(' ')[0] ?? ''),
    name,
    root: sample.root,
    owners: [...sample.manifest.owners.slice(0, -1), owner],
    place: (all[0] ?? sample).place,
    files: unique(all.map(({ manifest }) => manifest.file)),
    deployment,
    unread: '',
    standIns: unique(all.flatMap(({ standIns }) => standIns)),
  };
}

function changeOf(group: Group, name: string, readings: Readings): Change {
  const { sample, from, to, staying, isDeleted, handover } = group;
  const { root, applier } = sample;
  const inBase = survivorOf(applier, root, { base: readings.head, head: readings.base });
  const [was, is] = [inBase ?? applier, survivorOf(applier, root, readings) ?? applier];
  const [old, now] = [was, is].map((owner) => owner.applier?.policy ?? {}) as [Applier['policy'], Applier['policy']];
  // A controller may see the new commit before its own new settings.
  const worst = { ...now, prune: Boolean(old.prune || now.prune), ...(old.force === true && { force: true }) };
  const [before, after] = [declaredAs(group, name, was, from, old), declaredAs(group, name, is, to, worst)];
  const [start, end] = [before.deployment as Deployment, after.deployment];
  const common = { name, differences: differencesIn(group) };
  if (!inBase && from.length === 0 && staying.length === 0) return { ...common, status: 'added', after };
  const sides = {
    ...common,
    before,
    ...(isDeleted ? { status: 'removed' as const } : { status: 'changed' as const, after }),
  };
  if (from.length + to.length === 0) return { ...sides, harmless: staying[0] };
  return { ...sides, step: { from: start, to: isDeleted ? undefined : end, handover } };
}

/** Every such name says "manifests", since a Kustomization is often called as its release is. */
function namesFor(groups: Group[], { head }: Readings): string[] {
  const plain = groups.map(({ sample: { manifest, root, applier } }) =>
    isGuessed(manifest) ? `${posix.dirname(root)}/` : applier.id.replace(/^\S+ /, ''),
  );
  return groups.map(({ sample: { root, applier } }, index) => {
    const [kind = '', name = ''] = applier.id.split(' ');
    const elsewhere = [...head.owners].some(
      ([other, owners]) => other !== root && !head.dormant.has(other) && owners.some(({ id }) => id === applier.id),
    );
    const hasTwin =
      plain.filter((other) => other === plain[index]).length > 1 || elsewhere || head.hasTwin({ kind, name, root });
    return `${plain[index]} (manifests${hasTwin ? `, ${root}` : ''})`;
  });
}

export interface PlainChanges {
  changes: Change[];
  /** The controllers' own objects that change, although no deployment does. */
  settings: string[];
}

export function changesToManifests(pairs: Pair<Held>[], releases: Change[], readings: Readings): PlainChanges {
  const unread = newlyUnreadIn(releases);
  const isUnknown = (held: Held): boolean =>
    unread.some((part) => part.kind !== 'kustomization' && covers(part, held, readings.head));
  const moving = releases
    .filter(({ status }) => status !== 'unchanged')
    .flatMap(({ before, after }) => [before, after].flatMap((side) => side ?? []));
  const feeds = ({ manifest: { file } }: Held): boolean => moving.some(({ files }) => files.includes(file));
  const isValues = (held: Held): boolean =>
    moving.some(({ origins = [] }) =>
      origins.some(
        ({ kind, name }) =>
          kind === held.manifest.object.kind &&
          name === held.manifest.object.metadata.name &&
          /^(ConfigMap|Secret)$/.test(kind),
      ),
    );
  const either = ({ before, after }: Pair<Held>): Held => (after ?? before) as Held;
  const known = pairs.filter((pair) => pair.after || !isUnknown(either(pair)));
  const objects = known.filter((pair) => !isSetting(either(pair).manifest.object) && !isValues(either(pair)));
  const groups = groupsOf(objects, readings);
  const names = namesFor(groups, readings);
  const changes = groups.map((group, index) => changeOf(group, names[index] ?? '', readings));
  const moved = [
    ...groupBy(
      objects.filter(
        ({ before, after }) =>
          before && after && before.applier.id === after.applier.id && before.applier.cluster !== after.applier.cluster,
      ),
      (pair) => either(pair).applier.id,
    ).values(),
  ];
  const strayed = moved.map((own): Change => {
    const group = {
      sample: either(own[0]),
      from: own.flatMap(({ before }) => before ?? []),
      to: own.map(either),
      staying: [],
    };
    const { step: _step, ...change } = changeOf(group, namesFor([group], readings)[0] ?? '', readings);
    return { ...change, differences: ['goes to another cluster'], unresolved: TO_OTHER_CLUSTER };
  });
  const all = [...strayed, ...changes.filter(({ name }) => !strayed.some((other) => other.name === name))];
  const busy = new Set(
    [...moving, ...all.flatMap(({ before, after }) => after ?? before ?? [])].flatMap(({ owners }) =>
      owners.map(({ id }) => id.replace(/ in .*/, '')),
    ),
  );
  const settings = known
    .filter((pair) => !isSame(pair) && isSetting(either(pair).manifest.object) && !feeds(either(pair)))
    .map((pair) => `${either(pair).manifest.object.kind} ${either(pair).name}`)
    .filter((title) => !busy.has(title));
  return { changes: all, settings: unique(settings).sort() };
}
