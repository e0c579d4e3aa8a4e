// Whether what an upgrade sent is in the live object. A patch can merge wrongly, and say nothing.

import type { Api } from '../../cluster/api/api.ts';
import { ApiError, refusal } from '../../cluster/api/status.ts';
import { fieldPath, isRecord, type Path, textAt, unique, type Values, valueAt } from '../../model/data.ts';
import type { KubeObject } from '../../model/kube.ts';

/** The server drops these. */
function isEmpty(value: unknown): boolean {
  return typeof value === 'object' && value !== null ? Object.values(value).every(isEmpty) : !value;
}

/** Of entries with one name, as in `env`, only the last counts. */
function effective(list: unknown[], path: Path): unknown[] {
  return path.at(-1) === 'env' ? [...new Map(list.map((entry) => [textAt(entry, ['name']), entry])).values()] : list;
}

/** The paths at which `live` lacks what `wanted` states. An entry of a list is called by its name, and may be anywhere. */
export function lacking(wanted: unknown, live: unknown, path: Path = []): Path[] {
  if (wanted === undefined || wanted === null || (live === undefined && isEmpty(wanted))) return [];
  if (isRecord(wanted))
    return Object.entries(wanted).flatMap(([key, value]) => lacking(value, valueAt(live, [key]), [...path, key]));
  // An empty string asks for the default. Text that ends a document gains or loses a last newline with each reader.
  if (typeof wanted === 'string') return !wanted || wanted.trimEnd() === textAt(live, []).trimEnd() ? [] : [path];
  if (!Array.isArray(wanted)) return wanted === live ? [] : [path];
  const entries = effective(Array.isArray(live) ? live : [], path);
  return effective(wanted, path).flatMap((entry, index) => {
    if (entries.some((other) => lacking(entry, other, [...path, index]).length === 0)) return [];
    const name = textAt(entry, ['name']);
    const at = [...path, name ? `[${name}]` : index];
    const namesake = name && entries.find((other) => textAt(other, ['name']) === name);
    return namesake ? lacking(entry, namesake, at) : [at];
  });
}

/** Of what the server made, the fields that were sent. */
function sentPart(made: unknown, sent: unknown): unknown {
  if (Array.isArray(made) && Array.isArray(sent))
    return made.slice(0, sent.length).map((entry, index) => sentPart(entry, sent[index]));
  if (!isRecord(made) || !isRecord(sent)) return made;
  const keys = Object.keys(made).filter((key) => sent[key] !== undefined && sent[key] !== null && sent[key] !== '');
  return Object.fromEntries(keys.map((key) => [key, sentPart(made[key], sent[key])]));
}

/** Helm overwrites this label with its own name. */
const MANAGED_BY = 'app.kubernetes.io/managed-by';

function contentOf({ apiVersion: _version, status: _status, metadata, ...rest }: KubeObject): Values {
  const { [MANAGED_BY]: _manager, ...labels } = metadata.labels ?? {};
  return { ...rest, metadata: { labels, annotations: metadata.annotations } };
}

const DEPLOYER = /helm|argocd|flux|crossplane|before-first-apply/;

/** Whether a controller or a person has written the field, or the list that it is in. */
function isOthers({ metadata }: KubeObject, path: Path): boolean {
  const inList = path.findIndex((key) => typeof key === 'number' || key.startsWith('['));
  const keys = (inList < 0 ? path : path.slice(0, inList)).map((key) => `f:${key}`);
  return (metadata.managedFields ?? []).some(
    ({ manager = '', fieldsV1 }) => !DEPLOYER.test(manager) && valueAt(fieldsV1, keys) !== undefined,
  );
}

/** What a fresh install of `sent` would have, and `live` lacks. The server says how it spells a value, such as 0.5 CPUs. */
export async function fieldsLacking(api: Api, sent: KubeObject, live: KubeObject): Promise<string[]> {
  const gaps = (wanted: unknown): Path[] => lacking(wanted, contentOf(live)).filter((path) => !isOthers(live, path));
  if (sent.apiVersion !== live.apiVersion || gaps(contentOf(sent)).length === 0) return [];
  const fresh = await createdAfresh(api, sent);
  // A twin may be refused, as for its nodePort. A named entry that is not there at all is still no matter of spelling.
  const paths =
    fresh instanceof ApiError
      ? gaps(contentOf(sent)).filter((path) => String(path.at(-1)).startsWith('['))
      : gaps(sentPart(contentOf(fresh), contentOf(sent)));
  return unique(paths.map((path) => fieldPath(path).replaceAll('.[', '[')));
}

/** What the server would make of an object if it were new. It is given another name, and nothing is stored. */
export function createdAfresh(api: Api, object: KubeObject): Promise<KubeObject | ApiError> {
  const metadata = { ...object.metadata, name: `x${object.metadata.name.slice(0, -1)}`.replace(/[.-]$/, 'x') };
  return api.create({ ...object, metadata }, { dryRun: true }).catch(refusal);
}
