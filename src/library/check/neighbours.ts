// Deployments that touch each other are tried together. This picks the objects of the others that a change touches.

import { asRendered } from '../../chart/declared/variant.ts';
import { forTestCluster } from '../../gitops/for-test-cluster.ts';
import type { Surroundings } from '../../gitops/surroundings.ts';
import type { Neighbour, Rendered } from '../../model/chart.ts';
import { canonical, groupBy, valueAt } from '../../model/data.ts';
import { type Change, type Deployment, isPlain, manifestsOf } from '../../model/declared.ts';
import { keysIn, needsIn } from '../../model/edges.ts';
import { BadInput, CouldNotTell } from '../../model/errors.ts';
import { asksForStorage, CLAIM } from '../../model/inventory.ts';
import { isBuiltIn, isCrd, isHook, type KubeObject, NAMESPACE } from '../../model/kube.ts';
import { podSpecOf } from '../../model/rbac.ts';

const keyOf = ({ kind, metadata: { namespace, name } }: KubeObject): string => `${kind} ${namespace ?? ''}/${name}`;
const needKeys = (object: KubeObject): string[] =>
  needsIn(object).map(({ target, name }) => `${target} ${object.metadata.namespace}/${name}`);
const holdsData = (object: KubeObject): boolean =>
  object.kind === CLAIM || asksForStorage(object) || valueAt(object.spec, ['volumeClaimTemplates']) !== undefined;
const isWorkload = (object: KubeObject): boolean => podSpecOf(object) !== undefined && !isHook(object);

/** A change's own objects, each in its namespace, and what they come to. */
class Footprint {
  readonly own: Set<string>;
  readonly needed: Set<string>;
  /** Those that are removed, lose a key, or as a claim may be made anew. */
  readonly going: KubeObject[];
  readonly emptied: string[];

  constructor(
    readonly was: KubeObject[],
    readonly now: KubeObject[],
  ) {
    const next = new Map(now.map((object) => [keyOf(object), object]));
    this.own = new Set([...was, ...now].map(keyOf));
    this.needed = new Set([...was, ...now].flatMap(needKeys));
    this.going = was.filter((old) => {
      const object = next.get(keyOf(old));
      return !object || old.kind === CLAIM || keysIn(old)?.some((key) => !keysIn(object)?.includes(key));
    });
    this.emptied = this.going.flatMap(({ kind, metadata }) => (kind === NAMESPACE.kind ? metadata.name : []));
  }

  private hasIn(namespace: string | undefined, test: (object: KubeObject) => boolean): boolean {
    return [...this.was, ...this.now].some((object) => object.metadata.namespace === namespace && test(object));
  }

  /** Whether another operator's resource may make something that is needed here, as an ExternalSecret does. */
  private maySupply(object: KubeObject): boolean {
    if (isBuiltIn(object) || isCrd(object)) return false;
    const keys = [...this.needed, ...this.going.map(keyOf)].filter((key) =>
      key.includes(` ${object.metadata.namespace}/`),
    );
    const text = canonical([object.metadata.name, object.spec]);
    return keys.some(
      (key) => /^(Secret|ConfigMap) /.test(key) && text.includes(`"${key.slice(key.indexOf('/') + 1)}"`),
    );
  }

  /** Whether an object of a deployment that changes too is one that this one has, needs or gets supplied by. */
  meets(object: KubeObject): boolean {
    return this.own.has(keyOf(object)) || this.needed.has(keyOf(object)) || this.maySupply(object);
  }

  /** Whether an object that does not change can come to harm, or shows that none is done. */
  touches(object: KubeObject): boolean {
    const { namespace } = object.metadata;
    if (this.own.has(keyOf(object))) return false;
    if (this.emptied.includes(namespace ?? '')) return holdsData(object);
    if (object.kind === 'Service') return this.hasIn(namespace, isWorkload);
    if (!isWorkload(object)) return this.meets(object);
    return (
      needKeys(object).some((key) => this.going.some((gone) => keyOf(gone) === key)) ||
      this.hasIn(namespace, ({ kind }) => kind === 'Service')
    );
  }
}

export interface Beside {
  before: Neighbour[];
  after: Neighbour[];
}

type Render = (deployment: Deployment) => Promise<Rendered[]>;

const placedIn = (namespace: string, { object }: Rendered): KubeObject =>
  object.metadata.namespace || /^(Namespace|PersistentVolume|CustomResourceDefinition)$/.test(object.kind)
    ? object
    : { ...object, metadata: { ...object.metadata, namespace } };

const isSameApplier = (one: Change, other: Change): boolean =>
  (one.before ?? one.after)?.owners.at(-1)?.id === (other.after ?? other.before)?.owners.at(-1)?.id;

