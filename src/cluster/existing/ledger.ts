import { appendFile } from 'node:fs/promises';
import type { ReleaseName } from '../../model/chart.ts';
import { CouldNotTell } from '../../model/errors.ts';
import { CRD, groupOf, type KubeObject, NAMESPACE, type Ref, refKey, refOf } from '../../model/kube.ts';
import { mapLimited } from '../../tools/parallel.ts';
import type { Api } from '../api/api.ts';
import type { WriteGuard } from '../api/http.ts';
import { allowing, unreadable } from '../api/status.ts';
import { isMarkedFor, isRevisionOf } from './marks.ts';

/** Something that this run made. */
export interface LedgerEntry extends Ref {
  uid?: string;
}

export function lineOf(entry: object): string {
  return `${JSON.stringify(entry)}\n`;
}

const OBJECT_PATH =
  /^(\/api\/v1|\/apis\/[^/]+\/[^/]+)\/(?:namespaces\/([^/]+)\/(?!status$|finalize$))?([^/]+)(?:\/([^/]+))?/;

/** Records what this run makes on someone else's cluster, and refuses any write to what it did not make. */
export class Ledger implements WriteGuard {
  readonly entries: LedgerEntry[] = [];
  private readonly uids = new Set<string | undefined>();
  private readonly reserved: Set<string>;

  /** `free` are the names that the chart may take, and that nothing had at the start. */
  constructor(
    private readonly api: Api,
    private readonly file: string,
    private readonly releases: ReleaseName[],
    free: Ref[],
  ) {
    // The scope of a kind is not known before its CRD is there.
    this.reserved = new Set(free.flatMap((ref) => [refKey(ref), refKey({ ...ref, namespace: undefined })]));
  }

  private async add(object: KubeObject): Promise<void> {
    const entry = { ...refOf(object), uid: object.metadata.uid };
    this.entries.push(entry);
    this.uids.add(entry.uid);
    await appendFile(this.file, lineOf(entry));
  }

  async created(path: string, body: string): Promise<void> {
    const object = JSON.parse(body) as KubeObject;
    // A review or an eviction is answered with 201 too, but stores nothing.
    if (!path.includes('dryRun=') && object.metadata?.uid) await this.add(object);
  }

  private async read(ref: Ref): Promise<KubeObject | undefined> {
    const metadata = await this.api.metadata(ref).catch(unreadable);
    return metadata && { apiVersion: ref.apiVersion, kind: ref.kind, metadata };
  }

  /** Whether it is inside a namespace of ours, or of a kind that we defined, and so would go with that. */
  private async isInsideOurs(object: KubeObject): Promise<boolean> {
    const [{ namespace }, group] = [object.metadata, groupOf(object.apiVersion)];
    const plural = group.includes('.') && object.kind !== CRD.kind && (await this.api.resourceOf(object))?.plural;
    const holders = [
      ...(namespace ? [{ ...NAMESPACE, name: namespace }] : []),
      ...(plural ? [{ ...CRD, name: `${plural}.${group}` }] : []),
    ];
    for (const ref of holders) {
      const holder = await this.read(ref);
      if (holder && (await this.owns(holder))) return true;
    }
    return false;
  }

  /** Whether this run made an object, by itself or through a hook or a controller. What is proven so is recorded. */
  async owns(object: KubeObject): Promise<boolean> {
    if (this.uids.has(object.metadata.uid)) return true;
    const proven =
      isRevisionOf(this.releases, object) ||
      object.metadata.ownerReferences?.some(({ uid }) => this.uids.has(uid)) ||
      (this.reserved.has(refKey(refOf(object))) && isMarkedFor(this.releases, this.entries, object)) ||
      (await this.isInsideOurs(object));
    if (proven) await this.add(object);
    return proven;
  }

  /** It is read again, in case it went with its namespace or its CRD while those were being read. */
  private async isStranger(object: KubeObject): Promise<boolean> {
    return !(await this.owns(object)) && (await this.read(refOf(object)))?.metadata.uid === object.metadata.uid;
  }

  /** Looks at what has these names now. It records what is ours, and returns the rest. */
  async strangersAmong(refs: Ref[]): Promise<KubeObject[]> {
    const found = await mapLimited(refs, async (ref) => {
      const object = await this.read(ref);
      return object && (await this.isStranger(object)) ? [object] : [];
    });
    return found.flat();
  }

  async check(method: string, path: string): Promise<void> {
    const [, prefix, namespace, plural, name] = OBJECT_PATH.exec(path.split('?')[0] ?? '') ?? [];
    if (path.includes('dryRun=') || (method === 'POST' && !name)) return;
    if (!name) throw new CouldNotTell(`${method} ${path} could change what this run did not make`);
    const address = [prefix, ...(namespace ? ['namespaces', namespace] : []), plural, name].join('/');
    const object = await this.api.http.json<KubeObject>('GET', address).catch(allowing(404));
    if (!object || (await this.owns(object))) return;
    // What goes with its namespace or its CRD can outlast the proof by a moment.
    if (!(await this.api.http.json('GET', address).catch(allowing(404)))) return;
    const why = this.reserved.has(refKey(refOf(object)))
      ? 'appeared during this run with no sign that the run made it'
      : 'was on the cluster before this run';
    throw new CouldNotTell(`${object.kind} ${object.metadata.name} ${why}, and is left alone`);
  }
}
