// Measures YAML that another program will read. kustomize expands aliases without a limit.
import { isAlias, isCollection, isNode, isPair, isScalar, parseAllDocuments } from 'yaml';
import { LIMITS } from '../model/limits.ts';
import { tooDeep, tooManyValues } from './yaml.ts';

/** The ways in which a string can spell an anchor or an alias so that it does not show. */
const ESCAPED = /\\((x|u00|U000000)2[6a]|$)|!!binary/im;

/** Most files have none, and are not worth parsing a second time. */
function mayHaveAliases(text: string): boolean {
  const anchors = new Set(text.match(/(?<=&)([\w-]+|\S)/g));
  return (text.match(/(?<=\*)([\w-]+|\S)/g) ?? []).some((name) => anchors.has(name)) || ESCAPED.test(text);
}

/**
 * Counts on the syntax tree, where nothing is expanded. Parsed data would not do: it lacks a key that is given twice,
 * and there is none for a file with a tag or a fault that kustomize accepts.
 */
function expandedSize(text: string, name: string, start: number): number {
  if (!mayHaveAliases(text)) return 0;
  const anchors = new Map<string, number>();
  const sizeOfString = (value: string, depth: number): number =>
    // An inline patch or plugin is YAML in a string.
    Math.max(value.length >> 6, value.length < text.length ? expandedSize(value, name, depth) : 0);
  const sizeOf = (node: unknown, depth: number): number => {
    if (depth > LIMITS.yamlDepth) throw tooDeep(name);
    if (isPair(node)) return sizeOf(node.key, depth) - 1 + sizeOf(node.value, depth);
    if (isAlias(node)) return anchors.get(node.source) ?? 1;
    if (!isNode(node)) return 1;
    // An alias inside its own anchor has no end.
    if (node.anchor) anchors.set(node.anchor, Number.POSITIVE_INFINITY);
    let size = 1;
    if (isCollection(node)) for (const item of node.items) size += sizeOf(item, depth + 1);
    if (isScalar(node)) size += sizeOfString(String(node.value), depth + 1);
    if (node.anchor) anchors.set(node.anchor, size);
    return size;
  };
  const documents = [...parseAllDocuments(text, { uniqueKeys: false, prettyErrors: false })];
  return documents.reduce((sum, { contents }) => sum + sizeOf(contents, start), 0);
}

/** Any text may be given: one that is no YAML has no aliases. */
export function assertAliasesBounded(text: string, name: string): void {
  // kustomize also reads UTF-16, which as UTF-8 is a broken byte-order mark, and then a zero beside each character.
  const plain = text.replace(/^\uFFFD+/, '').replaceAll('\0', '');
  if (expandedSize(plain, name, 0) > LIMITS.yamlNodes) throw tooManyValues(name);
}
