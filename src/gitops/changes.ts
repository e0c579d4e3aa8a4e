// Pairs the releases of the two sides, and says of each what its controller would do.
import { isWithin } from '../chart/source/submodules.ts';
import { byText, canonical, groupBy, mergeValues, uniqueBy } from '../model/data.ts';
import type { Change, ChartRef, Declared, Deployment, Manifest } from '../model/declared.ts';
import { groupOf, refKey, refOf } from '../model/kube.ts';
import type { Contents } from './walk.ts';

type Pair = Pick<Change, 'before' | 'after'>;

/** From the closest match to the loosest. */
const KEYS: ((release: Declared) => unknown[])[] = [
  ({ kind, name, part, root }) => [kind, name, part, root],
  ({ kind, name, part }) => [kind, name, part],
  ({ kind, name, root, unresolved }) => [kind, name, root, unresolved === undefined],
  ({ kind, name }) => [kind, name],
];

function pairUp(base: Declared[], head: Declared[]): Pair[] {
  const [before, after] = [new Set(base), new Set(head)];
  const pairs: Pair[] = [];
  for (const keyOf of KEYS) {
    const waiting = groupBy(after, (release) => canonical(keyOf(release)));
    for (const release of before) {
      const partner = waiting.get(canonical(keyOf(release)))?.shift();
      if (!partner) continue;
      pairs.push({ before: release, after: partner });
      before.delete(release);
      after.delete(partner);
    }
  }
  return [...pairs, ...[...before].map((own) => ({ before: own })), ...[...after].map((own) => ({ after: own }))];
}

function partsOf(chart: ChartRef): { source?: unknown; chart?: unknown; version?: unknown } {
  if (chart.kind === 'remote')
    return { source: chart.repository ?? chart.name, chart: chart.repository && chart.name, version: chart.version };
  if (chart.kind === 'git') return { source: [chart.url, chart.path], version: chart.ref };
  return chart.kind === 'folder' ? { chart: chart.digest, version: chart.pins } : {};
}

function aspectsOf({ deployment, unread }: Declared): Record<string, unknown> {
  if (!deployment) return { content: unread };
  const { chart, release, values, patches } = deployment;
  // Moving a value from one file to another changes nothing.
  const layers = values.layers.every((layer) => 'values' in layer)
    ? mergeValues(...values.layers.map((layer) => layer.values))
    : values.layers;
  // A new Flux is not a change to every release.
  const { version: _flux, ...policy } = deployment.policy;
  return { ...partsOf(chart), name: release, values: [layers, values.sets, unread], policy, patches };
}

function differencesOf(before: Declared, after: Declared): string[] {
  const [was, is] = [aspectsOf(before), aspectsOf(after)];
  if (!before.deployment !== !after.deployment) return ['content'];
  return Object.keys({ ...was, ...is }).filter((key) => canonical(was[key]) !== canonical(is[key]));
}

/** What a controller does about a release that has left the repository. */
function onRemoval({ owners, root, deployment: from }: Declared, head: Contents): Pick<Change, 'harmless' | 'step'> {
  const standing = head.owners.get(root) ?? [];
  for (const [depth, owner] of owners.toReversed().entries()) {
    const survivor = standing.find(({ id }) => id === owner.id);
    if (survivor && !survivor.prunes) return { harmless: `${owner.id} does not prune, so it stays in the cluster` };
    if (!survivor && !owner.cascades) return { harmless: `${owner.id} leaves it in the cluster when it goes` };
    if (!survivor) continue;
    // Argo CD has no release to uninstall. It prunes what the chart no longer gives it.
    const values = { layers: [], sets: [] };
    const to = from && {
      ...from,
      chart: { kind: 'empty' as const },
      values,
      patches: [],
      policy: { ...from.policy, prune: true },
    };
    if (from?.manager === 'argocd' && depth === 0) return { step: { from, to } };
    break;
  }
  return { step: from && { from } };
}

function whyUnsupported(from: Deployment, to: Deployment): string | undefined {
  const renamed = canonical(from.release) !== canonical(to.release);
  return renamed && from.manager === 'crossplane'
    ? 'its name or namespace changes, so Crossplane installs a second release beside the first'
    : undefined;
}

