// Says of each release what changed, and what its controller would do.
import { posix } from 'node:path';
import { policySchema } from '../managers/argocd/policy.ts';
import { canonical, mergeValues } from '../model/data.ts';
import type { Change, ChartRef, Declared, Deployment, Move } from '../model/declared.ts';
import type { Contents, Readings } from './contents.ts';
import { onlyRepeats } from './helmfile.ts';
import { folderOf } from './kustomize/kustomization.ts';
import { filesMatching } from './mentions.ts';
import { repeatedIn } from './orphans.ts';
import { namesOf, type Pair, pairUp } from './pairs.ts';
import { isGuessed, isSetting } from './plain-objects.ts';
import { onlyInstalls } from './readers/script.ts';
import { SCRIPT } from './readers/unsupported.ts';
import { onRemoval, raceOf } from './removal.ts';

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

function aspectsOf({ deployment, unread, owners, replacements }: Declared): Record<string, unknown> {
  if (!deployment) return { content: unread };
  const { chart, release, values, patches } = deployment;
  // Moving a value from one file to another changes nothing.
  const layers = values.layers.every((layer) => 'values' in layer)
    ? mergeValues(...values.layers.map((layer) => layer.values))
    : values.layers;
  // A new Flux is not a change to every release.
  const { version: _flux, ...policy } = deployment.policy;
  return {
    ...partsOf(chart),
    name: release,
    values: [layers, values.sets, unread],
    policy,
    patches,
    replacements,
    cluster: owners.at(-1)?.cluster,
  };
}

function differencesOf(before: Declared, after: Declared): string[] {
  const [was, is] = [aspectsOf(before), aspectsOf(after)];
  if (!before.deployment !== !after.deployment) return ['content'];
  return Object.keys({ ...was, ...is }).filter((key) => canonical(was[key]) !== canonical(is[key]));
}

export const TO_OTHER_CLUSTER = 'it goes to another cluster, and none of its data follows it there';

function whyUnsupported(from: Deployment, to: Deployment, differences: string[]): string | undefined {
  if (differences.includes('replacements'))
    return "kustomize's replacements, vars or transformers change, and what they do to a chart's objects is not read";
  if (differences.includes('cluster')) return TO_OTHER_CLUSTER;
  const renamed = canonical(from.release) !== canonical(to.release);
  return renamed && from.manager === 'crossplane'
    ? 'its name or namespace changes, so Crossplane installs a second release beside the first'
    : undefined;
}

/** Whether a release may still be there, in a part of the repository that cannot be read. */
export function covers({ owners, files, root }: Declared, release: Declared, head: Contents): boolean {
  if (root !== release.root && head.owners.has(release.root)) return false;
  return release.owners.some(({ id }) => id === owners.at(-1)?.id) || files.slice(1).includes(release.files[0] ?? '');
}

/** A guess must not hide what another manager would do. Argo CD applies crds/ too, and reads no keep when it prunes. */
function underArgo({ from, to }: Move, { repository }: Contents): Move | undefined {
  if (!from.guess || !to || filesMatching(repository, /argoproj\.(github\.)?io/).length === 0) return undefined;
  const policy = policySchema.parse({ serverSideApply: true });
  return { from: { ...from, manager: 'argocd', policy }, to: { ...to, manager: 'argocd', policy } };
}

/** A script or a helmfile that names what a controller applies is for starting the cluster, or for trying that by hand. */
function isTakenOver(file: string, tool: string, { releases, repository }: Contents): boolean {
  const isApplied = repository.manifests.some((one) => one.file === file && !isGuessed(one) && !isSetting(one.object));
  const isInstalled = releases.some(({ deployment, files }) => deployment && !deployment.guess && files.includes(file));
  return tool === SCRIPT ? isApplied || isInstalled : tool === 'helmfile' && isApplied;
}

/** A new script can upgrade what exists, unless it only repeats a release that is new too, from the chart beside it. */
function installsNewRelease({ kind, root }: Declared, pairs: Pair[], { head }: Readings): boolean {
  const chart = posix.join(folderOf(root), 'Chart.yaml');
  const isTaken = (name: string): boolean => pairs.some(({ before }) => before?.deployment?.release.name === name);
  return (
    kind === SCRIPT &&
    pairs.some(({ before, after }) => {
      // The name of a guessed release says nothing of what is in the cluster.
      if (before || !after?.deployment || after.deployment.guess || !after.files.includes(chart)) return false;
      const { release } = after.deployment;
      return !isTaken(release.name) && onlyInstalls(head.repository, root, release);
    })
  );
}

type Fate = Omit<Change, 'name' | 'before' | 'after'>;

function fateOf({ before, after }: Pair, readings: Readings, newlyUnread: Declared[], changed: Set<string>): Fate {
  if (!before) return { status: 'added', differences: [], unresolved: after?.unresolved };
  if (!after) {
    const cover = newlyUnread.find((unread) => covers(unread, before, readings.head));
    if (cover) return { status: 'changed', differences: [], unresolved: cover.unresolved };
    return { status: 'removed', differences: [], ...onRemoval(before, readings) };
  }
  const named = [before, after]
    .flatMap((release) => release.named ?? [])
    .some((file) => changed.has(file) && !isTakenOver(file, after.kind, readings.head));
  const differences = [...differencesOf(before, after), ...(named ? ['files'] : [])];
  const race = raceOf(before, after, readings);
  if (differences.length === 0 && !race) return { status: 'unchanged', differences };
  const [from, next] = [before.deployment, after.deployment];
  const to = from?.guess && next?.guess ? { ...next, release: from.release } : next;
  const all = { status: 'changed' as const, differences: race ? [...differences, 'owner'] : differences };
  if (!from || !to) return { ...all, unresolved: after.unresolved ?? `at the base, ${before.unresolved}` };
  const unresolved = whyUnsupported(from, to, differences);
  if (unresolved) return { ...all, unresolved };
  // Either controller may be first.
  if (race)
    return { ...all, step: { from, handover: race.advice }, orElse: differences.length > 0 ? { from, to } : undefined };
  return { ...all, step: { from, to }, orElse: underArgo({ from, to }, readings.head) };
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

/** The unread parts of the working tree that the base had otherwise, or not at all. */
export function newlyUnreadIn(pairs: Pair[]): Declared[] {
  return pairs.flatMap(({ before, after }) => (after?.unresolved && after.unread !== before?.unread ? after : []));
}

export function changesToReleases(readings: Readings, changed: Set<string>): Change[] {
  const { base, head } = readings;
  const pairs = withoutRepeats(pairUp(base.releases, head.releases, readings), readings);
  const names = namesOf(
    pairs.flatMap(({ before, after }) => after ?? before ?? []),
    (release) => head.hasTwin(release),
  );
  const newlyUnread = newlyUnreadIn(pairs);
  const changes = pairs.map((pair, index): Change => {
    const change = { ...pair, ...fateOf(pair, readings, newlyUnread, changed), name: names[index] ?? '' };
    const isRepeat = !pair.before && pair.after && installsNewRelease(pair.after, pairs, readings);
    return isRepeat ? { ...change, unresolved: undefined, harmless: 'it only installs a release that is new' } : change;
  });
  const moves = changes.flatMap(({ step }) => step ?? []);
  return changes.map((change) =>
    change.after?.kind === 'helmfile' &&
    change.differences.join() === 'content' &&
    onlyRepeats(change.after.root, moves, readings)
      ? {
          ...change,
          unresolved: undefined,
          harmless: 'it only repeats bumps of the same releases, which are tried here',
        }
      : change,
  );
}
