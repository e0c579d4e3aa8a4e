import { unique } from '../../model/data.ts';
import { CouldNotTell, messageOf } from '../../model/errors.ts';
import type { Http } from '../api/http.ts';
import { ApiError } from '../api/status.ts';

/** Keys and values are in base64, as etcd's JSON gateway has them. */
interface Entry {
  key: string;
  value?: string;
  mod_revision: string;
}

/** A state of etcd: its revision, and for each key the revision that its value comes from. */
export interface Noted {
  revision: string;
  origins: Map<string, string>;
}

/** One key that differs between a noted revision and now. */
export interface Difference {
  key: string;
  noted?: Buffer;
  now?: Buffer;
  /** The revision that wrote the noted value. */
  origin?: string;
}

const encode = (text: string): string => Buffer.from(text).toString('base64');
const decode = (text = ''): Buffer => Buffer.from(text, 'base64');
const REGISTRY = { key: encode('/registry/'), range_end: encode('/registry0') };
/** The API server's own leases and events, which no chart's fate depends on. */
const VOLATILE = /^\/registry\/(masterleases|peerserverleases|leases\/kube-system|events)\//;
/** etcd takes 1.5 MiB in a request. That stays as it is, so that a CRD too large for a real cluster is so here. */
const TRANSACTION_BYTES = 1024 * 1024;
const TRANSACTION_KEYS = 100;

/** Reads etcd's history, and writes an earlier state back as new revisions. */
export class Etcd {
  /** For each value that was written back, the revision that first wrote it. Equal origins need no comparing. */
  private readonly origins = new Map<string, string>();

  constructor(private readonly http: Http) {}

  private call<T>(method: string, body: object): Promise<T & { header: { revision: string } }> {
    return this.http
      .json<T & { header: { revision: string } }>('POST', `/v3/${method}`, { body })
      .catch((error: unknown) => {
        throw error instanceof ApiError ? new CouldNotTell(`etcd failed: ${error.message}`) : error;
      });
  }

  async revision(): Promise<string> {
    return (await this.call('kv/range', { key: REGISTRY.key })).header.revision;
  }

  /** Notes the present state. */
  async note(): Promise<Noted> {
    const { header, kvs = [] } = await this.call<{ kvs?: Entry[] }>('kv/range', { ...REGISTRY, keys_only: true });
    const origins = new Map(
      kvs.map(({ key, mod_revision: written }) => [key, this.origins.get(`${key} ${written}`) ?? written]),
    );
    return { revision: header.revision, origins };
  }

  /** The gateway of etcd 3.4 passes on 4 MiB at most, and the sizes of values are not known beforehand. */
  private async entries(keys: string[], revision: string): Promise<Entry[]> {
    const success = keys.map((key) => ({ request_range: { key, revision } }));
    try {
      const { responses } = await this.call<{ responses: { response_range: { kvs?: Entry[] } }[] }>('kv/txn', {
        success,
      });
      return responses.flatMap(({ response_range }) => response_range.kvs ?? []);
    } catch (error) {
      if (keys.length === 1 || !messageOf(error).includes('larger than max')) throw error;
      const half = keys.length >> 1;
      return [
        ...(await this.entries(keys.slice(0, half), revision)),
        ...(await this.entries(keys.slice(half), revision)),
      ];
    }
  }

  private async values(keys: string[], revision: string): Promise<Map<string, Buffer>> {
    const values = new Map<string, Buffer>();
    for (let start = 0; start < keys.length; start += TRANSACTION_KEYS) {
      for (const { key, value } of await this.entries(keys.slice(start, start + TRANSACTION_KEYS), revision))
        values.set(key, decode(value));
    }
    return values;
  }

  async differences(base: Noted): Promise<Difference[]> {
    const latest = await this.note();
    const written = unique([...base.origins.keys(), ...latest.origins.keys()]).filter(
      (key) => base.origins.get(key) !== latest.origins.get(key) && !VOLATILE.test(decode(key).toString()),
    );
    const read = ({ revision, origins }: Noted): Promise<Map<string, Buffer>> =>
      this.values(
        written.filter((key) => origins.has(key)),
        revision,
      );
    const [noted, current] = await Promise.all([read(base), read(latest)]);
    return (
      written
        .map((key) => ({
          key: decode(key).toString(),
          noted: noted.get(key),
          now: current.get(key),
          origin: base.origins.get(key),
        }))
        .filter((entry) => (entry.noted && entry.now ? !entry.noted.equals(entry.now) : entry.noted !== entry.now))
        // The API server makes and removes these by itself as CRDs come and go.
        .filter(
          (entry) => !(entry.key.includes('/apiservices/') && (entry.noted ?? entry.now)?.includes('automanaged')),
        )
    );
  }

  async restore(differences: Difference[]): Promise<void> {
    const pending = [...differences];
    while (pending.length > 0) {
      let bytes = 0;
      const full = pending.findIndex(
        ({ noted }, index) => (bytes += noted?.length ?? 0) > TRANSACTION_BYTES || index >= TRANSACTION_KEYS,
      );
      const batch = pending.splice(0, full < 0 ? pending.length : Math.max(full, 1));
      const success = batch.map(({ key, noted }) =>
        noted
          ? { request_put: { key: encode(key), value: noted.toString('base64') } }
          : { request_delete_range: { key: encode(key) } },
      );
      const { header } = await this.call('kv/txn', { success });
      for (const { key, origin } of batch) if (origin) this.origins.set(`${encode(key)} ${header.revision}`, origin);
    }
  }
}