/** Whether a release may still be there, in a part of the repository that cannot be read. */
function covers({ owners, files }: Declared, release: Declared): boolean {
  return release.owners.some(({ id }) => id === owners.at(-1)?.id) || files.slice(1).includes(release.files[0] ?? '');
}

function fateOf(
  { before, after }: Pair,
  head: Contents,
  newlyUnread: Declared[],
): Omit<Change, 'name' | 'resources' | 'dormant' | 'before' | 'after'> {
  if (!before) return { status: 'added', differences: [] };
  if (!after) {
    const cover = newlyUnread.find((unread) => covers(unread, before));
    if (cover) return { status: 'changed', differences: [], unresolved: cover.unresolved };
    const fate = onRemoval(before, head);
    return { status: 'removed', differences: [], ...fate, unresolved: fate.harmless ? undefined : before.unresolved };
  }
  const differences = differencesOf(before, after);
  if (differences.length === 0) return { status: 'unchanged', differences };
  const [from, to] = [before.deployment, after.deployment];
  const unresolved = from && to ? whyUnsupported(from, to) : (after.unresolved ?? `at the base, ${before.unresolved}`);
  return { status: 'changed', differences, ...(from && !unresolved ? { step: { from, to } } : { unresolved }) };
}

/** Whether a file changes only in repeating versions that are tried anyway, as one that bootstraps the cluster does. */
function onlyRepeats({ before, after }: Pair, steps: NonNullable<Change['step']>[]): boolean {
  const [was, is] = [before?.text?.split('\n'), after?.text?.split('\n')];
  const bumps = steps.flatMap(({ from: { chart }, to }) =>
    chart.kind === 'remote' && to?.chart.kind === 'remote' && chart.version
      ? [[chart.version, to.chart.version ?? '']]
      : [],
  );
  return (
    was !== undefined &&
    was.length === is?.length &&
    was.every(
      (line, index) => line === is[index] || bumps.some(([old = '', now = '']) => line.replace(old, now) === is[index]),
    )
  );
}

function resourcesFor(release: Declared | undefined, { repository }: Contents): Manifest[] {
  const all = repository.manifests.filter(({ object }) => groupOf(object.apiVersion).includes('.'));
  return release
    ? uniqueBy(repository.nearestFirst(all, { root: release.root, file: release.place.file }), ({ object }) =>
        refKey(refOf(object)),
      )
    : [];
}

function namesOf(releases: Declared[]): string[] {
  const ways: ((release: Declared) => string)[] = [
    ({ name }) => name,
    ({ name, part, kind }) => `${name} (${part ?? kind})`,
    ({ name, root }) => `${name} (${root})`,
    ({ name, part, kind, root }) => `${name} (${part ?? kind}, ${root})`,
  ];
  return releases.map((release, index) => {
    const others = releases.filter((other) => other !== release && other.name === release.name);
    const way = ways.find((own) => others.every((other) => own(other) !== own(release)));
    return way?.(release) ?? `${release.name} (${index + 1})`;
  });
}

export function changesBetween(base: Contents, head: Contents, scope: string[]): Change[] {
  const pairs = pairUp(base.releases, head.releases);
  const names = namesOf(pairs.flatMap(({ before, after }) => after ?? before ?? []));
  const newlyUnread = pairs.flatMap(({ before, after }) =>
    after?.unresolved && after.unread !== before?.unread ? after : [],
  );
  const changes = pairs.map((pair, index): Change => {
    const fate = fateOf(pair, head, newlyUnread);
    const [before, after] = fate.step ? [pair.before, pair.after ?? pair.before] : [];
    const resources = { before: resourcesFor(before, base), after: resourcesFor(after, head) };
    return {
      ...pair,
      ...fate,
      name: names[index] ?? '',
      resources,
      dormant: { before: base.dormant, after: head.dormant },
    };
  });
  const steps = changes.flatMap(({ step }) => step ?? []);
  const isInScope = (release: Declared | undefined): boolean =>
    [...(release?.files ?? []), ...(release?.owners ?? []).map(({ file }) => file)].some((file) =>
      scope.some((path) => isWithin(file, path)),
    );
  return changes
    .filter(({ before, after }) => isInScope(before) || isInScope(after))
    .map((change) =>
      change.unresolved && onlyRepeats(change, steps)
        ? { ...change, unresolved: undefined, harmless: 'it only repeats versions that are tried here' }
        : change,
    )
    .sort((a, b) => byText(a.name, b.name));
}
