import { appendFile } from 'node:fs/promises';
import { CouldNotTell } from '../../model/errors.ts';
import { type KubeObject, type Ref, refOf } from '../../model/kube.ts';
import { type Http, type WriteGuard } from '../api/http.ts';
import { allowing } from '../api/status.ts';

/** Something that this run made. Without a UID, it is a name that was free at the start and that the chart may take. */
export interface Entry extends Ref {
  uid?: string;
}

const OBJECT_PATH =
  /^(\/api\/v1|\/apis\/[^/]+\/[^/]+)\/(?:namespaces\/([^/]+)\/(?!status$|finalize$))?([^/]+)(?:\/([^/]+))?/;

/** Records what this run makes on someone else's cluster, and refuses any write to what it did not make. */
export class Ledger implements WriteGuard {
  readonly entries: Entry[] = [];

  constructor(
    private readonly http: Http,
    private readonly file: string,
  ) {}

  async add(entries: Entry[]): Promise<void> {
    this.entries.push(...entries);
    await appendFile(this.file, entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
  }

  async created(path: string, body: string): Promise<void> {
    const object = JSON.parse(body) as KubeObject;
    // A review or an eviction is answered with 201 too, but stores nothing.
    if (!path.includes('dryRun=') && object.metadata?.uid)
      await this.add([{ ...refOf(object), uid: object.metadata.uid }]);
  }

  private owns({ kind, metadata }: KubeObject): boolean {
    return this.entries.some((entry) => {
      if (entry.uid) return entry.uid === metadata.uid;
      return entry.kind === kind && entry.name === metadata.name && entry.namespace === metadata.namespace;
    });
  }

  async check(method: string, path: string): Promise<void> {
    const [, prefix, namespace, plural, name] = OBJECT_PATH.exec(path.split('?')[0] ?? '') ?? [];
    if (path.includes('dryRun=') || (method === 'POST' && !name)) return;
    if (!name) throw new CouldNotTell(`${method} ${path} could change what this run did not make`);
    const read = (address: string): Promise<KubeObject | undefined> =>
      this.http.json<KubeObject>('GET', address).catch(allowing(404));
    const object = await read([prefix, ...(namespace ? ['namespaces', namespace] : []), plural, name].join('/'));
    if (!object || this.owns(object)) return;
    // All that is inside a namespace of ours, or of a kind that we defined, is ours.
    const crd = `${plural}.${prefix?.split('/')[2]}`;
    if (this.entries.some((entry) => entry.kind === 'CustomResourceDefinition' && entry.name === crd)) return;
    const home = namespace && (await read(`/api/v1/namespaces/${namespace}`));
    if (home && this.owns(home)) return;
    throw new CouldNotTell(
      `${object.kind} ${object.metadata.name} was on the cluster before this run, and is left alone`,
    );
  }
}
