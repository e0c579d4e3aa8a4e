// Says of each release what changed, and what its controller would do.
import { byText, canonical, mergeValues, uniqueBy } from '../model/data.ts';
import type { Change, ChartRef, Declared, Deployment, Manifest } from '../model/declared.ts';
import { groupOf, refKey, refOf } from '../model/kube.ts';
import { repeatedIn } from './orphans.ts';
import { namesOf, type Pair, pairUp } from './pairs.ts';
import { onRemoval, whyMoveIsUnsafe } from './removal.ts';
import { isInScope } from './scope.ts';
import type { Contents, Readings } from './walk.ts';

function partsOf(chart: ChartRef): { source?: unknown; chart?: unknown; version?: unknown } {
  if (chart.kind === 'remote')
    return {
      source: chart.repository ?? chart.name,
      chart: chart.repository && chart.name,
      version: [chart.version, chart.range?.filter],
    };
  if (chart.kind === 'git') return { source: [chart.url, chart.path, chart.ignore], version: chart.ref };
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

function whyUnsupported(from: Deployment, to: Deployment): string | undefined {
  const renamed = canonical(from.release) !== canonical(to.release);
  return renamed && from.manager === 'crossplane'
    ? 'its name or namespace changes, so Crossplane installs a second release beside the first'
    : undefined;
}

/** Whether a release may still be there, in a part of the repository that cannot be read. */
function covers({ owners, files, root }: Declared, release: Declared, head: Contents): boolean {
  if (root !== release.root && head.owners.has(release.root)) return false;
  return release.owners.some(({ id }) => id === owners.at(-1)?.id) || files.slice(1).includes(release.files[0] ?? '');
}

function fateOf(
  { before, after }: Pair,
  readings: Readings,
  newlyUnread: Declared[],
): Omit<Change, 'name' | 'resources' | 'dormant' | 'before' | 'after'> {
  if (!before) return { status: 'added', differences: [] };
  if (!after) {
    const cover = newlyUnread.find((unread) => covers(unread, before, readings.head));
    if (cover) return { status: 'changed', differences: [], unresolved: cover.unresolved };
    return { status: 'removed', differences: [], ...onRemoval(before, readings) };
  }
  const differences = differencesOf(before, after);
  const race = whyMoveIsUnsafe(before, after, readings);
  if (race) return { status: 'changed', differences: [...differences, 'owner'], unresolved: race };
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
    ? uniqueBy(repository.nearestFirst(all, { ...release, file: release.place.file }), ({ object }) =>
        refKey(refOf(object)),
      )
    : [];
}

/** A release that is a repeat on one side only still counts if it changes, as it does when its orphan gains a patch. */
function withoutRepeats(pairs: Pair[], { base, head }: Readings): Pair[] {
  const repeats = new Set([...repeatedIn(base), ...repeatedIn(head)]);
  return pairs.filter(({ before, after }) => {
    const present = [before, after].filter((release) => release !== undefined);
    if (present.every((release) => repeats.has(release))) return false;
    return (
      !before || !after || !present.some((release) => repeats.has(release)) || differencesOf(before, after).length > 0
    );
  });
}

export function changesBetween(readings: Readings, scope: string[]): Change[] {
  const { base, head } = readings;
  const pairs = withoutRepeats(pairUp(readings), readings);
  const names = namesOf(pairs.flatMap(({ before, after }) => after ?? before ?? []));
  const newlyUnread = pairs.flatMap(({ before, after }) =>
    after?.unresolved && after.unread !== before?.unread ? after : [],
  );
  const changes = pairs.map((pair, index): Change => {
    const fate = fateOf(pair, readings, newlyUnread);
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
  return changes
    .filter(({ before, after }) => isInScope(before, base, scope) || isInScope(after, head, scope))
    .map((change) =>
      change.unresolved && onlyRepeats(change, steps)
        ? { ...change, unresolved: undefined, harmless: 'it only repeats versions that are tried here' }
        : change,
    )
    .sort((a, b) => byText(a.name, b.name));
}