/** The part of each other set of manifests that the change meets. A Namespace is left to the case of its own applier. */
function changingBeside(change: Change, footprint: Footprint, surroundings: Surroundings): Beside[] {
  return surroundings.manifests(change).flatMap((other) => {
    const [from, to] = [other.before?.deployment, other.after?.deployment];
    const part = (deployment: Deployment | undefined): Rendered[] =>
      manifestsOf(deployment)
        .filter(({ object }) => footprint.meets(object) && (isPlain(change) || object.kind !== NAMESPACE.kind))
        .map(asRendered);
    const as = ({ manager, policy, release }: Deployment, objects: Rendered[], removed = false): Neighbour => ({
      name: other.name,
      release,
      objects,
      applier: { manager, policy, removed },
      shared: isSameApplier(change, other),
    });
    const [was, now] = [part(from), part(to)];
    if (was.length + now.length === 0) return [];
    // At the base, an object that passes between the two is the change's own.
    const theirs = was.filter(({ object }) => !footprint.was.some((own) => keyOf(own) === keyOf(object)));
    const ending = to ? as(to, now) : from && as(from, [], true);
    return { before: from ? [as(from, theirs)] : [], after: ending ? [ending] : [] };
  });
}

/** The releases whose objects may go with the change, need what it removes, or take that over. */
async function releasesBeside(
  change: Change,
  footprint: Footprint,
  surroundings: Surroundings,
  render: Render,
): Promise<Beside[]> {
  const { going, emptied } = footprint;
  const besides: Beside[] = [];
  for (const other of surroundings.releases(change)) {
    const [from, to] = [other.before?.deployment, other.after?.deployment];
    const near = (deployment: Deployment | undefined): KubeObject[] =>
      going.filter(({ metadata }) => metadata.namespace === deployment?.release.namespace);
    const mayNeed = near(from).some(
      ({ kind, metadata }) =>
        /^(Secret|ConfigMap|ServiceAccount|PersistentVolumeClaim)$/.test(kind) &&
        (from?.chart.kind === 'folder' ||
          canonical([from?.values, from?.patches]).includes(metadata.name) ||
          metadata.name.startsWith(from?.release.name ?? '')),
    );
    const livesThere = emptied.includes(from?.release.namespace ?? '');
    const mayInherit =
      other.status !== 'unchanged' &&
      (near(to).some((object) => isBuiltIn(object)) || (going.length > 0 && isSameApplier(change, other)));
    const partOf = async (
      deployment: Deployment | undefined,
      test: (object: KubeObject) => boolean,
    ): Promise<Neighbour[]> => {
      if (!deployment) return [];
      const { release } = deployment;
      const all = await render(deployment).catch((error: unknown) => {
        if (!(error instanceof BadInput || error instanceof CouldNotTell)) throw error;
        surroundings.readings.head.repository.remarks.add(
          `${other.name} was not tried beside ${change.name}: ${error.message}`,
        );
        return [];
      });
      const objects = all
        .map((rendered) => ({ ...rendered, object: placedIn(release.namespace, rendered) }))
        .filter(({ object, placement }) => placement === 'template' && test(object))
        .flatMap(({ object, file }) =>
          forTestCluster({ object, file, root: '', owners: [], standIns: [] }, true).map(asRendered),
        );
      return objects.length > 0 ? [{ name: other.name, release, objects, shared: isSameApplier(change, other) }] : [];
    };
    const stays = livesThere || (mayNeed && other.status === 'unchanged');
    const present = stays
      ? await partOf(from, (object) => footprint.touches(object) && (other.status === 'unchanged' || holdsData(object)))
      : [];
    const inherits = (object: KubeObject): boolean =>
      going.some((gone) => keyOf(gone) === keyOf(object) || (isWorkload(gone) && isWorkload(object)));
    besides.push({ before: present, after: stays || !mayInherit ? present : await partOf(to, inherits) });
  }
  return besides;
}

function unchangedBeside(change: Change, footprint: Footprint, surroundings: Surroundings): Beside[] {
  const touched = surroundings.unchanged(change).filter(({ manifest }) => footprint.touches(manifest.object));
  return [...groupBy(touched, ({ applier }) => applier.id)].map(([name, held]) => {
    const objects = held.flatMap(({ manifest }) => forTestCluster(manifest, true)).map(asRendered);
    const both = [{ name, objects, release: { name, namespace: 'default' } }];
    return { before: both, after: both };
  });
}

export async function neighboursOf(
  change: Change,
  surroundings: Surroundings,
  sides: [was: { namespace: string; objects: Rendered[] }, now: { namespace: string; objects: Rendered[] }],
  render: Render,
): Promise<Beside> {
  const [was = [], now = []] = sides.map(({ namespace, objects }) =>
    objects.map((rendered) => placedIn(namespace, rendered)),
  );
  const footprint = new Footprint(was, now);
  const changing = changingBeside(change, footprint, surroundings);
  // What a release needs and finds unchanged is taken to be its user's to supply.
  const all = isPlain(change)
    ? [
        ...changing,
        ...unchangedBeside(change, footprint, surroundings),
        ...(await releasesBeside(change, footprint, surroundings, render)),
      ]
    : changing;
  return { before: all.flatMap(({ before }) => before), after: all.flatMap(({ after }) => after) };
}
