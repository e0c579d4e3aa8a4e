import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Placement, Rendered } from '../model/chart.ts';
import { isRecord, memo } from '../model/data.ts';
import { BadInput } from '../model/errors.ts';
import { annotation, HOOK, type KubeObject } from '../model/kube.ts';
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

function placementOf(file: string, object: KubeObject): Placement {
  if (/^(charts\/[^/]+\/)*crds\//.test(file)) return 'crds';
  return annotation(object, HOOK) ? 'hook' : 'template';
}

/** Parses what Helm renders. Most documents recur from one render to the next, and are parsed and held once. */
export class Manifests {
  private readonly parsed = new Map<string, KubeObject[]>();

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
      const parse = (): KubeObject[] => parseYaml(Buffer.from(body).toString(), file).flatMap(unlist).filter(isObject);
      return memo(this.parsed, digest, parse).map((object) => ({
        object,
        file,
        placement: placementOf(file, object),
        digest,
      }));
    });
  }
}

/** The objects in a file, or in the YAML and JSON files of a folder. */
export async function readObjects(path: string): Promise<KubeObject[]> {
  if ((await stat(path).catch(() => undefined))?.isDirectory()) {
    const names = (await readdir(path, { recursive: true })).filter(
      (name) => /\.(ya?ml|json)$/i.test(name) && !/(^|\/)(kustomiz[^/]*|\.[^/]*)$/.test(name),
    );
    return (await Promise.all(names.sort().map((name) => readObjects(join(path, name))))).flat();
  }
  return (await readYaml(path)).flatMap(unlist).map((document, index) => {
    if (isObject(document) && typeof document.metadata.name === 'string') return document;
    throw new BadInput(
      `${path}: document ${index + 1} is not a Kubernetes object with apiVersion, kind and metadata.name`,
    );
  });
}
