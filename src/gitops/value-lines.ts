// Where in a repository a value is set.
import { posix } from 'node:path';
import { isMap, isScalar, isSeq, LineCounter, parseAllDocuments } from 'yaml';
import { leaves } from '../model/data.ts';
import type { ValuesOrigin } from '../model/declared.ts';
import { type Files, isKustomization, isYaml } from './files.ts';

/** Below these, each kind of release holds its inline values. */
const INLINE = /^values(Object|Inline)?$/;

function offsetOf(node: unknown, [name, ...rest]: string[]): number | undefined {
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === name) : undefined;
  if (!pair || !isScalar(pair.key)) return undefined;
  return rest.length === 0 ? pair.key.range?.[0] : offsetOf(pair.value, rest);
}

/** The line of a key: in a values file, inline, in a text that holds values, or as the name of a parameter. */
function lineOfKey(text: string, path: string[], { kind, name = '' }: Partial<ValuesOrigin> = {}): number | undefined {
  const lineCounter = new LineCounter();
  const lineOf = (offset: number | undefined): number | undefined =>
    offset === undefined ? undefined : lineCounter.linePos(offset).line;
  const search = (node: unknown, isValues: boolean): number | undefined => {
    if (isScalar(node) && typeof node.value === 'string') {
      const start = lineOf(node.range?.[0]) ?? 1;
      if (!node.value.includes('\n')) return node.value.replace(/\\|\[.*/g, '') === path.join('.') ? start : undefined;
      const inner = lineOfKey(node.value, path);
      return inner && start + (node.type === 'BLOCK_LITERAL' ? inner : 0);
    }
    const direct = isValues ? lineOf(offsetOf(node, path)) : undefined;
    const children: [unknown, boolean][] = isMap(node)
      ? node.items.map(({ key, value }) => [value, INLINE.test(String(key))])
      : (isSeq(node) ? node.items : []).map((item) => [item, false]);
    return children.reduce((found, [child, inline]) => found ?? search(child, inline), direct);
  };
  const documents = [...parseAllDocuments(text, { lineCounter, uniqueKeys: false })];
  const ofKind = documents.filter((document) => document.get('kind') === kind);
  const named = ofKind.filter((document) => document.getIn(['metadata', 'name']) === name);
  return [...named, ...ofKind, ...documents].reduce<number | undefined>(
    (found, { contents }) => found ?? search(contents, true),
    undefined,
  );
}

/** The files that a kustomization generates ConfigMaps and Secrets from. */
function generatedFrom(files: Files, file: string): string[] {
  const { configMapGenerator, secretGenerator } = files.mapIn(file);
  return leaves([configMapGenerator, secretGenerator])
    .filter(([path]) => path.includes('files'))
    .flatMap(([, entry]) => files.find(posix.dirname(file), String(entry).replace(/^.*=/, '')) ?? [])
    .filter(isYaml);
}

/** Undefined where the key is not written in the origin's file, as when a patch adds it. */
export function whereSet(
  files: Files,
  origin: ValuesOrigin,
  path: string[],
): { file: string; line: number } | undefined {
  if (files.find(origin.file) === undefined) return undefined;
  for (const file of [origin.file, ...(isKustomization(origin.file) ? generatedFrom(files, origin.file) : [])]) {
    const line = lineOfKey(files.text(file), path, origin);
    if (line) return { file, line };
  }
  return undefined;
}
