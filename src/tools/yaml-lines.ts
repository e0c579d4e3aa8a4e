import { isCollection, isMap, isNode, isScalar, LineCounter, parseAllDocuments } from 'yaml';
import type { Place } from '../model/declared.ts';

/** The line of a place, or of as much of its path as is written there: a patch may have added the rest. */
export function lineIn(text: string, { kind, name = '', path }: Omit<Place, 'file'>): number {
  const lineCounter = new LineCounter();
  const documents = [...parseAllDocuments(text, { lineCounter, uniqueKeys: false })];
  const ofKind = documents.filter((document) => kind === undefined || document.get('kind') === kind);
  const nameIn = (document: (typeof documents)[number]): string => String(document.getIn(['metadata', 'name']));
  // kustomize may have given the name a prefix, and a variable may have made it.
  const document =
    ofKind.find((own) => nameIn(own) === name) ?? ofKind.find((own) => name.includes(nameIn(own))) ?? ofKind[0];
  let node: unknown = document?.contents;
  let offset = document?.contents?.range[0] ?? Math.max(0, text.indexOf(`kind: ${kind}`));
  for (const key of path) {
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
    node = isCollection(node) ? node.get(key, true) : undefined;
    const start = pair?.key ?? node;
    if (isNode(start)) offset = start.range?.[0] ?? offset;
  }
  return Math.max(1, lineCounter.linePos(offset).line);
}
