import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Placement, Rendered } from '../model/chart.ts';
import { isRecord, memo } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import { annotation, HOOK, isKept, type KubeObject } from '../model/kube.ts';
import { sha256 } from './digest.ts';
import { parseYaml, readYaml } from './yaml.ts';

function isObject(value: unknown): value is KubeObject {
  return (
    isRecord(value) &&
    typeof value.apiVersion === 'string' &&
    typeof value.kind === 'string' &&
    isRecord(value.metadata)
  );
}

function unlist(document: unknown): unknown[] {
  const isList = isRecord(document) && String(document.kind).endsWith('List') && Array.isArray(document.items);
  return isList ? (document.items as unknown[]).flatMap(unlist) : [document];
}

/** The Kubernetes objects among some YAML documents, with lists taken apart. */
export function objectsAmong(documents: unknown[]): KubeObject[] {
  return documents.flatMap(unlist).filter(isObject);
}

type Item = Pick<Rendered, 'object' | 'list'>;

function itemsIn(document: unknown): Item[] {
  const metadata = { name: '', ...(isRecord(document) && isRecord(document.metadata) && document.metadata) };
  return objectsAmong([document]).map((object) =>
    object === document ? { object } : { object, list: { kept: isKept({ metadata }) } },
  );
}

function placementOf(file: string, object: KubeObject): Placement {
  if (/^(charts\/[^/]+\/)*crds\//.test(file)) return 'crds';
  return annotation(object, HOOK) ? 'hook' : 'template';
}

/** Parses what Helm renders. Most documents recur from one render to the next, and are parsed and held once. */
export class Manifests {
  private readonly parsed = new Map<string, Item[]>();

  parse(text: string): Rendered[] {
    let file = '';
    return text.split(/^---(?:[ \t]+(?:#.*)?)?\r?$/m).flatMap((part) => {
      // A file in crds/ may hold several documents under one such line.
      const source = /^\s*# Source: [^/\n]+\/(.*)\n?/.exec(part);
      file = source?.[1] ?? file;
      const body = `${part
        .slice(source?.[0].length)
        .replace(/^\s*\n/, '')
        .trimEnd()}\n`;
      const digest = sha256(body);
      // The copy through a buffer keeps parsed strings from pinning the whole render in memory.
      const parse = (): Item[] => parseYaml(Buffer.from(body).toString(), file).flatMap(itemsIn);
      return memo(this.parsed, digest, parse).map((item) => ({
        ...item,
        file,
        placement: placementOf(file, item.object),
        digest,
      }));
    });
  }
}

/** Enough of the keys of a kustomization, and of a file that its `configurations` names, to know either by. */
const KUSTOMIZE_KEYS =
  /^(resources|bases|components|crds|patches\w*|\w+Generator|images|replacements|configurations|(name|var)Reference|namespace|name(Prefix|Suffix)|common(Labels|Annotations)|labels)$/;

/** Whether a document instructs Kustomize, which lets it go without an apiVersion and a kind. */
function isForKustomize(document: unknown): boolean {
  if (Array.isArray(document)) return document.every((patch) => isRecord(patch) && 'op' in patch && 'path' in patch);
  if (!isRecord(document)) return false;
  if (typeof document.apiVersion === 'string') return document.apiVersion.startsWith('kustomize.config.k8s.io/');
  if (document.kind !== undefined) return document.kind === 'Kustomization' || document.kind === 'Component';
  return Object.keys(document).some((key) => KUSTOMIZE_KEYS.test(key));
}

async function objectsIn(file: string, skips?: (document: unknown) => boolean): Promise<KubeObject[]> {
  return (await readYaml(file)).flatMap(unlist).flatMap((document, index) => {
    if (skips?.(document)) return [];
    if (isObject(document) && typeof document.metadata.name === 'string') return [document];
    throw new BadInput(
      `${file}: document ${index + 1} is not a Kubernetes object with apiVersion, kind and metadata.name`,
    );
  });
}

/** The objects in a file, or in the YAML and JSON files of a folder. */
export async function readObjects(path: string): Promise<KubeObject[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return objectsIn(path);
  const names = (await readdir(path, { recursive: true })).filter(
    (name) => /\.(ya?ml|json)$/i.test(name) && !/(^|\/)\.[^/]*$/.test(name),
  );
  const read = async (file: string): Promise<KubeObject[]> =>
    (await stat(file).catch(() => undefined))?.isDirectory() ? [] : objectsIn(file, isForKustomize);
  return (await Promise.all(names.sort().map((name) => read(join(path, name))))).flat();
}
