import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { memo } from '../../model/data.ts';
import { noMatchesFor } from '../../model/failure.ts';
import { groupOf, type KubeObject, NAMESPACE, type Ref, refOf } from '../../model/kube.ts';
import { apiPath, discover, type Resource, resourcesOf } from './discovery.ts';
import type { Http } from './http.ts';
import { ApiError, allowing } from './status.ts';

export interface Kind {
  apiVersion: string;
  kind: string;
  namespace?: string;
}

const metadataAs = (kind: string): string => `application/json;as=${kind};g=meta.k8s.io;v=v1,application/json`;
const PATCHES = { merge: 'application/merge-patch+json', json: 'application/json-patch+json' };

export interface WriteOptions {
  fieldManager?: string;
  dryRun?: boolean;
  /** A field that the schema lacks is refused, and not dropped. */
  strict?: boolean;
  subresource?: string;
}

/** Kubernetes objects as plain JSON. */
export class Api {
  private readonly kinds = new Map<string, Promise<Resource[]>>();

  constructor(readonly http: Http) {}

  /** To be called when these groups' CRDs may have changed: a kind can come back in another scope. */
  forgetKinds(groups: string[]): void {
    for (const apiVersion of this.kinds.keys()) if (groups.includes(groupOf(apiVersion))) this.kinds.delete(apiVersion);
  }

  async resourceOf({ apiVersion, kind }: Kind): Promise<Resource | undefined> {
    const among = (resources: Resource[]): Resource | undefined => resources.find((entry) => entry.kind === kind);
    const earlier = this.kinds.get(apiVersion);
    const known = earlier && among(await earlier.catch(() => []));
    if (known) return known;
    // Those who miss at the same time share one new request.
    if (this.kinds.get(apiVersion) === earlier) this.kinds.delete(apiVersion);
    return among(await memo(this.kinds, apiVersion, () => resourcesOf(this.http, apiVersion)));
  }

  async version(): Promise<string> {
    const { gitVersion } = await this.http.json<{ gitVersion: string }>('GET', '/version');
    return /\d+\.\d+\.\d+/.exec(gitVersion)?.[0] ?? gitVersion;
  }

  async resources(): Promise<Resource[]> {
    return [...(await discover(this.http, '/api')), ...(await discover(this.http, '/apis'))];
  }

  /** The object's reference with a namespace if, and only if, its kind has one. */
  async locate(object: KubeObject, defaultNamespace: string): Promise<Ref> {
    const ref = refOf(object, defaultNamespace);
    return (await this.resourceOf(ref))?.namespaced === false ? { ...ref, namespace: undefined } : ref;
  }

  async path(
    of: Kind & { name?: string },
    { subresource, fieldManager, dryRun, strict }: WriteOptions = {},
    query: Record<string, string> = {},
  ): Promise<string> {
    const resource = await this.resourceOf(of);
    if (!resource) throw new ApiError(404, noMatchesFor(of));
    const scope = resource.namespaced && of.namespace ? ['namespaces', of.namespace] : [];
    const parts = [...scope, resource.plural, of.name, subresource].flatMap((part) =>
      part ? encodeURIComponent(part) : [],
    );
    const search = new URLSearchParams({
      ...query,
      ...(fieldManager && { fieldManager }),
      ...(dryRun && { dryRun: 'All' }),
      ...(strict && { fieldValidation: 'Strict' }),
    }).toString();
    return `${apiPath(of.apiVersion)}/${parts.join('/')}${search && `?${search}`}`;
  }

  /** Without a name, as where a chart has only generateName, the path would be the whole collection's. */
  private async pathOfOne(ref: Ref, options?: WriteOptions, query?: Record<string, string>): Promise<string> {
    if (!ref.name || ['.', '..'].includes(ref.name)) throw new ApiError(404, `a ${ref.kind} has no name`);
    return this.path(ref, options, query);
  }

  private async read<T>(path: Promise<string>, accept?: string): Promise<T | undefined> {
    return path.then((found) => this.http.json<T>('GET', found, { accept })).catch(allowing(404));
  }

  get<T extends KubeObject = KubeObject>(ref: Ref): Promise<T | undefined> {
    return this.read<T>(this.pathOfOne(ref));
  }

  async metadata(ref: Ref): Promise<KubeObject['metadata'] | undefined> {
    return (await this.read<KubeObject>(this.pathOfOne(ref), metadataAs('PartialObjectMetadata')))?.metadata;
  }

  async list<T extends KubeObject = KubeObject>(
    of: Kind,
    query?: Record<string, string>,
    accept?: string,
  ): Promise<T[]> {
    const list = await this.read<{ items?: T[] }>(
      this.path({ apiVersion: of.apiVersion, kind: of.kind, namespace: of.namespace }, {}, query),
      accept,
    );
    return (list?.items ?? []).map((item) => ({ ...item, apiVersion: of.apiVersion, kind: of.kind }));
  }

  /** Objects with nothing but their metadata. */
  listMetadata(of: Kind, query?: Record<string, string>): Promise<KubeObject[]> {
    return this.list(of, query, metadataAs('PartialObjectMetadataList'));
  }

  async create<T extends KubeObject>(object: T, options?: WriteOptions): Promise<T> {
    return this.http.json<T>('POST', await this.path({ ...refOf(object), name: undefined }, options), { body: object });
  }

  async replace<T extends KubeObject>(object: T, options?: WriteOptions): Promise<T> {
    return this.http.json<T>('PUT', await this.pathOfOne(refOf(object), options), { body: object });
  }

  /** Server-side apply, with conflicts forced. */
  async apply<T extends KubeObject>(object: T, options?: WriteOptions): Promise<T> {
    const path = await this.pathOfOne(refOf(object), { fieldManager: 'seatrial', ...options }, { force: 'true' });
    return this.http.json<T>('PATCH', path, { body: object, contentType: 'application/apply-patch+yaml' });
  }

  /** A merge patch, or a JSON patch where `body` is a list. */
  async patch<T extends KubeObject = KubeObject>(ref: Ref, body: object, options?: WriteOptions): Promise<T> {
    return this.http.json<T>('PATCH', await this.pathOfOne(ref, options), {
      body,
      contentType: PATCHES[Array.isArray(body) ? 'json' : 'merge'],
    });
  }

  async delete(ref: Ref, options: object = {}): Promise<void> {
    await this.pathOfOne(ref)
      .then((path) => this.http.text('DELETE', path, { body: { propagationPolicy: 'Background', ...options } }))
      .catch(allowing(404));
  }

  async ensureNamespace(name: string): Promise<void> {
    if (!(await this.metadata({ ...NAMESPACE, name })))
      await this.create({ ...NAMESPACE, metadata: { name } }).catch(allowing(409));
  }

  /** Every object of a kind, as it is now and each time that it changes, until the signal. It may repeat itself. */
  async *watch(of: Kind, signal: AbortSignal): AsyncGenerator<KubeObject> {
    // Version 0 is whatever the server's cache holds. Asked for the newest, it waits on an etcd older than 3.5 in vain.
    const path = await this.path(of, {}, { watch: 'true', resourceVersion: '0' });
    for (;;) {
      const response = await this.http.open('GET', path, {}, signal);
      const lines = createInterface({ input: response, signal });
      // A broken stream is opened again like one that the server ended, as it may at any time.
      response.on('error', () => lines.close());
      for await (const line of lines) {
        const event = JSON.parse(line) as { type?: string; object: KubeObject };
        if (event.type === 'ADDED' || event.type === 'MODIFIED') yield event.object;
      }
      await sleep(100, undefined, { signal });
    }
  }
}
